"""Walks an entry to find the lines that players read in it."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.catalog.faults import KeyPath
from bot.catalog.schema.values import Model

_WORDED_FIELDS = ("name", "text", "tip", "brief", "story")


class WordedPart(NamedTuple):
    """One line of content."""

    path: KeyPath
    holder: Model
    """The model that has the line as a field. The line may quote its figures."""
    english: str


def worded_parts(part: object, path: KeyPath = ()) -> Iterator[WordedPart]:
    """Every line in `part`, at any depth."""
    if isinstance(part, Model):
        for name in part.__dataclass_fields__:
            value = getattr(part, name)
            if name in _WORDED_FIELDS and value:
                yield WordedPart((*path, name), part, value)
            elif isinstance(value, Model | dict | tuple):
                yield from worded_parts(value, (*path, name))
    elif isinstance(part, dict):
        for key, value in part.items():
            yield from worded_parts(value, (*path, key))
    elif isinstance(part, tuple):
        for index, value in enumerate(part):
            yield from worded_parts(value, (*path, index))
