"""A bot that does nothing but answer each press with the board that was pressed.

By default it builds the board from discord.py's own components, as a bot usually would.
With BASELINE=raw it skips even that.
"""

import os

import discord
import uvloop
from aiohttp import TCPConnector

from tests.sockets.launch import point_at_stand_in


class Ready(discord.ui.LayoutView):
    def to_components(self):
        return self.payload

    def has_components_v2(self):
        return True


class Baseline(discord.AutoShardedClient):
    boards = None

    async def start(self, token, **options):
        self.http.connector = TCPConnector(limit=100)
        self.boards = {}
        await super().start(token, **options)

    async def on_interaction(self, interaction):
        message = interaction.message
        if os.environ.get("BASELINE") == "raw":
            view = Ready(timeout=None)
            if message.id not in self.boards:
                self.boards[message.id] = discord.ui.LayoutView.from_message(message).to_components()
            view.payload = self.boards[message.id]
        else:
            view = discord.ui.LayoutView.from_message(message, timeout=None)
        view.stop()
        await interaction.response.edit_message(view=view)


if __name__ == "__main__":
    point_at_stand_in()
    bot = Baseline(intents=discord.Intents(guilds=True), max_messages=None)
    # The same event loop as the real bot's.
    uvloop.run(bot.start(os.environ["DISCORD_TOKEN"]))
