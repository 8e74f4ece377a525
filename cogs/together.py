"""Duels, the raid and the daily."""

from functools import partial

import discord
from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.game import dailies, lobbies, outings, raids
from bot.ui import community
from cogs.base import (
    GameCog,
)


class Together(GameCog):
    @app_commands.command()
    @app_commands.guild_only()
    async def duel(self, interaction: Interaction, opponent: discord.User | None = None, teams: bool = False) -> None:
        await self.challenge(interaction, teams, opponent.id if opponent else 0, bool(opponent and opponent.bot))

    @button("duel")
    async def challenge(self, interaction: Interaction, teams: bool, rival: int, is_bot: bool) -> None:
        work = partial(outings.challenge, rival=lobbies.Guest(rival, is_bot) if rival else None, teams=teams)
        await self.board(interaction, work, then=f"duel:{int(teams)}:{rival}:{int(is_bot)}")

    @button("decline")
    async def decline(self, interaction: Interaction, activity_id: int) -> None:
        await self.board(interaction, partial(lobbies.decline, activity_id=activity_id))

    @app_commands.command()
    @app_commands.guild_only()
    async def raid(self, interaction: Interaction) -> None:
        await self.raid_board(interaction)

    @button("raid_board")
    async def raid_board(self, interaction: Interaction) -> None:
        await self.panel(interaction, raids.look, community.raid)

    @button("sortie")
    async def sortie(self, interaction: Interaction, party: bool) -> None:
        await self.board(interaction, partial(outings.sortie, party=party))

    @app_commands.command()
    async def daily(self, interaction: Interaction) -> None:
        await self.daily_board(interaction)

    @button("daily_board")
    async def daily_board(self, interaction: Interaction) -> None:
        await self.panel(interaction, dailies.look, community.daily)

    @button("daily")
    async def try_daily(self, interaction: Interaction) -> None:
        await self.board(interaction, outings.daily)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Together(bot))
