"""Quick copies of dataclasses, for forecasts."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")


@cache
def _reader_of(kind: Any) -> Callable[[object], tuple[object, ...]]:
    return attrgetter(*(one.name for one in fields(kind)))


def shallow_copy(original: T) -> T:
    """It takes a quarter of the time of `dataclasses.replace`. No field may be keyword-only."""
    kind: Any = type(original)
    twin: T = kind(*_reader_of(kind)(original))
    return twin
