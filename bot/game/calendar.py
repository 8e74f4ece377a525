"""The game's days and weeks. Both turn at midnight UTC, and a week begins on Monday."""

from dataclasses import dataclass
from datetime import UTC, datetime

from bot.store import meta
from bot.store.connection import Connection

HOUR = 3_600
DAY = 24 * HOUR
WEEK = 7 * DAY
_TO_MONDAY = 3
"""Unix time began on a Thursday."""
_LATEST_DAY = "latest_day"
_LONGEST_WAIT = 30
"""Days. A clock that was further ahead than this was plainly wrong, and the game does not wait for that date."""


def day_of(now: float) -> int:
    """The number of a day."""
    return int(now // DAY)


def end_of(day: int) -> float:
    """The moment at which a day is over."""
    return (day + 1) * DAY


@dataclass(frozen=True, slots=True)
class Calendar:
    """A day, and the week that it lies in."""

    day: int

    @property
    def day_ends_at(self) -> float:
        """When the next day begins."""
        return end_of(self.day)

    @property
    def week(self) -> int:
        """The number of the week."""
        return (self.day + _TO_MONDAY) // 7

    @property
    def week_name(self) -> str:
        """Such as `2026-W07`."""
        return datetime.fromtimestamp(self.day * DAY, UTC).strftime("%G-W%V")

    @property
    def week_ends_at(self) -> float:
        """When the next week begins."""
        return (self.week + 1) * WEEK - _TO_MONDAY * DAY


def read_calendar(db: Connection, now: float) -> Calendar:
    """Today. It only moves forward: under a clock that is set back, it stays the latest day that the game has seen."""
    today = day_of(now)
    latest = int(meta.read(db, _LATEST_DAY) or 0)
    if today <= latest <= today + _LONGEST_WAIT:
        return Calendar(latest)
    meta.write(db, _LATEST_DAY, str(today))
    return Calendar(today)
