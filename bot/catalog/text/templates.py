"""Descriptions are templates filled from their entry's own numbers, so they cannot drift from the rules."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from functools import cache
from typing import Any, NamedTuple, get_args, get_type_hints

from bot.catalog.schema.conditions import Condition
from bot.catalog.schema.language import Mods, Status
from bot.catalog.schema.values import IsRate, Model
from bot.catalog.text.formats import Formats

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class Figure(NamedTuple):
    """A number that a description may quote."""

    value: float
    is_rate: bool

    def written(self, formats: Formats) -> str:
        """The number as a language writes it."""
        return formats.percent(self.value) if self.is_rate else formats.number(self.value)


def _is_rate(hint: Any) -> bool:
    return isinstance(hint, IsRate) or any(map(_is_rate, get_args(hint)))


@cache
def _rate_fields(owner: type) -> frozenset[str]:
    hints = get_type_hints(owner, include_extras=True)
    return frozenset(name for name, hint in hints.items() if _is_rate(hint))


def _written_fields(part: Model | Mods) -> Sequence[tuple[str, object]]:
    """The fields that differ from their defaults."""
    if isinstance(part, Mods):
        return part.changes
    return [(one.name, value) for one in fields(part) if (value := getattr(part, one.name)) != one.default]


def _figures_in(name: str, value: object, is_rate: bool) -> Iterator[tuple[str, Figure]]:
    if isinstance(value, Condition):
        yield name, Figure(value.figure, value.is_rate)
    elif isinstance(value, Model | Mods):
        owner: type = type(value)
        for key, part in _written_fields(value):
            yield from _figures_in(key, part, key in _rate_fields(owner))
    elif isinstance(value, tuple):
        for part in value:
            yield from _figures_in(name, part, is_rate)
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from _figures_in(key, part, is_rate)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield name, Figure(abs(value), is_rate)


def figures(part: Model) -> dict[str, Figure]:
    """What a text of `part` may quote: each figure by its field's name, with repeats as `power2`, `power3`."""
    seen: Counter[str] = Counter()
    found = {}
    for name, figure in _figures_in("", part, False):
        seen[name] += 1
        placeholder = name if seen[name] == 1 else f"{name}{seen[name]}"
        found[placeholder] = figure
    return found


def figures_for(template: str, part: Model, statuses: Mapping[str, Status]) -> dict[str, Figure]:
    """`figures`, and those of each status that the template quotes as `{status.field}`."""
    found = figures(part)
    quoted = {name.partition(".")[0] for name in PLACEHOLDER.findall(template) if "." in name}
    for status in quoted & statuses.keys():
        for name, figure in figures(statuses[status]).items():
            found[f"{status}.{name}"] = figure
    return found


def has_open_brace(template: str) -> bool:
    """Whether a brace stands outside any placeholder."""
    rest = PLACEHOLDER.sub("", template)
    return "{" in rest or "}" in rest
