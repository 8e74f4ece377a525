"""Notices when players cannot press, and gives them the time back, at either pace, before any clock runs again."""

from collections.abc import Callable
from functools import partial

from bot.delivery.alarms import Alarms
from bot.delivery.chores import Chores
from bot.delivery.deadlines import Cause
from bot.delivery.timers import Sleep
from bot.game.play import downtime
from bot.store.connection import Connection
from bot.store.database import Shards, Unavailable

_BLIP_SECONDS = 10
"""Shards reconnect as a matter of routine, and Discord then sends what they have missed."""
_SECONDS_BETWEEN_TRIES = 2


class Outages:
    """It is also the database's watcher. `reload` starts reading the content again."""

    def __init__(self, alarms: Alarms, chores: Chores, sleep: Sleep, reload: Callable[[], None]) -> None:
        self.game = alarms.game
        self.deadlines = alarms.deadlines
        self.alarms = alarms
        self.chores = chores
        self.reload = reload
        self._sleep = sleep
        self._connected: set[int] = set()
        self.deadlines.pause("starting")
        self.game.on_unavailable = self._could_not_save

    def shard_lost(self, shard_id: int) -> None:
        """Nobody in its servers can press."""
        self._begin(shard_id)

    def shard_connected(self, shard_id: int, shards: Shards) -> None:
        """One of this process's `shards` is up, for the first time or again."""
        self.deadlines.shards = shards
        self._connected.add(shard_id)
        since = self.deadlines.paused_since.get(shard_id)
        if since is not None and self.game.clock() - since < _BLIP_SECONDS:
            self._resume(shard_id, was_felt=False)
        else:
            self._end(shard_id)
        if self._connected.issuperset(shards.ids):
            self._end("starting")

    def database_lost(self) -> None:
        """Nobody can press, so nobody's time runs."""
        self._begin("no database")

    def database_back(self) -> None:
        """Each open decision has its whole time again."""
        self._end("no database")

    def take_over(self, activity_ids: list[int]) -> None:
        """The process that has gone may have been waiting for an alarm too."""
        self.deadlines.adopt(activity_ids)
        self.alarms.ring_now()

    def reload_asked(self) -> None:
        """Each process reads its own content folder."""
        self.reload()

    def _could_not_save(self) -> None:
        """Nothing says when a disk has room again, so this lasts until a write works."""
        if "cannot save" not in self.deadlines.paused_since:
            self._begin("cannot save")
            self._end("cannot save")

    def _begin(self, cause: Cause) -> None:
        self.chores.cancel(f"the end of outage '{cause}'")
        self.deadlines.pause(cause)

    def _end(self, cause: Cause) -> None:
        if cause in self.deadlines.paused_since:
            self.chores.spawn(f"the end of outage '{cause}'", partial(self._give_time_back, cause))

    def _make_up(self, db: Connection, cause: Cause, since: float, now: float) -> None:
        if cause == "starting":
            since = downtime.last_awake(db, now) if self.game.database.is_alone() else now
        downtime.make_up_for(db, since, now)

    async def _give_time_back(self, cause: Cause) -> None:
        since = self.deadlines.paused_since[cause]
        while True:
            try:
                await self.game.database.transact(
                    partial(self._make_up, cause=cause, since=since, now=self.game.clock())
                )
            except Unavailable:
                await self._sleep(_SECONDS_BETWEEN_TRIES)
            else:
                self._resume(cause, was_felt=True)
                return

    def _resume(self, cause: Cause, was_felt: bool) -> None:
        self.deadlines.resume(cause, was_felt)
        self.alarms.ring_now()
