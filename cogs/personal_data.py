"""The export and the deletion of a user's data, for the user or for an admin."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar

from bot.client import Wardrum
from bot.game.privacy.deletion import Deletion
from bot.game.privacy.export import Export
from bot.game.service import Game
from bot.game.transaction import Transaction

_BOARDS_REDRAWN = 50
Job = TypeVar("Job", Export, Deletion)


def _next_part(job: Job, tx: Transaction) -> tuple[Job, bool]:
    """On a copy, since a transaction is run again after a conflict."""
    twin = job.copy()
    return twin, twin.do_more(tx)


async def do_in_parts(
    game: Game, job: Job, run: Callable[[Callable[[Transaction], tuple[Job, bool]]], Awaitable[tuple[Job, bool]]]
) -> Job:
    """Each part is a short transaction, so that presses get in between. `run` runs one as the user."""
    is_more = True
    while is_more:
        await game.give_way()
        job, is_more = await run(partial(_next_part, job))
    return job


@asynccontextmanager
async def clearing_up(bot: Wardrum, deletion: Deletion) -> AsyncIterator[None]:
    """After the block, which answers: wipe the journal, and draw the latest boards that showed the name again."""
    try:
        yield
    finally:
        wipe = bot.game.database.empty_journal
        if not await wipe():
            bot.chores.retry("the journal", wipe)
        for activity in reversed(deletion.boards[-_BOARDS_REDRAWN:]):
            await bot.dispatcher.boards.redraw(activity)
