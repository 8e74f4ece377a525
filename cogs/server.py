"""`/settings`, for those who manage a server."""

from functools import partial
from typing import Any, Literal

import discord
from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.delivery.responder import Responder
from bot.game import servers
from bot.game.messages import Refusal
from bot.ui import admin
from cogs.base import (
    GameCog,
    suggest_languages,
)

Channel = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel


class Server(GameCog):
    async def permit(self, responder: Responder) -> None:
        # A server can override the command's default permission, so it is checked again.
        if not responder.interaction.permissions.manage_guild:
            await responder.refuse(Refusal("managers_only"))

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.autocomplete(language=suggest_languages)
    async def settings(
        self,
        interaction: Interaction,
        allow: Channel | None = None,
        disallow: Channel | None = None,
        threads: bool | None = None,
        private_solo: bool | None = None,
        language: str | None = None,
    ) -> None:
        channels = (allow.id if allow else None, disallow.id if disallow else None)
        await self.panel(
            interaction,
            lambda tx: servers.configure(tx, *channels, threads, private_solo, language),
            admin.settings,
        )

    @button("setting")
    async def switch(
        self, interaction: Interaction, name: Literal["threads", "private_solo", "anywhere"], value: bool
    ) -> None:
        change: dict[str, Any] = {name: value}
        await self.panel(interaction, partial(servers.configure, **change), admin.settings)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Server(bot))
