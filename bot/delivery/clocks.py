"""Runs activities' deadlines, and only while their players can see the round.

A deadline is armed once its board has been shown. When a board could not be shown, or the bot has been away, the
activity is unseen: no deadline fires until a redraw has worked, and its decision then has its whole time again.
"""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from bot.delivery.health import Health
from bot.delivery.timers import Sleep, Timers
from bot.game.activity import Activity
from bot.game.messages import Refusal
from bot.game.play import timeouts
from bot.game.service import Game
from bot.game.transaction import Actor, Transaction
from bot.store.database import Unavailable

REDRAWS_A_SECOND = 20
"""After the bot has been away. Discord allows 50 requests a second in all."""
_LONGEST_BACK_OFF = 60
_MOST_FAILURES = 60
"""About an hour. Then the party makes camp, and its next press draws the board."""


class Clocks:
    """`redraw` shows a board in its channel, and reports to `shown` or `missed`."""

    def __init__(self, game: Game, health: Health, sleep: Sleep, redraw: Callable[[Activity], Awaitable[None]]) -> None:
        self.game = game
        self.health = health
        self.timers = Timers(sleep)
        self._redraw = redraw
        self._armed: dict[int, float] = {}
        self._unseen: dict[int, int] = {}
        """How often each has failed to be shown."""
        self._refreshing: set[int] = set()
        self._paused_for: set[str] = set()

    @property
    def is_paused(self) -> bool:
        """Whether anything keeps players from pressing."""
        return bool(self._paused_for)

    def shown(self, activity: Activity) -> None:
        """Its players can see this state. A deadline that was set while they could not is still replaced."""
        if activity.id in self._refreshing or activity.deadline is None:
            self._unseen.pop(activity.id, None)
        if activity.id in self._unseen:
            if not (self._unseen[activity.id] or self.is_paused):
                self.timers.set(activity.id, 0, partial(self._refresh, activity.id))
        elif activity.deadline is None or activity.state.is_slow:
            self._disarm(activity.id)
        elif self.is_paused:
            self._unseen[activity.id] = 0
        elif self._armed.get(activity.id) != activity.deadline:
            self._armed[activity.id] = activity.deadline
            job = partial(self._time_out, activity.id, activity.deadline, activity.state.guild_id)
            self.timers.set(activity.id, activity.deadline - self.game.clock(), job)

    def is_unseen(self, activity_id: int) -> bool:
        """Whether a board waits to be redrawn."""
        return activity_id in self._unseen

    def missed(self, activity_id: int) -> None:
        """A board could not be shown, or its timer could not be handled. Try again later, and later still."""
        self._disarm(activity_id)
        failures = self._unseen.get(activity_id, 0) + 1
        self._unseen[activity_id] = failures
        if not self.is_paused:
            self.timers.set(activity_id, min(2**failures, _LONGEST_BACK_OFF), partial(self._refresh, activity_id))

    async def give_up(self, activity_id: int) -> Activity | None:
        """For a board that cannot be shown at all: its party makes camp, and a lobby is left to lapse."""
        self._unseen.pop(activity_id, None)
        activity = await self._as_bot(activity_id, timeouts.stop_clock)
        if activity:
            self.shown(activity)
        return activity

    def pause(self, cause: str) -> None:
        """Nobody can press, so nobody's time runs."""
        self._paused_for.add(cause)
        for activity_id in list(self.timers.waiting):
            self._disarm(activity_id)
            self._unseen[activity_id] = 0

    def resume(self, cause: str) -> None:
        """Time runs again once the last cause of a pause has gone."""
        if cause in self._paused_for:
            self._paused_for.remove(cause)
            self.adopt(list(self._unseen))

    def adopt(self, activity_ids: Iterable[int]) -> None:
        """Redraw these boards with a fresh deadline, a few at a time, so that their deadlines are spread too."""
        for place, activity_id in enumerate(activity_ids):
            self._disarm(activity_id)
            self._unseen.setdefault(activity_id, 0)
            if not self.is_paused:
                self.timers.set(activity_id, place / REDRAWS_A_SECOND, partial(self._refresh, activity_id))

    def _disarm(self, activity_id: int) -> None:
        self._armed.pop(activity_id, None)
        self.timers.cancel(activity_id)

    async def _as_bot(self, activity_id: int, work: Callable[[Transaction, int], Activity | None]) -> Activity | None:
        """None if there is nothing to show: the activity is gone, or the database is away and this is tried again."""
        try:
            return (await self.game.perform(Actor(), lambda tx: work(tx, activity_id))).value
        except Refusal:
            self._unseen.pop(activity_id, None)
        except Unavailable:
            self.missed(activity_id)
        return None

    async def act(self, activity_id: int, work: Callable[[Transaction, int], Activity | None]) -> None:
        """Do the bot's own work on an activity, and draw it.

        Nobody waits for a timer, so its errors are only logged. One that fails would fail again, so it camps.
        """
        try:
            activity = await self._as_bot(activity_id, work)
        except Exception as error:
            self.health.report(error, f"the deadline of activity {activity_id}")
            activity = await self.give_up(activity_id)
        try:
            if activity:
                await self._redraw(activity)
        except Exception as error:
            self.health.report(error, f"the board of activity {activity_id}")
            await self.give_up(activity_id)

    async def _time_out(self, activity_id: int, deadline: float, guild_id: int | None) -> None:
        self._armed.pop(activity_id, None)
        self.health.meter.deadline_due(self.game.clock() - deadline)
        could_press = self.game.database.is_served(guild_id)
        await self.act(activity_id, partial(timeouts.time_out, deadline=deadline, could_press=could_press))

    async def _refresh(self, activity_id: int) -> None:
        if self._unseen.get(activity_id, 0) > _MOST_FAILURES:
            await self.give_up(activity_id)
            return
        self._refreshing.add(activity_id)
        try:
            await self.act(activity_id, timeouts.restart_clock)
        finally:
            self._refreshing.discard(activity_id)
