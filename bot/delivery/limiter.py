"""Keeps one user from taking more than a small share of the bot.

It limits how many of a user's interactions run at once, and not their rate, so fast honest play is never slowed.
"""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

AT_ONCE = 3
WAITING = 20


@dataclass
class _Queue:
    size: int = 0
    warned: bool = False
    places: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(AT_ONCE))


class ConcurrencyLimiter:
    """A queue for each user who has an interaction under way."""

    def __init__(self) -> None:
        self.queues: dict[int, _Queue] = defaultdict(_Queue)

    def is_flooding(self, user_id: int) -> bool:
        """Whether a user's queue is full."""
        return user_id in self.queues and self.queues[user_id].size >= AT_ONCE + WAITING

    def first_warning(self, user_id: int) -> bool:
        """Only the first press that is turned away is answered: more answers would be the same flood, outward."""
        queue = self.queues[user_id]
        is_first = not queue.warned
        queue.warned = True
        return is_first

    @asynccontextmanager
    async def admit(self, user_id: int) -> AsyncIterator[None]:
        """Wait for one of the user's places, and hold it for the block."""
        queue = self.queues[user_id]
        queue.size += 1
        try:
            async with queue.places:
                yield
        finally:
            queue.size -= 1
            if not queue.size:
                del self.queues[user_id]
