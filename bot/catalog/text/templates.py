"""Descriptions are templates filled from their entry's own numbers, so they cannot drift from the rules."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, get_args, get_type_hints

from bot.catalog.files.reader import KeyPath
from bot.catalog.schema.conditions import Condition
from bot.catalog.schema.language import Mods, Status
from bot.catalog.schema.values import IsRate, Model, percent

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_WORDED = ("name", "text", "tip")


def _is_rate(hint: Any) -> bool:
    return isinstance(hint, IsRate) or any(map(_is_rate, get_args(hint)))


@cache
def _rate_fields(owner: type) -> frozenset[str]:
    return frozenset(name for name, hint in get_type_hints(owner, include_extras=True).items() if _is_rate(hint))


def _numbers(name: str, value: object, is_rate: bool) -> Iterator[tuple[str, str]]:
    if isinstance(value, Condition):
        yield name, value.shown
    elif isinstance(value, Model | Mods):
        rates = _rate_fields(type(value))  # type: ignore[arg-type]
        if isinstance(value, Mods):
            written: list[tuple[str, object]] = list(value.changes)
        else:
            declared = type(value).model_fields
            written = [(key, part) for key, part in value if key in declared and part != declared[key].default]
        for key, part in written:
            yield from _numbers(key, part, key in rates)
    elif isinstance(value, tuple):
        for part in value:
            yield from _numbers(name, part, is_rate)
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from _numbers(key, part, is_rate)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield name, percent(abs(value)) if is_rate else f"{abs(value):g}"


def figures(part: Model) -> dict[str, str]:
    """What a text of `part` may quote: each figure by its field's name, with repeats as `power2`, `power3`."""
    seen: Counter[str] = Counter()
    found = {}
    for name, shown in _numbers("", part, False):
        seen[name] += 1
        found[name if seen[name] == 1 else f"{name}{seen[name]}"] = shown
    return found


def figures_for(template: str, part: Model, statuses: Mapping[str, Status]) -> dict[str, str]:
    """`figures`, and those of each status that the template quotes as `{status.field}`."""
    found = figures(part)
    for status in {name.partition(".")[0] for name in PLACEHOLDER.findall(template) if "." in name}:
        if status in statuses:
            found |= {f"{status}.{name}": shown for name, shown in figures(statuses[status]).items()}
    return found


def worded_parts(part: object, trail: KeyPath = ()) -> Iterator[tuple[KeyPath, Model, str]]:
    """Every line that players read in an entry: its trail, the part that holds it, and its English."""
    if isinstance(part, Model):
        for name in type(part).model_fields:
            value = getattr(part, name)
            if name in _WORDED and value:
                yield (*trail, name), part, value
            elif isinstance(value, Model | dict | tuple):
                yield from worded_parts(value, (*trail, name))
    elif isinstance(part, dict | tuple):
        for key, value in part.items() if isinstance(part, dict) else enumerate(part):
            yield from worded_parts(value, (*trail, key))


def key_of(trail: KeyPath) -> str:
    return ".".join(map(str, trail))
