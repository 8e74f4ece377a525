"""What falls due hours ahead: slow expeditions' deadlines and pings, reminders, festivals and announcements.

There may be very many, so they have no timer each. One task sleeps until the earliest that the database holds.
"""

import asyncio
import math
from contextlib import suppress
from functools import partial

from bot.delivery.boards import Boards
from bot.delivery.posting import Posting
from bot.delivery.timers import Job, Sleep, Timers
from bot.game.calendar import HOUR
from bot.game.play import downtime, timeouts
from bot.game.service import Game
from bot.game.transaction import Actor
from bot.store import activities, alarms
from bot.store.database import Unavailable

_LEAST_PAUSE = 1
"""Seconds, so that something which stays due cannot keep the database busy."""
_AFTER_A_FAILURE = 30


class Alarms:
    """Every job is claimed in a transaction, so several processes may all run these."""

    def __init__(self, game: Game, boards: Boards, sleep: Sleep) -> None:
        self.game = game
        self.deadlines = boards.deadlines
        posting = Posting(game, boards.channels)
        self.jobs: list[Job] = [self._wake_slow_runs, posting.remind, game.keep_festivals, posting.announce]
        self._timers = Timers(sleep)
        self._next: float | None = None
        """None while it is stopped, and 0 while it is ringing."""
        self._earliest_asked = math.inf
        game.on_alarm = self.ring_by

    def start(self) -> None:
        """Look at what is due, as soon as players can press."""
        self._set(self.game.clock())

    async def stop(self) -> None:
        """Ring no more, and note when that began."""
        was_running = self._next is not None
        self._next = None
        self._timers.cancel(0)
        if self._timers.firing:
            await asyncio.wait(self._timers.firing)
        if was_running and self.deadlines.paused_since.keys() <= {"closing"}:
            with suppress(Unavailable):
                await self._note_awake()

    def ring_by(self, moment: float) -> None:
        """Something has been stored that falls due then."""
        self._earliest_asked = min(self._earliest_asked, moment)
        if self._next and moment < self._next:
            self._set(moment)

    def ring_now(self) -> None:
        """Look at what is due without waiting."""
        # Not the clock's own time, which may have jumped past the moment that the timer is waiting for.
        self.ring_by(1)

    def _set(self, moment: float) -> None:
        self._next = moment
        self._timers.set(0, moment - self.game.clock(), self._ring)

    async def _note_awake(self) -> None:
        now = self.game.clock()
        await self.game.perform(Actor(), lambda tx: downtime.note_awake(tx.db, now))

    async def _wake_slow_runs(self) -> None:
        now = self.game.clock()
        wake = partial(timeouts.wake_slow_run, is_served=self.game.database.is_served)
        for activity_id in await self.game.database.transact(lambda db: activities.due_to_wake(db, now)):
            if not self.deadlines.is_paused:
                await self.deadlines.act(activity_id, wake)

    async def _do_what_is_due(self) -> float:
        """Returns when to ring next."""
        if self.deadlines.is_paused:
            return self.game.clock() + _AFTER_A_FAILURE
        await self._note_awake()
        for job in self.jobs:
            await job()
        return await self.game.database.transact(alarms.earliest) or math.inf

    async def _ring(self) -> None:
        self._next = 0
        self._earliest_asked = math.inf
        try:
            due = await self._do_what_is_due()
        except Exception as error:
            if not isinstance(error, Unavailable):
                self.deadlines.health.report(error, "an alarm")
            due = self.game.clock() + _AFTER_A_FAILURE
        if self._next is not None:
            now = self.game.clock()
            self._set(max(now + _LEAST_PAUSE, min(due, self._earliest_asked, now + HOUR)))
