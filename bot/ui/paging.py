"""Lists that take several screens."""

import math
from collections.abc import Sequence
from typing import Generic, TypeVar

from bot.ui.screen import Button, press_id

T = TypeVar("T")


def pager(number: int, pages: int, verb: str, *parts: object) -> list[Button]:
    """Both ends wrap round. The ids differ in leading zeros, since an id must be unique in its message."""
    if pages < 2:
        return []
    return [
        Button("◀", press_id(verb, *parts, f"0{(number - 1) % pages}")),
        Button(f"{number + 1}/{pages}", press_id(verb, *parts, f"00{number}"), disabled=True),
        Button("▶", press_id(verb, *parts, (number + 1) % pages)),
    ]


class Page(Generic[T]):
    """One page of a list. The first is 0, and a number past the end gives the last."""

    def __init__(self, items: Sequence[T], number: int, size: int) -> None:
        self.pages = max(1, math.ceil(len(items) / size))
        self.number = min(number, self.pages - 1)
        self.items = list(items[self.number * size : (self.number + 1) * size])

    def buttons(self, verb: str, *parts: object) -> list[Button]:
        """The arrows, whose ids end in a page's number."""
        return pager(self.number, self.pages, verb, *parts)
