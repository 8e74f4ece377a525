"""One sleeping task for each deadline. The deadlines themselves are in the database."""

import asyncio
from collections.abc import Awaitable, Callable

Sleep = Callable[[float], Awaitable[object]]


class Deadlines:
    def __init__(
        self, sleep: Sleep, clock: Callable[[], float], on_due: Callable[[int, float], Awaitable[None]]
    ) -> None:
        self._sleep = sleep
        self._clock = clock
        self._on_due = on_due
        self.waiting: dict[int, tuple[float, asyncio.Task[None]]] = {}
        self.firing: set[asyncio.Task[None]] = set()
        self.paused = False

    def set(self, activity_id: int, deadline: float | None) -> None:
        old = self.waiting.get(activity_id)
        if old and old[0] == deadline:
            return
        if old:
            self.waiting.pop(activity_id)[1].cancel()
        if deadline is not None:
            self.retry(activity_id, deadline, max(0, deadline - self._clock()))

    def retry(self, activity_id: int, deadline: float, seconds: float) -> None:
        """Handle a deadline in this many seconds, unless another has been set meanwhile."""
        if activity_id not in self.waiting and not self.paused:
            self.waiting[activity_id] = deadline, asyncio.create_task(self._wait(activity_id, deadline, seconds))

    async def _wait(self, activity_id: int, deadline: float, seconds: float) -> None:
        await self._sleep(seconds)
        # From here on it must not be cancelled by the next deadline, which it is about to set.
        task = self.waiting.pop(activity_id)[1]
        self.firing.add(task)
        try:
            await self._on_due(activity_id, deadline)
        finally:
            self.firing.discard(task)

    def pause(self) -> None:
        self.paused = True
        for activity_id in list(self.waiting):
            self.set(activity_id, None)

    def resume(self, deadlines: list[tuple[int, float]]) -> None:
        self.paused = False
        for activity_id, deadline in deadlines:
            self.set(activity_id, deadline)
