"""The game's days and weeks. Both turn at midnight UTC, and a week begins on Monday."""

from datetime import UTC, datetime

from bot.store.queries import DAY

WEEK = 7 * DAY
_TO_MONDAY = 3 * DAY
"""Unix time began on a Thursday."""


def day_of(now: float) -> int:
    """The number of a day."""
    return int(now // DAY)


def end_of_day(now: float) -> float:
    """When the next day begins."""
    return (day_of(now) + 1) * DAY


def week_number(now: float) -> int:
    """The number of a week."""
    return int((now + _TO_MONDAY) // WEEK)


def week_of(now: float) -> str:
    """The name of a week, such as `2026-W07`."""
    return datetime.fromtimestamp(now, UTC).strftime("%G-W%V")


def end_of_week(now: float) -> float:
    """When the next week begins."""
    return (week_number(now) + 1) * WEEK - _TO_MONDAY
