"""Lets one process at a time edit a board."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

import psycopg

from bot.store.postgres import locks
from bot.store.postgres.address import Address, Link

_LOOK_AGAIN_SECONDS = 0.02
_LONGEST_WAIT_SECONDS = 10


class BoardLocks:
    """All are held on one connection, so that an edit which Discord keeps waiting ties up none of the pool."""

    def __init__(self, address: Address) -> None:
        self._address = address
        self._link: Link | None = None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="board-locks")

    def _run(self, work: Callable[[Link, int], int | None], activity_id: int) -> int | None:
        """While the database is away nothing newer can be saved, so the edit goes ahead."""
        for _ in range(2):
            try:
                if self._link is None or self._link.closed:
                    self._link = self._address.connect()
                return work(self._link, activity_id)
            except psycopg.OperationalError:
                self._link = None
        return -1

    async def _try(self, activity_id: int) -> int | None:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._run, locks.try_to_lock_board, activity_id)

    @asynccontextmanager
    async def holding(self, activity_id: int) -> AsyncIterator[int]:
        """Gives the activity's revision. Raises TimeoutError if another process keeps the board for too long."""
        try:
            async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
                while (revision := await self._try(activity_id)) is None:
                    await asyncio.sleep(_LOOK_AGAIN_SECONDS)
            yield revision
        finally:
            # Nobody need wait for it: the one thread does this before any later lock.
            self._thread.submit(self._run, locks.unlock_board, activity_id)

    def close(self) -> None:
        """Let go of them all."""
        self._thread.shutdown()
        if self._link:
            self._link.close()
