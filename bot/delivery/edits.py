"""Keeps a message from going backward: one edit of it is in flight, and each edit draws the newest state."""

import asyncio
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass
class EditQueue(Generic[T]):
    newest: T
    revision: int
    shown: int = -1
    moved_to: tuple[int, int] | None = None
    """The channel and message of a copy that was posted while others waited."""
    users: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def is_current(self) -> bool:
        return self.shown >= self.revision


class EditQueues(Generic[T]):
    """A lane exists only while someone is in it."""

    def __init__(self) -> None:
        self.open: dict[Hashable, EditQueue[T]] = {}

    @contextmanager
    def enter(self, key: Hashable, state: T, revision: int) -> Iterator[EditQueue[T]]:
        queue = self.open.get(key) or self.open.setdefault(key, EditQueue(state, revision))
        if revision >= queue.revision:
            queue.newest, queue.revision = state, revision
        queue.users += 1
        try:
            yield queue
        finally:
            queue.users -= 1
            if not queue.users:
                del self.open[key]
