"""Translations: flat tables from a dotted key to a line, one for each language."""

from collections.abc import Iterator, Mapping
from typing import Any

from bot.catalog.checks.entries import placeholder_faults
from bot.catalog.faults import Fault, unknown
from bot.catalog.files.reader import Document, KeyPath
from bot.catalog.schema.pack import KINDS, Pack
from bot.catalog.schema.values import NAME_LIMIT, TEXT_LIMIT, Model
from bot.catalog.text.templates import PLACEHOLDER, key_of, worded_parts

ENGLISH = "en"
Lines = dict[str, str]
_LIMITS = (("button.", 60), ("command.", 100), ("", 900))


def content_lines(pack: Pack) -> dict[str, tuple[Model, str]]:
    """Each line that content words in English, by its key, with the part that holds it."""
    return {
        key_of(trail): (part, english)
        for kind in KINDS
        for trail, part, english in worded_parts(pack.entries(kind), (kind,))
    }


def flatten(data: Any, trail: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from flatten(value, (*trail, key))
    else:
        yield trail, data


def _interface_faults(key: str, line: str, english: str) -> Iterator[str]:
    known = PLACEHOLDER.findall(english)
    for name in PLACEHOLDER.findall(line):
        if name not in known or not name.isidentifier():
            yield unknown("placeholder", name, known)
    if set("{}") & set(PLACEHOLDER.sub("", line)):
        yield "a brace is not closed"
    limit = next(limit for prefix, limit in _LIMITS if key.startswith(prefix))
    if len(line) > limit:
        yield f"{len(line)} characters is too long for Discord here; the most is {limit}"
    is_command_name = key.startswith("command.") and key.endswith(".name")
    if is_command_name and not (len(line) <= 32 and line == line.lower() and line.replace("_", "").isalnum()):
        yield "a command's name is up to 32 lower-case letters, with no spaces"


class LineChecker:
    """Checks translated lines against the English of the interface and of the content."""

    def __init__(self, pack: Pack, interface: Mapping[str, str], unread: set[str]) -> None:
        self.pack = pack
        self.interface = interface
        self.content = content_lines(pack)
        self.unread = unread

    def faults(self, key: str, line: object) -> Iterator[str]:
        if not isinstance(line, str) or not line:
            yield "expected a line of text; put quotes around text that starts with '{' or '['"
        elif key in self.interface:
            yield from _interface_faults(key, line, self.interface[key])
        elif key in self.content:
            yield from placeholder_faults(line, self.content[key][0], self.pack.statuses, self.unread)
            limit = NAME_LIMIT if key.endswith(".name") else TEXT_LIMIT
            if len(line) > limit:
                yield f"{len(line)} characters is too long for Discord here; the most is {limit}"
        elif ".".join(key.split(".")[:2]) not in self.unread:
            siblings = [other for other in (*self.interface, *self.content) if other[:3] == key[:3]]
            yield unknown("line", key, siblings)

    def read(self, document: Document, into: Lines) -> list[Fault]:
        """Add a file's sound lines to `into`, and return the faults of the rest."""
        found: list[Fault] = []
        for trail, line in flatten(document.data):
            key = key_of(trail)
            causes = list(self.faults(key, line))
            found += [document.fault(trail, f"{key}: {cause}") for cause in causes]
            if not causes:
                into[key] = line
            if len(found) > 50:
                return [*found, document.fault(trail, "too many faults; the rest of this file was not checked")]
        return found
