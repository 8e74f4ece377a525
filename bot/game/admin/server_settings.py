"""A server's settings."""

from bot.game import names
from bot.game.messages import Refusal
from bot.game.records.profile import ServerSettings
from bot.game.transaction import Transaction
from bot.store import servers

MAX_CHANNELS = 25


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
    settings.channels = [channel for channel in settings.channels if channel not in (allow, disallow)]
    if anywhere:
        settings.channels = []
    if allow:
        settings.channels.append(allow)
    if len(settings.channels) > MAX_CHANNELS:
        raise Refusal("too_many_channels", most=MAX_CHANNELS)
    if threads is not None:
        settings.threads = threads
    if private_solo is not None:
        settings.private_solo = private_solo
    if language is not None:
        settings.language = names.find_language(tx, language)
    servers.write_settings(tx.db, tx.actor.guild_id, settings.model_dump_json())
    return settings
