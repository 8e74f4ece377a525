"""Turns what the UI drew into arguments for discord.py, and names the errors that Discord answers with."""

import io
import zipfile
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, TypeVar

import aiohttp
import discord

from bot.delivery.payload import PICTURE_NAME, BadScreen, payload_of
from bot.game.content import ContentRegistry
from bot.ui.markup import clip
from bot.ui.screen import Attachment, Screen
from bot.ui.translator import Translator

T = TypeVar("T")
Reply = Screen | Attachment | str
Draw = Callable[[Translator], Reply]

ANSWERED_TWICE = 40060
INVALID_PAYLOAD = 50035
BLOCKED_BY_AUTOMOD = 200000
NEEDS_NEW_MESSAGE = frozenset({10008, 50083})
"""The message is gone, or is in an archived thread."""
CHANNEL_CLOSED = frozenset({10003, 10004, 50001, 50013, 160005})
"""The channel or server is gone, the bot has lost access, or the thread is locked."""
NETWORK_ERRORS = (discord.HTTPException, OSError, aiohttp.ClientError)
NO_PINGS = discord.AllowedMentions.none()
_LONGEST_CONTENT = 2_000
_REFUSED_STATUSES = (400, 403, 413)


class _ReadyView(discord.ui.LayoutView):
    """A finished view around a ready payload. discord.py never stores it: every press is routed by its id."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._payload = payload_of(screen)
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._payload

    def has_components_v2(self) -> bool:
        return True


def translator_for(registry: ContentRegistry, language: str) -> Translator:
    """The live content in one language, with links to commands."""
    return Translator(registry.catalog, language, command_ids=registry.command_ids)


def zipped(attachment: Attachment) -> Attachment:
    """The same file in a ZIP archive, for one that is too large to send."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        writer.writestr(attachment.name, attachment.data)
    return Attachment(attachment.note, f"{attachment.name}.zip", archive.getvalue())


def error_code(error: Exception) -> int:
    """Discord's code for an error, or 0 if it did not come from Discord."""
    return error.code if isinstance(error, discord.HTTPException) else 0


def arguments(reply: Reply, editing: bool = False) -> dict[str, Any]:
    """The keywords that send a reply."""
    # Mentions are switched off each time, because discord.py leaves the client's default out of V2 edits.
    keywords: dict[str, Any] = {"allowed_mentions": NO_PINGS}
    if isinstance(reply, Screen):
        keywords["view"] = _ReadyView(reply)
        # An edit lists the files that stay. A picture is uploaded each time, since a kept one may not be found.
        files = [discord.File(io.BytesIO(reply.picture.file), PICTURE_NAME)] if reply.picture else []
        if files or editing:
            keywords["attachments" if editing else "files"] = files
    elif isinstance(reply, str):
        keywords["content"] = clip(reply, _LONGEST_CONTENT)
    else:
        keywords["content"] = clip(reply.note, _LONGEST_CONTENT)
        keywords["attachments" if editing else "files"] = [discord.File(io.BytesIO(reply.data), reply.name)]
    return keywords


async def _send_or_report(reply: Reply, send: Callable[[Reply], Awaitable[T]]) -> T:
    try:
        return await send(reply)
    except discord.HTTPException as error:
        if error.code == INVALID_PAYLOAD:
            raise BadScreen(error.text) from error
        raise


async def _send_as_drawn(reply: Reply, send: Callable[[Reply], Awaitable[T]]) -> T:
    """With its picture, unless that is refused."""
    try:
        return await _send_or_report(reply, send)
    except (discord.HTTPException, BadScreen) as error:
        is_refused = isinstance(error, BadScreen) or error.status in _REFUSED_STATUSES
        if not (is_refused and isinstance(reply, Screen) and reply.picture):
            raise
        return await _send_or_report(replace(reply, picture=None), send)


async def deliver(tr: Translator, draw: Draw, send: Callable[[Reply], Awaitable[T]]) -> T:
    """Draw a reply and send it. If it is refused, it goes again without its picture, or for AutoMod any player's text.

    A reply that Discord will never take raises BadScreen, since that is a bug and no trouble of the network.
    """
    try:
        return await _send_as_drawn(draw(tr), send)
    except discord.HTTPException as error:
        if error.code != BLOCKED_BY_AUTOMOD:
            raise
    return await _send_as_drawn(draw(tr.without_names()), send)
