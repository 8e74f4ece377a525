"""Runs jobs on all cores, each with the same pack."""

import gc
import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, Self, TypeVar

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.values import adapter_of

T = TypeVar("T")
MAX_JOBS = 256
_MOST_ON_WINDOWS = 61
"""Its pool of processes refuses more."""
_QUEUED_PER_JOB = 4
"""Only a few are queued at a time, so that ten million runs take no more memory than a thousand."""

_worker_pack: list[Pack] = []


def all_cores() -> int:
    """The number of jobs that keeps this machine busy."""
    return os.cpu_count() or 1


def spare_the_collector() -> None:
    """Content lives for ever and battles have no cycles, so sweeping them again and again only takes time."""
    gc.freeze()
    gc.set_threshold(50_000)


def _load_in_worker(saved: str) -> None:
    _worker_pack.append(adapter_of(Pack).validate_json(saved))
    spare_the_collector()


def _run_in_worker(work: Callable[..., T], *arguments: object) -> T:
    return work(_worker_pack[0], *arguments)


class Workers:
    """A context manager. One job runs in this process, unless it is to be kept `apart`."""

    def __init__(self, pack: Pack, jobs: int = 1, apart: bool = False) -> None:
        self.pack = pack
        self.jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._pool = None
        if jobs > 1 or apart:
            # Spawned, because forking a process that has threads, as the bot does, can deadlock.
            self._pool = ProcessPoolExecutor(self.jobs, get_context("spawn"), _load_in_worker, (pack.to_json(),))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[..., T], calls: Iterable[tuple[Any, ...]]) -> Iterator[T]:
        """`work(pack, *arguments)` for each call, in order."""
        if self._pool is None:
            yield from (work(self.pack, *arguments) for arguments in calls)
            return
        queued: deque[Future[T]] = deque()
        for arguments in calls:
            queued.append(self._pool.submit(_run_in_worker, work, *arguments))
            if len(queued) > _QUEUED_PER_JOB * self.jobs:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)
