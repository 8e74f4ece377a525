"""Turns what the UI drew into arguments for discord.py, and names the errors that Discord answers with."""

import io
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import aiohttp
import discord

from bot.ui.screen import Attachment, Screen, clip
from bot.ui.translator import Translator

T = TypeVar("T")
Reply = Screen | Attachment | str
Draw = Callable[[Translator], Reply]

ANSWERED_TWICE = 40060
BLOCKED_BY_AUTOMOD = 200000
NEEDS_NEW_MESSAGE = frozenset({10008, 30046, 50083})
"""The message is gone, has been edited too often, or is in an archived thread."""
CHANNEL_CLOSED = frozenset({10003, 10004, 50001, 50013, 160005})
"""The channel or server is gone, the bot has lost access, or the thread is locked."""
NETWORK_ERRORS = (discord.HTTPException, OSError, aiohttp.ClientError)
NO_PINGS = discord.AllowedMentions.none()


class _Payload(discord.ui.LayoutView):
    """A finished view around a ready payload. discord.py never stores it: every press is routed by its id."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._payload = screen.payload()
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._payload

    def has_components_v2(self) -> bool:
        return True


def arguments(reply: Reply, editing: bool = False) -> dict[str, Any]:
    # Mentions are switched off each time, because discord.py leaves the client's default out of V2 edits.
    if isinstance(reply, Screen):
        return {"view": _Payload(reply), "allowed_mentions": NO_PINGS}
    if isinstance(reply, str):
        return {"content": clip(reply, 2_000), "allowed_mentions": NO_PINGS}
    files = [discord.File(io.BytesIO(reply.data), reply.name)]
    return {
        "content": clip(reply.note, 2_000),
        "allowed_mentions": NO_PINGS,
        "attachments" if editing else "files": files,
    }


async def deliver(tr: Translator, draw: Draw, send: Callable[[Reply], Awaitable[T]]) -> T:
    """If AutoMod blocks a message, it goes again without any player's text."""
    try:
        return await send(draw(tr))
    except discord.HTTPException as error:
        if error.code != BLOCKED_BY_AUTOMOD:
            raise
    return await send(draw(Translator(tr.catalog, tr.language, tr.pack, anonymous=True)))
