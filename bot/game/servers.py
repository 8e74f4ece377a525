"""A server's settings. The caller checks that the actor manages it."""

from bot.game.messages import Refusal
from bot.game.records import Server
from bot.game.transaction import Transaction
from bot.store import community

MAX_CHANNELS = 25


def configure(
    tx: Transaction,
    allow: int | None = None,
    disallow: int | None = None,
    threads: bool | None = None,
    private_solo: bool | None = None,
    language: str | None = None,
    anywhere: bool = False,
) -> Server:
    """Changes the actor's own server, and no other."""
    server, guild = tx.server, tx.actor.guild_id
    if guild is None:
        raise Refusal("server_only")
    server.channels = [] if anywhere else [one for one in server.channels if one not in (allow, disallow)]
    server.channels += [allow] if allow else []
    if len(server.channels) > MAX_CHANNELS:
        raise Refusal("too_many_channels", most=MAX_CHANNELS)
    server.threads = server.threads if threads is None else threads
    server.private_solo = server.private_solo if private_solo is None else private_solo
    if language is not None:
        server.language = tx.registry.language(language)
        if not server.language and language != "auto":
            raise Refusal("unknown_language", word=language, known=", ".join(tx.registry.catalog.locales))
    community.write_server(tx.db, guild, server.model_dump_json())
    return server
