"""Posts, edits and deletes each sample in one channel, and says what Discord made of that."""

from collections.abc import AsyncIterator, Awaitable
from dataclasses import replace
from typing import NamedTuple

import discord

from bot.catalog.loader import Catalog
from bot.delivery.replies import CHANNEL_CLOSED, Draw, arguments
from bot.selftest.samples import make_samples
from bot.ui.screen import Screen
from bot.ui.translator import Translator

_ADVICE = {
    10003: "No channel has that id. With Developer Mode on, right-click a channel and choose Copy Channel ID.",
    50001: "The bot is not in that server, or lacks View Channel there. `wardrum doctor` prints its invite link.",
    50013: "The bot lacks Send Messages there, or for a file or a picture Attach Files.",
}


class Verdict(NamedTuple):
    """What came of one sample."""

    sample: str
    refusals: list[str]


class _Attempts:
    """Keeps what Discord has refused, so that one refusal does not hide the next."""

    def __init__(self) -> None:
        self.refusals: list[str] = []
        self.code = 0

    async def of(self, doing: str, request: Awaitable[discord.Message | None]) -> discord.Message | None:
        try:
            return await request
        except discord.HTTPException as error:
            self.code = error.code
            advice = _ADVICE.get(error.code, "")
            self.refusals.append(" ".join(f"{doing}: {error.text} (code {error.code}). {advice}".split()))
            return None


async def _try_sample(channel: discord.PartialMessageable, draw: Draw, languages: list[Translator]) -> _Attempts:
    """It is posted in the first language, and edited into each of the others. A picture goes, and comes back."""
    attempts = _Attempts()
    first, *others = languages
    reply = draw(first)
    sent = await attempts.of("posting it", channel.send(**arguments(reply)))
    if sent is None:
        return attempts
    try:
        if isinstance(reply, Screen) and reply.picture:
            bare = replace(reply, picture=None)
            await attempts.of("removing its picture", sent.edit(**arguments(bare, editing=True)))
        for tr in others or [first]:
            await attempts.of(f"editing it into {tr.language}", sent.edit(**arguments(draw(tr), editing=True)))
    finally:
        await attempts.of(f"deleting message {sent.id}", sent.delete())
    return attempts


async def try_all(client: discord.Client, channel_id: int, catalog: Catalog) -> AsyncIterator[Verdict]:
    """The client has logged in, and need not be connected. A channel that takes nothing ends the trial at once."""
    channel = client.get_partial_messageable(channel_id)
    languages = [Translator(catalog, language) for language in catalog.locales]
    samples = await make_samples(catalog, client.user.id if client.user else 0)
    for number, (name, draw) in enumerate(samples.items()):
        attempts = await _try_sample(channel, draw, languages)
        yield Verdict(name, attempts.refusals)
        if number == 0 and attempts.code in CHANNEL_CLOSED:
            return
