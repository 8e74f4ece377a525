"""Runs activities' deadlines, and only while their players can see the round and press.

A deadline is armed once its board has been shown. When a board could not be shown, or its players could not press, the
activity is unseen: no deadline fires until a redraw has worked, and its decision then has its whole time again.
"""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Literal, NamedTuple

from bot.delivery.health import Health
from bot.delivery.timers import Sleep, Timers
from bot.game.activity import Activity
from bot.game.messages import Refusal
from bot.game.play import timeouts
from bot.game.service import Game
from bot.game.transaction import Actor, Transaction
from bot.store.database import Shards, Unavailable, shard_of

REDRAWS_A_SECOND = 20
"""After an outage, in all processes together. Discord allows 50 requests a second in all."""
_LONGEST_BACK_OFF = 60
_MOST_FAILURES = 60
"""About an hour. Then the party makes camp, and its next press draws the board."""

Cause = int | Literal["starting", "no database", "cannot save", "closing"]
"""Why players cannot press. A number is a shard that is down, which stops only its own servers."""


class _Armed(NamedTuple):
    deadline: float
    guild_id: int | None


class Deadlines:
    """`redraw` shows a board in its channel, and reports to `shown` or `missed`."""

    def __init__(self, game: Game, health: Health, sleep: Sleep, redraw: Callable[[Activity], Awaitable[None]]) -> None:
        self.game = game
        self.health = health
        self.timers = Timers(sleep)
        self.shards = Shards()
        """Those of this process, once Discord has said how many there are."""
        self.paused_since: dict[Cause, float] = {}
        self._redraw = redraw
        self._armed: dict[int, _Armed] = {}
        self._unseen: dict[int, int] = {}
        """How often each has failed to be shown."""
        self._held: dict[int, int | None] = {}
        """The unseen that wait for a pause to end, each with its server if that is known."""
        self._refreshing: set[int] = set()

    @property
    def is_paused(self) -> bool:
        """Whether anything keeps any players from pressing."""
        return bool(self.paused_since)

    @property
    def _is_paused_for_all(self) -> bool:
        return any(isinstance(cause, str) for cause in self.paused_since)

    def _can_press(self, guild_id: int | None) -> bool:
        return not self._is_paused_for_all and shard_of(guild_id, self.shards.total) not in self.paused_since

    def shown(self, activity: Activity) -> None:
        """Its players can see this state. A deadline that was set while they could not is still replaced."""
        guild_id = activity.state.guild_id
        if activity.id in self._refreshing or activity.deadline is None:
            self._unseen.pop(activity.id, None)
            self._held.pop(activity.id, None)
        if activity.id in self._unseen:
            if not self._unseen[activity.id] and self._can_press(guild_id):
                self.timers.set(activity.id, 0, partial(self._refresh, activity.id))
        elif activity.deadline is None or activity.state.is_slow:
            self._disarm(activity.id)
        elif self._armed.get(activity.id) != (activity.deadline, guild_id):
            self._armed[activity.id] = _Armed(activity.deadline, guild_id)
            job = partial(self._time_out, activity.id, activity.deadline, guild_id)
            self.timers.set(activity.id, activity.deadline - self.game.clock(), job)

    def is_unseen(self, activity_id: int) -> bool:
        """Whether a board waits to be redrawn."""
        return activity_id in self._unseen

    def missed(self, activity_id: int) -> None:
        """A board could not be shown, or its timer could not be handled. Try again later, and later still."""
        self._disarm(activity_id)
        failures = self._unseen.get(activity_id, 0) + 1
        self._unseen[activity_id] = failures
        self.timers.set(activity_id, min(2**failures, _LONGEST_BACK_OFF), partial(self._refresh, activity_id))

    async def give_up(self, activity_id: int) -> Activity | None:
        """For a board that cannot be shown at all: its party makes camp, and a lobby is left to lapse."""
        self._unseen.pop(activity_id, None)
        activity = await self._as_bot(activity_id, timeouts.stop_clock)
        if activity:
            self.shown(activity)
        return activity

    def pause(self, cause: Cause) -> None:
        """From now on, a deadline that comes while its players cannot press is held."""
        self.paused_since.setdefault(cause, self.game.clock())

    def resume(self, cause: Cause, was_felt: bool) -> None:
        """A cause has gone. If it `was_felt`, each decision that it touched has its whole time again."""
        self.paused_since.pop(cause, None)
        for activity_id, armed in list(self._armed.items()) if was_felt else ():
            if isinstance(cause, str) or cause == shard_of(armed.guild_id, self.shards.total):
                self._hold(activity_id, armed.guild_id)
        self.adopt([activity_id for activity_id, guild_id in self._held.items() if self._can_press(guild_id)])

    def stop(self) -> None:
        """Fire no more timers."""
        self.pause("closing")
        for activity_id in list(self.timers.waiting):
            self._disarm(activity_id)

    def adopt(self, activity_ids: Iterable[int]) -> None:
        """Redraw these boards with a fresh deadline, a few at a time, so that their deadlines are spread too."""
        pace = REDRAWS_A_SECOND * self.shards.share
        for place, activity_id in enumerate(activity_ids):
            self._hold(activity_id, None)
            if not self._is_paused_for_all:
                del self._held[activity_id]
                self.timers.set(activity_id, place / pace, partial(self._refresh, activity_id))

    def _hold(self, activity_id: int, guild_id: int | None) -> None:
        self._disarm(activity_id)
        self._unseen.setdefault(activity_id, 0)
        self._held[activity_id] = guild_id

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
        if not self._can_press(guild_id):
            self._hold(activity_id, guild_id)
            return
        self._armed.pop(activity_id, None)
        self.health.meter.deadline_due(self.game.clock() - deadline)
        could_press = self.game.database.is_served(guild_id)
        await self.act(activity_id, partial(timeouts.time_out, deadline=deadline, could_press=could_press))

    async def _refresh(self, activity_id: int) -> None:
        if self._is_paused_for_all:
            self._hold(activity_id, None)
            return
        if self._unseen.get(activity_id, 0) > _MOST_FAILURES:
            await self.give_up(activity_id)
            return
        self._refreshing.add(activity_id)
        try:
            await self.act(activity_id, timeouts.restart_clock)
        finally:
            self._refreshing.discard(activity_id)
