"""One YAML file as it was read: its values, and where each stood."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from bot.catalog.faults import Fault, KeyPath

_LOOKALIKES = {
    "：": "a full-width colon",
    "，": "a full-width comma",
    "\u3000": "a full-width space",
    "\t": "a tab",
    "\xa0": "a no-break space",
}


class Span(NamedTuple):
    """Where a scalar stands. All three count from 0."""

    line: int
    start: int
    end: int


@dataclass
class Document:
    """A file's values, with every scalar still as text."""

    path: Path
    text: str = ""
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[KeyPath, int] = field(default_factory=dict)
    spans: dict[KeyPath, Span] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    broken: bool = False
    """Whether it could not be parsed at all."""

    def fault(self, path: Sequence[str | int], cause: str) -> Fault:
        """A fault at the deepest part of `path` that the file has."""
        path = tuple(path)
        while path and path not in self.lines:
            path = path[:-1]
        return self.fault_at(self.lines.get(path, 1), cause)

    def fault_at(self, line: int, cause: str) -> Fault:
        """A fault on a line. If the line has a sign that only looks like YAML's, the cause says so."""
        syntax = self._syntax_of(line)
        for sign, name in _LOOKALIKES.items():
            if sign in syntax:
                cause += f" (this line has {name}; YAML wants plain colons, commas and spaces)"
                break
        return Fault(str(self.path), line, cause)

    def _syntax_of(self, line: int) -> str:
        rows = self.text.split("\n", line)
        if line > len(rows):
            return ""
        row = rows[line - 1]
        # Past a key's colon, Chinese punctuation is only prose, unless a list or mapping opens there.
        return row if re.search(r": +[\[{]", row) else row.partition(": ")[0]

    def line_at(self, offset: int) -> int:
        """The line that holds this character of the text."""
        return self.text.count("\n", 0, offset) + 1

    def likely_ids(self) -> list[str]:
        """The ids of this file, even a broken one, so that one slip does not fault all that refers to it."""
        if self.broken:
            return re.findall(r"(?m)^(\w+)\s*[:：]", self.text)
        return list(self.data)
