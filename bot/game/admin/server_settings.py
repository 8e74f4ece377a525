"""A server's settings."""

from bot.game import names
from bot.game.festivals import seasons
from bot.game.messages import NeedsServer, Refusal
from bot.game.records.profile import ServerSettings
from bot.game.rewards import bulletins
from bot.game.transaction import Transaction
from bot.store import announcements

MAX_CHANNELS = 25


def _allow(settings: ServerSettings, channel: int) -> None:
    """Opening a closed channel again does not close all the others."""
    if channel in settings.closed_channels:
        settings.closed_channels.remove(channel)
        if not settings.channels:
            return
    if channel not in settings.channels:
        settings.channels.append(channel)


def _disallow(settings: ServerSettings, channel: int) -> None:
    """The last channel stays on the list, closed, since an empty list would open them all."""
    if channel in settings.channels and len(settings.channels) > 1:
        settings.channels.remove(channel)
    elif channel not in settings.closed_channels:
        settings.closed_channels.append(channel)


def _set_announcements(tx: Transaction, guild_id: int, channel_id: int) -> None:
    settings = tx.server
    if not channel_id:
        announcements.forget_server(tx.db, guild_id)
    elif not settings.announce:
        bulletins.expect_results(tx, guild_id)
        seasons.tell_new_channel(tx, guild_id)
    settings.announce = channel_id or None
    settings.troubles.pop("announce", None)


def configure(
    tx: Transaction,
    *,
    allow: int | None = None,
    disallow: int | None = None,
    threads: bool | None = None,
    private_solo: bool | None = None,
    language: str | None = None,
    anywhere: bool = False,
    announce: int | None = None,
    lobby_role: int | None = None,
    pictures: bool | None = None,
) -> ServerSettings:
    """Change those that are given, in the actor's own server and no other. 0 turns a channel or a role off."""
    if tx.actor.guild_id is None:
        raise NeedsServer
    settings = tx.server
    if anywhere:
        settings.channels = []
        settings.closed_channels = []
    if allow:
        _allow(settings, allow)
    if disallow:
        _disallow(settings, disallow)
    if max(len(settings.channels), len(settings.closed_channels)) > MAX_CHANNELS:
        raise Refusal("too_many_channels", most=MAX_CHANNELS)
    if threads is not None:
        settings.threads = threads
    if private_solo is not None:
        settings.private_solo = private_solo
    if pictures is not None:
        settings.pictures = pictures
    if language is not None:
        settings.language = names.find_language(tx, language)
    if announce is not None:
        _set_announcements(tx, tx.actor.guild_id, announce)
    if lobby_role is not None:
        if lobby_role == tx.actor.guild_id:
            raise Refusal("not_everyone")
        settings.lobby_role = lobby_role or None
        settings.troubles.pop("lobby_role", None)
    tx.save_settings(tx.actor.guild_id)
    return settings
