"""Has pictures drawn off the event loop. Whatever goes wrong or takes long costs only the picture."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from bot.game.service import Game
from bot.game.town.preferences import wants_pictures
from bot.game.transaction import Actor
from bot.pictures import drawing
from bot.pictures.subjects import Subject

PATIENCE = 0.1
"""The seconds that a press waits for its picture."""
_MOST_KEPT = 50
_MOST_WAITING = 3
"""More than this would not be drawn in time, and would only slow the presses."""


class Painter:
    """A picture that comes too late is still kept, for the next board that shows the same."""

    def __init__(self, game: Game, report: Callable[[Exception, str], object]) -> None:
        self._game = game
        self._report = report
        self._thread = ThreadPoolExecutor(1, "painter")
        self._kept: OrderedDict[Subject, bytes | None] = OrderedDict()
        self._waiting: dict[Subject, asyncio.Task[None]] = {}

    async def warm_up(self, subjects: Sequence[Subject]) -> None:
        """Draw these and forget them. A scenery's first picture takes longer than a press would wait."""
        for subject in subjects:
            await asyncio.get_running_loop().run_in_executor(self._thread, drawing.draw, subject)

    async def _draw(self, subject: Subject) -> None:
        file = None
        try:
            file = await asyncio.get_running_loop().run_in_executor(self._thread, drawing.draw, subject)
        except Exception as error:
            self._report(error, "a picture")
        del self._waiting[subject]
        self._kept[subject] = file
        if len(self._kept) > _MOST_KEPT:
            self._kept.popitem(last=False)

    async def _file_of(self, subject: Subject, until: float) -> bytes | None:
        if subject in self._kept:
            self._kept.move_to_end(subject)
            return self._kept[subject]
        if subject not in self._waiting:
            if len(self._waiting) >= _MOST_WAITING:
                return None
            self._waiting[subject] = asyncio.create_task(self._draw(subject))
        with self._game.urgently():
            await asyncio.wait([self._waiting[subject]], timeout=until - asyncio.get_running_loop().time())
        return self._kept.get(subject)

    async def paint(
        self, find: Callable[[], Subject | None], guild_id: int | None, users: Sequence[int]
    ) -> bytes | None:
        """The picture of what `find` gives, if the server and any of these users want it, and it is ready in time."""
        until = asyncio.get_running_loop().time() + PATIENCE
        try:
            subject = find()
            if subject is None:
                return None
            is_wanted, _ = await self._game.look(Actor(), partial(wants_pictures, guild_id=guild_id, users=users))
        except Exception as error:
            self._report(error, "a picture")
            return None
        return await self._file_of(subject, until) if is_wanted else None
