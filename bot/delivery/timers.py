"""One timer for each activity. The deadlines themselves are in the database."""

import asyncio
from collections.abc import Awaitable, Callable

Sleep = Callable[[float], Awaitable[object]]
Job = Callable[[], Awaitable[None]]
_AT_ONCE = 4
"""So few that presses go first, however many timers are due."""


class Timers:
    """Setting an activity's timer replaces its last one."""

    def __init__(self, sleep: Sleep) -> None:
        self._sleep = sleep
        self._places = asyncio.Semaphore(_AT_ONCE)
        self.waiting: dict[int, asyncio.Task[None]] = {}
        self.firing: set[asyncio.Task[None]] = set()

    def set(self, activity_id: int, seconds: float, job: Job) -> None:
        """Run a job in this many seconds."""
        self.cancel(activity_id)
        self.waiting[activity_id] = asyncio.create_task(self._wait(activity_id, max(0, seconds), job))

    def cancel(self, activity_id: int) -> None:
        """Drop a timer that has not fired."""
        if task := self.waiting.pop(activity_id, None):
            task.cancel()

    async def _wait(self, activity_id: int, seconds: float, job: Job) -> None:
        await self._sleep(seconds)
        async with self._places:
            # From here on it must not be cancelled by the next timer, which its job is about to set.
            task = self.waiting.pop(activity_id)
            self.firing.add(task)
            try:
                await job()
            finally:
                self.firing.discard(task)
