"""Keeps a message from going backward: one edit of it is in flight, and each edit draws the newest state."""

import asyncio
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Location(NamedTuple):
    """Where a message is."""

    channel_id: int
    message_id: int


@dataclass
class EditQueue(Generic[T]):
    """Those who want to edit one message. Each takes `turn`, and draws `newest` unless that is shown already."""

    newest: T
    revision: int
    shown: int = -1
    moved_to: Location | None = None
    """A copy that was posted while others waited."""
    users: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    _limit: asyncio.Timeout | None = None

    @asynccontextmanager
    async def time_limit(self, seconds: float) -> AsyncIterator[None]:
        """For the edit in flight: raise TimeoutError after this long, or sooner if it is hurried."""
        try:
            async with asyncio.timeout(seconds) as self._limit:
                yield
        finally:
            self._limit = None

    def offer(self, state: T, revision: int) -> None:
        """Keep a state if there is none newer."""
        if revision >= self.revision:
            self.newest = state
            self.revision = revision

    def hurry(self, seconds: float) -> None:
        """Give an edit that has a time limit at most this much longer."""
        if self._limit and not self._limit.expired():
            soon = asyncio.get_running_loop().time() + seconds
            self._limit.reschedule(min(soon, self._limit.when() or soon))

    @property
    def is_current(self) -> bool:
        """Whether the message shows the newest revision."""
        return self.shown >= self.revision


class EditQueues(Generic[T]):
    """A queue exists only while someone is in it."""

    def __init__(self) -> None:
        self.open: dict[Hashable, EditQueue[T]] = {}

    @contextmanager
    def enter(self, key: Hashable, state: T, revision: int) -> Iterator[EditQueue[T]]:
        """Join a message's queue, with a state that may be its newest."""
        if key not in self.open:
            self.open[key] = EditQueue(state, revision)
        queue = self.open[key]
        queue.offer(state, revision)
        queue.users += 1
        try:
            yield queue
        finally:
            queue.users -= 1
            if not queue.users:
                del self.open[key]
