"""Quick copies of dataclasses, for forecasts."""

from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


@cache
def _field_names(kind: Any) -> list[str]:
    return [one.name for one in fields(kind)]


def shallow_copy(original: T) -> T:
    """Every field must be set. It takes under half the time of `dataclasses.replace`."""
    kind: Any = type(original)
    twin: T = object.__new__(kind)
    for name in _field_names(kind):
        setattr(twin, name, getattr(original, name))
    return twin
