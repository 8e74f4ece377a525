"""`/settings`, for those who manage a server."""

from functools import partial
from typing import Any, Literal

import discord
from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.delivery.responder import Responder
from bot.game.admin import server_settings
from bot.game.messages import Refusal
from bot.game.records.profile import ServerSettings
from bot.game.transaction import Transaction
from bot.ui.admin.settings_screen import settings_screen
from cogs.base import GameCog
from cogs.suggestions import suggest_languages

Channel = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel


def _check_can_use(channel: Channel | None) -> None:
    """Refuse a channel in which the bot could not post, by its roles or by an overwrite."""
    if channel is None or channel.guild.me is None:
        return
    allowed = channel.permissions_for(channel.guild.me)
    to_send = "send_messages_in_threads" if isinstance(channel, discord.ForumChannel) else "send_messages"
    # Without the first, discord.py reports every other permission as missing too.
    missing = next((name for name in ("view_channel", to_send) if not getattr(allowed, name)), None)
    if missing:
        raise Refusal("cannot_post_in", channel=channel.mention, permissions=[missing])


class Server(GameCog):
    """Needs Manage Server."""

    async def permit(self, responder: Responder) -> None:
        # A server can override the command's default permission, so it is checked again.
        if not responder.interaction.permissions.manage_guild:
            await responder.refuse(Refusal("managers_only"))

    @app_commands.command()
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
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
        announce: discord.TextChannel | None = None,
        lobby_role: discord.Role | None = None,
        pictures: bool | None = None,
    ) -> None:
        """Show the server's settings, after changing any that are given."""

        def work(tx: Transaction) -> ServerSettings:
            _check_can_use(allow)
            _check_can_use(announce)
            return server_settings.configure(
                tx,
                allow=allow.id if allow else None,
                disallow=disallow.id if disallow else None,
                threads=threads,
                private_solo=private_solo,
                language=language,
                announce=announce.id if announce else None,
                lobby_role=lobby_role.id if lobby_role else None,
                pictures=pictures,
            )

        await self.panel(interaction, work, settings_screen)

    @button("setting")
    async def switch(
        self, interaction: Interaction, name: Literal["threads", "private_solo", "pictures", "anywhere"], value: bool
    ) -> None:
        """Set one switch."""
        change: dict[str, Any] = {name: value}
        await self.panel(interaction, partial(server_settings.configure, **change), settings_screen)

    @button("setting_off")
    async def turn_off(self, interaction: Interaction, name: Literal["announce", "lobby_role"]) -> None:
        """Stop the announcements, or the pings of the lobby role."""
        change: dict[str, Any] = {name: 0}
        await self.panel(interaction, partial(server_settings.configure, **change), settings_screen)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Server(bot))
