"""Translations: flat tables from a dotted key to a line, one for each language."""

from collections.abc import Iterator
from typing import Any

from bot.catalog.faults import KeyPath, key_of
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.parts import WordedPart
from bot.catalog.text.formats import PLURAL_FORMS

ENGLISH = "en"
Lines = dict[str, str]


def content_lines(pack: Pack) -> dict[str, WordedPart]:
    """Each line that content words in English, by its key."""
    return {key_of(line.path): line for line in pack.lines()}


def flatten(data: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Each value of nested mappings, with the keys that lead to it."""
    if not isinstance(data, dict):
        yield path, data
        return
    for key, value in data.items():
        yield from flatten(value, (*path, key))


def without_plural_form(key: str) -> str:
    """The key of the usual line, given that of a form such as `word.rounds.one`."""
    usual, _, last = key.rpartition(".")
    return usual if last in PLURAL_FORMS else key
