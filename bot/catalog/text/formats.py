"""Numbers, lists and plurals as each language writes them."""

import functools
from collections.abc import Sequence
from decimal import Decimal
from functools import cache, lru_cache

from babel import Locale, UnknownLocaleError
from babel.numbers import format_compact_decimal, format_decimal, format_percent

from bot.catalog.schema.numbers import FULL

_SHORTENED_FROM = 10_000
PLURAL_FORMS = ("zero", "one", "two", "few", "many")
"""The forms that a line may have beside its usual one."""


@lru_cache(maxsize=8192)
def _number(locale: str, value: float, pattern: str | None) -> str:
    # Babel takes longer over a number than the engine takes over a turn, and boards repeat their numbers.
    return format_decimal(value, pattern, locale=locale)


@lru_cache(maxsize=8192)
def _compact(locale: str, value: int) -> str:
    return format_compact_decimal(value, locale=locale, fraction_digits=1)


@lru_cache(maxsize=1024)
def _percent(locale: str, rate: float) -> str:
    return format_percent(Decimal(str(rate)) / FULL, locale=locale, decimal_quantization=False)


@lru_cache(maxsize=1024)
def _plural_form(locale: str, count: float) -> str:
    return Locale.parse(locale).plural_form(count)


class Formats:
    """The formats of one language. One that Babel does not know has those of English."""

    def __init__(self, language: str) -> None:
        try:
            self._locale = Locale.parse(language, sep="-")
        except (UnknownLocaleError, ValueError):
            self._locale = Locale("en")
        self._name = str(self._locale)
        # A board's lists have no "and". Babel's narrow style is that, but it is incomplete for some languages.
        self._comma: str = self._locale.list_patterns["standard"]["middle"]

    def number(self, value: float) -> str:
        """A number with its separators, to at most three places."""
        return _number(self._name, value, None)

    def short(self, value: int) -> str:
        """A whole number that fits a phone's line: 9,999, then 12.4K or 1.2万."""
        return self.number(value) if value < _SHORTENED_FROM else _compact(self._name, round(value, -2))

    def signed(self, value: float) -> str:
        """A change, with its sign."""
        return _number(self._name, value, "+#,##0.###;-#,##0.###")

    def percent(self, rate: float) -> str:
        """A rate, in ten-thousandths, as a percentage."""
        return _percent(self._name, rate)

    def share(self, share: float) -> str:
        """A share from 0 to 1 as a whole percentage."""
        return self.percent(round(share * 100) * 100)

    def listed(self, items: Sequence[str]) -> str:
        """Items with the language's comma between them."""
        return functools.reduce(self._comma.format, items) if items else ""

    def plural_form(self, count: float) -> str:
        """Which of `PLURAL_FORMS` this count takes, or `other` for the usual one."""
        return _plural_form(self._name, count)


@cache
def formats_of(language: str) -> Formats:
    """The formats of a language, by its Discord code."""
    return Formats(language)
