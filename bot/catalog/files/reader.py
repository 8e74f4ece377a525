"""The strict YAML reader. It keeps every scalar as text and remembers where it stood.

It builds from the parser's events, because `safe_load` guesses types, keeps the last of two equal keys and
expands aliases without limit.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from bot.catalog.faults import ContentError, Fault
from bot.catalog.files.decoding import read_text

MAX_DEPTH = 32
MAX_VALUES = 40_000
MAX_LIST = 500
MAX_FAULTS = 200
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LOOKALIKES = {
    "：": "a full-width colon",
    "，": "a full-width comma",
    "\u3000": "a full-width space",
    "\t": "a tab",
    "\xa0": "a no-break space",
}

KeyPath = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""


@dataclass
class Document:
    path: Path
    text: str = ""
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[KeyPath, int] = field(default_factory=dict)
    columns: dict[KeyPath, tuple[int, int, int]] = field(default_factory=dict)
    """For each scalar: its line from 0, and where it starts and ends there."""
    faults: list[Fault] = field(default_factory=list)
    broken: bool = False

    def fault(self, trail: Sequence[str | int], cause: str) -> Fault:
        """A fault at the deepest part of `trail` that the file has."""
        trail = tuple(trail)
        while trail and trail not in self.lines:
            trail = trail[:-1]
        return self.fault_at(self.lines.get(trail, 1), cause)

    def fault_at(self, line: int, cause: str) -> Fault:
        rows = self.text.split("\n", line)
        row = rows[line - 1] if line <= len(rows) else ""
        # Past a key's colon, Chinese punctuation is only prose, unless a list or mapping opens there.
        syntax = row if re.search(r": +[\[{]", row) else row.partition(": ")[0]
        for sign, name in _LOOKALIKES.items():
            if sign in syntax:
                cause += f" (this line has {name}; YAML wants plain colons, commas and spaces)"
                break
        return Fault(str(self.path), line, cause)

    def likely_ids(self) -> list[str]:
        """The ids of this file, even a broken one, so that one slip does not fault all that refers to it."""
        return re.findall(r"(?m)^(\w+)\s*[:：]", self.text) if self.broken else list(self.data)


class _Builder:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.events: Iterator[Any] = yaml.parse(document.text, Loader=_PARSER)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.size = 0

    def refuse(self, event: Any, cause: str) -> ContentError:
        return ContentError([self.document.fault_at(event.start_mark.line + 1, cause)])

    def read(self) -> None:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                first = next(self.events)
                if isinstance(first, yaml.MappingStartEvent):
                    self.mapping((), self.document.data)
                elif self.value(first, ()) is not None:
                    raise self.refuse(first, "expected 'id:' lines, each with its fields indented under it")

    def value(self, event: Any, trail: KeyPath) -> Any:
        before = self.size
        self.size += 1
        if len(trail) > MAX_DEPTH:
            raise self.refuse(event, f"nested more than {MAX_DEPTH} deep")
        if getattr(event, "tag", None) not in (None, "!", "tag:yaml.org,2002:str"):
            raise self.refuse(event, "YAML tags are not supported; quote text that starts with '!'")
        result: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refuse(event, f"the alias *{event.anchor} has no finished anchor before it")
            result, size = self.anchors[event.anchor]
            self.size += size
        elif isinstance(event, yaml.ScalarEvent):
            result = self.scalar(event, trail)
        elif isinstance(event, yaml.MappingStartEvent):
            result = self.mapping(trail, {})
        else:
            result = self.sequence(trail)
        if self.size > MAX_VALUES:
            raise self.refuse(event, f"more than {MAX_VALUES:,} values once aliases are expanded")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = (result, self.size - before)
        return result

    def scalar(self, event: Any, trail: KeyPath) -> str | None:
        self.document.columns[trail] = (event.start_mark.line, event.start_mark.column, event.end_mark.column)
        return (
            None
            if not event.style and event.value in ("", "~", "null")
            else unicodedata.normalize("NFC", event.value).strip()
        )

    def sequence(self, trail: KeyPath) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            self.document.lines[(*trail, len(items))] = event.start_mark.line + 1
            items.append(self.value(event, (*trail, len(items))))
            if len(items) > MAX_LIST:
                raise self.refuse(event, f"a list of more than {MAX_LIST} values")
        return items

    def mapping(self, trail: KeyPath, into: dict[str, Any]) -> dict[str, Any]:
        merged: list[Any] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.refuse(event, "a key must be plain text; quote text that starts with '{' or '['")
            key, line = str(event.value), event.start_mark.line + 1  # type: ignore[union-attr]
            first = self.document.lines.setdefault((*trail, key), line)
            value = self.value(next(self.events), (*trail, key))
            if key == "<<":
                merged += value if isinstance(value, list) else [value]
                if not all(isinstance(source, dict) for source in merged):
                    raise self.refuse(event, "'<<' merges mappings only")
            elif key in into:
                self.document.faults.append(self.document.fault_at(line, f"'{key}' is doubled; see line {first}"))
                if len(self.document.faults) > MAX_FAULTS:
                    raise self.refuse(event, "too many faults; the rest of this file was not read")
            else:
                into[key] = value
        for source in merged:
            into.update({key: value for key, value in source.items() if key not in into})
        return into


def read_document(path: Path) -> Document:
    """Read one file. Whatever is wrong with it is in the result's `faults`."""
    document = Document(path)
    try:
        document.text = re.sub(r"(?m)(?<![ \t])[ \t]+$", "", read_text(path))
        # To YAML a full-width space is a letter, so it would blame some later line, or none.
        if indented := re.search(r"(?m)^ *\u3000[ \u3000]*(- |[\w.]+[:：])", document.text):
            line = document.text.count("\n", 0, indented.start()) + 1
            raise ContentError([document.fault_at(line, "bad indentation")])
        _Builder(document).read()
    except ContentError as error:
        document.faults += error.faults
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "simple key" in (error.context or "") else error.problem_mark
        line = mark.line + 1 if mark else 1
        began = error.context_mark.line + 1 if error.context_mark else line
        context = f" ({error.context} from line {began})" if began != line else ""
        cause = f"bad YAML: {error.problem}{context}; check indentation, quotes and brackets"
        if "nesting" in (error.problem or ""):
            cause = f"nested more than {MAX_DEPTH} deep"
        document.faults.append(document.fault_at(min(line, document.text.rstrip().count("\n") + 1), cause))
    except (yaml.YAMLError, ValueError):
        control = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", document.text)
        line = document.text.count("\n", 0, control.start() if control else 0) + 1
        document.faults.append(document.fault_at(line, "holds a character that YAML does not allow"))
    else:
        return document
    document.data, document.broken = {}, True
    return document
