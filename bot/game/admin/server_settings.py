"""A server's settings."""

from bot.game import names
from bot.game.messages import Refusal
from bot.game.records.profile import ServerSettings
from bot.game.transaction import Transaction
from bot.store import servers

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


def configure(
    tx: Transaction,
    *,
    allow: int | None = None,
    disallow: int | None = None,
    threads: bool | None = None,
    private_solo: bool | None = None,
    language: str | None = None,
    anywhere: bool = False,
) -> ServerSettings:
    """Change those that are given, in the actor's own server and no other."""
    if tx.actor.guild_id is None:
        raise Refusal("server_only")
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
    if language is not None:
        settings.language = names.find_language(tx, language)
    servers.write_settings(tx.db, tx.actor.guild_id, settings.model_dump_json())
    return settings
