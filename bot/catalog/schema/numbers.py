"""Reads figures as authors type them, and writes them back without loss."""

import re
import unicodedata
from decimal import Decimal
from typing import Final

FULL: Final = 10_000
"""A rate of 100%."""

_NUMBER = re.compile(r"[+-]?(\d{1,12}(\.\d{1,12})?|\.\d{1,12})")


def read_decimal(text: str) -> Decimal:
    """The number that `text` spells. Raises ValueError if it could be read in two ways."""
    text = unicodedata.normalize("NFKC", text).strip()
    if re.fullmatch(r"[+-]?0\d+", text):
        raise ValueError(f"'{text}' could be read as octal; write it without the leading zero")
    if ":" in text:
        raise ValueError(f"'{text}' looks like a time; write one plain number, such as 90")
    if not _NUMBER.fullmatch(text):
        advice = "write up to 12 digits with no separators, such as 1200 or 1.5"
        raise ValueError(f"'{text[:40]}' is not a number; {advice}")
    return Decimal(text)


def parse_number(value: object) -> object:
    """A validator for any number."""
    if not isinstance(value, str):
        return value
    return float(read_decimal(value))


def parse_whole(value: object) -> object:
    """A validator for whole numbers. `1.000` is refused, since many write a thousand that way."""
    if not isinstance(value, str):
        return value
    number = read_decimal(value)
    if number != int(number) or re.search(r"\.\d{3}$", value):
        raise ValueError(f"'{value}' must be a whole number, with no separators")
    return int(number)


def parse_rate(value: object) -> object:
    """A validator for rates: `5%`, or the same in ten-thousandths."""
    if not isinstance(value, str):
        return value
    text = unicodedata.normalize("NFKC", value).strip()
    number = read_decimal(text.removesuffix("%"))
    if text.endswith("%"):
        number *= 100
    elif 0 < abs(number) <= 100:
        raise ValueError(f"'{text}' is ambiguous as a rate; write a percentage, such as 5%")
    if number != int(number):
        raise ValueError(f"'{text}' is finer than 0.01%")
    return int(number)


def parse_open_rate(value: object) -> object:
    """The same for a rate that may be above 100%, where a bare 280 could as well mean 280% as 2.8%."""
    rate = parse_rate(value)
    if (
        isinstance(value, str)
        and isinstance(rate, int)
        and "%" not in unicodedata.normalize("NFKC", value)
        and 0 < abs(rate) < 1000
    ):
        raise ValueError(f"'{value}' is ambiguous as a rate; write {rate}%, or {write_rate(rate)} if that is meant")
    return rate


def write_number(number: float) -> str:
    """A number with all its digits and no exponent, as content spells it."""
    return f"{Decimal(str(number)).normalize():f}"


def write_rate(rate: float) -> str:
    """A rate as content spells it, such as `2.5%`."""
    return f"{(Decimal(str(rate)) / 100).normalize():f}%"
