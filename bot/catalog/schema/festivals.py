"""Festivals: a zone that is open on certain days, and its prizes."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import field
from datetime import date, datetime
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from bot.catalog.schema.language import Entry
from bot.catalog.schema.values import Count, Few, Icon, ItemId, Model, OneOrMany, TitleId, ZoneId

_EPOCH = date(1970, 1, 1).toordinal()
_LEAP_YEAR = 2000
_LEAP_DAY = "02-29"
_YEARS_BETWEEN_LEAP_DAYS = 8
"""At most, since 2100 has none."""
_WITH_YEAR = ("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_WITHOUT_YEAR = ("%m-%d", "%d %B", "%d %b", "%B %d", "%b %d")


def _read_date(written: object) -> str:
    """As `2027-12-24` or `12-24`. `01/02` is refused, since it is one day in one country and another in the next."""
    text = " ".join(str(written).replace(",", " ").split())
    for form in _WITH_YEAR:
        with suppress(ValueError):
            return datetime.strptime(text, form).date().isoformat()
    for form in _WITHOUT_YEAR:
        with suppress(ValueError):
            return datetime.strptime(f"{_LEAP_YEAR} {text}", f"%Y {form}").strftime("%m-%d")
    raise ValueError(
        f"'{text[:40]}' is not a day of the calendar; write year-month-day, such as 2027-12-24, "
        "or for every year month-day, such as 12-24"
    )


def _as_counts(written: object) -> object:
    if isinstance(written, str):
        return {written: 1}
    return Counter(map(str, written)) if isinstance(written, list) else written


Day = Annotated[str, BeforeValidator(_read_date)]


def date_of(day: int) -> date:
    """The date of a day's number. Days are counted from 1 January 1970."""
    return date.fromordinal(_EPOCH + day)


def _number_of(written: str) -> int:
    return date.fromisoformat(written).toordinal() - _EPOCH


def _has_year(written: str) -> bool:
    return len(written) > len(_LEAP_DAY)


class Season(NamedTuple):
    """The first and the last day on which a festival is open, once."""

    first_day: int
    last_day: int


class Prize(Model):
    """What one feat at a festival pays."""

    gold: Count = 0
    items: Annotated[dict[ItemId, Few], Field(max_length=4), BeforeValidator(_as_counts)] = field(default_factory=dict)
    title: TitleId | None = None

    def check(self) -> None:
        if not (self.gold or self.items or self.title):
            raise ValueError("a prize needs 'gold', 'items' or a 'title'")


class TopPrize(Prize):
    """For each player who ends in the first so many places."""

    places: Few


class Prizes(Model):
    """Each is paid to a player once, each time that the festival is held."""

    first_win: Prize | None = None
    top: Annotated[tuple[TopPrize, ...], Field(max_length=4), OneOrMany] = ()

    def check(self) -> None:
        if len({prize.places for prize in self.top}) < len(self.top):
            raise ValueError("two of the 'top' prizes have the same 'places'; make them one")

    @property
    def every(self) -> list[Prize]:
        """All of them."""
        return [prize for prize in (self.first_win, *self.top) if prize]


class Festival(Entry):
    """A zone beside the campaign, open from the start of one UTC day to the end of another."""

    icon: Icon
    zone: ZoneId
    starts: Day
    """Such as 2027-12-24, or 12-24 for every year."""
    ends: Day
    prizes: Prizes = Prizes()

    @field_validator("ends")
    @classmethod
    def _check_order(cls, ends: str, info: ValidationInfo) -> str:
        starts = info.data.get("starts", ends)
        if _has_year(starts) != _has_year(ends):
            raise ValueError("'starts' and 'ends' must both have a year, or neither")
        if _has_year(starts) and ends < starts:
            raise ValueError(f"it would end before it starts, on {starts}")
        return ends

    def _season_from(self, year: int) -> Season:
        """In a year with no 29 February, it starts on the day after that, or ends on the day before."""
        last_year = year + (self.ends < self.starts)
        first = _number_of(f"{year}-02-28") + 1 if self.starts == _LEAP_DAY else _number_of(f"{year}-{self.starts}")
        if self.ends == _LEAP_DAY:
            return Season(first, _number_of(f"{last_year}-03-01") - 1)
        return Season(first, _number_of(f"{last_year}-{self.ends}"))

    def seasons(self, since: int) -> Iterator[Season]:
        """Those that end on this day or later, the earliest first, as far as the next at least."""
        year = date_of(since).year
        if _has_year(self.starts):
            found = iter([Season(_number_of(self.starts), _number_of(self.ends))])
        else:
            found = map(self._season_from, range(year - 1, year + _YEARS_BETWEEN_LEAP_DAYS + 1))
        return (season for season in found if max(since, season.first_day) <= season.last_day)

    @property
    def is_yearly(self) -> bool:
        """Whether it comes round every year."""
        return not _has_year(self.starts)
