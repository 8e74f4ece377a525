"""The strict YAML reader. It keeps every scalar as text and remembers where it stood.

It builds from the parser's events, because `safe_load` guesses types, keeps the last of two equal keys and
expands aliases without limit.
"""

import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from bot.catalog.faults import ContentError, Fault, KeyPath
from bot.catalog.files.decoding import read_text
from bot.catalog.files.document import Document, Span

MAX_DEPTH = 32
MAX_VALUES = 40_000
MAX_LIST = 500
MAX_FAULTS = 200
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TRAILING_SPACE = re.compile(r"(?m)(?<![ \t])[ \t]+$")
_FALSE_GAP = re.compile(r"(?m)^ *(?:- +)*[a-z_][a-z0-9_.]*(?::([\u3000\xa0])|(：))")
_COLON_IN_TEXT = re.compile(r" *(- +)*[\w.]+: +[^\s\"'].*:( |$)")
_FALSE_INDENT = re.compile(r"(?m)^ *([\u3000\xa0])[ \u3000\xa0]*(- |[\w.]+[:：])")
_ESCAPED_PAIR = re.compile(r"(?i)(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


class _Anchor(NamedTuple):
    value: Any
    size: int


class _Builder:
    """Fills a document from the parser's events."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.events: Iterator[Any] = yaml.parse(document.text, Loader=_PARSER)
        self.anchors: dict[str, _Anchor] = {}
        self.size = 0

    def build(self) -> None:
        for event in self.events:
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
            first = next(self.events)
            if isinstance(first, yaml.MappingStartEvent):
                self._mapping((), self.document.data)
            elif self._value(first, ()) is not None:
                raise self._error(first, "expected 'id:' lines, each with its fields indented under it")

    def _error(self, event: Any, cause: str) -> ContentError:
        return ContentError([self.document.fault_at(event.start_mark.line + 1, cause)])

    def _value(self, event: Any, path: KeyPath) -> Any:
        if len(path) > MAX_DEPTH:
            raise self._error(event, f"nested more than {MAX_DEPTH} deep")
        if getattr(event, "tag", None) not in (None, "!", "tag:yaml.org,2002:str"):
            raise self._error(event, "YAML tags are not supported; quote text that starts with '!'")
        size_before = self.size
        self.size += 1
        value = self._by_type(event, path)
        if self.size > MAX_VALUES:
            raise self._error(event, f"more than {MAX_VALUES:,} values once aliases are expanded")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = _Anchor(value, self.size - size_before)
        return value

    def _by_type(self, event: Any, path: KeyPath) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event, path)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(path, {})
        return self._sequence(path)

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self._error(event, f"the alias *{event.anchor} has no finished anchor before it")
        anchor = self.anchors[event.anchor]
        self.size += anchor.size
        return anchor.value

    def _scalar(self, event: Any, path: KeyPath) -> str | None:
        self.document.spans[path] = Span(event.start_mark.line, event.start_mark.column, event.end_mark.column)
        is_quoted = bool(event.style)
        if not is_quoted and event.value in ("", "~", "null"):
            return None
        return unicodedata.normalize("NFC", event.value).strip()

    def _events_until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def _sequence(self, path: KeyPath) -> list[Any]:
        items: list[Any] = []
        for event in self._events_until(yaml.SequenceEndEvent):
            item_path = (*path, len(items))
            self.document.lines[item_path] = event.start_mark.line + 1
            items.append(self._value(event, item_path))
            if len(items) > MAX_LIST:
                raise self._error(event, f"a list of more than {MAX_LIST} values")
        return items

    def _mapping(self, path: KeyPath, into: dict[str, Any]) -> dict[str, Any]:
        merged: list[dict[str, Any]] = []
        for event in self._events_until(yaml.MappingEndEvent):
            key = self._key(event)
            first_line = self.document.lines.setdefault((*path, key), event.start_mark.line + 1)
            value = self._value(next(self.events), (*path, key))
            if key == "<<":
                if merged:
                    cause = "a second '<<' in one mapping: the first wins where they differ; write '<<: [*a, *b]'"
                    self.document.warnings.append(self.document.fault_at(event.start_mark.line + 1, cause))
                merged += self._merged_mappings(event, value)
            elif key in into:
                self._report_doubled(event, first_line)
            else:
                into[key] = value
        for source in merged:
            for key, value in source.items():
                into.setdefault(key, value)
        return into

    def _key(self, event: Any) -> str:
        if not isinstance(event, yaml.ScalarEvent):
            raise self._error(event, "a key must be plain text; quote text that starts with '{' or '['")
        return str(event.value)

    def _merged_mappings(self, event: Any, value: Any) -> list[dict[str, Any]]:
        sources = value if isinstance(value, list) else [value]
        if not all(isinstance(source, dict) for source in sources):
            raise self._error(event, "'<<' merges mappings only")
        return sources

    def _report_doubled(self, event: Any, first_line: int) -> None:
        cause = f"'{event.value}' is doubled; see line {first_line}"
        self.document.faults.append(self.document.fault_at(event.start_mark.line + 1, cause))
        if len(self.document.faults) > MAX_FAULTS:
            raise self._error(event, "too many faults; the rest of this file was not read")


def _syntax_fault(document: Document, error: yaml.MarkedYAMLError) -> Fault:
    # The parser notices a missing colon only on the next line.
    mark = error.context_mark if "simple key" in (error.context or "") else error.problem_mark
    line = mark.line + 1 if mark else 1
    problem = error.problem or ""
    if error.context_mark and error.context_mark.line + 1 != line:
        problem += f" ({error.context} from line {error.context_mark.line + 1})"
    cause = f"bad YAML: {problem}; check indentation, quotes and brackets"
    if mark and "mapping values" in problem and _COLON_IN_TEXT.match(document.text.split("\n")[mark.line]):
        cause = "this text holds a colon, which YAML takes for another key; put quotes around the text"
    if "nesting" in problem:
        cause = f"nested more than {MAX_DEPTH} deep"
    last_line = document.text.rstrip().count("\n") + 1
    return document.fault_at(min(line, last_line), cause)


def _character_fault(document: Document) -> Fault:
    control = _CONTROL_CHARACTER.search(document.text)
    line = document.line_at(control.start()) if control else 1
    return document.fault_at(line, "holds a character that YAML does not allow")


def _lookalike(document: Document, at: int, letter: str, advice: str) -> ContentError:
    cause = f"{advice}; this line has U+{ord(letter):04X}, {unicodedata.name(letter).lower()}"
    return ContentError([document.fault_at(document.line_at(at), cause)])


def _parse(document: Document) -> None:
    document.text = _TRAILING_SPACE.sub("", read_text(document.path).text)
    # JSON escapes an emoji as two halves, which YAML does not know.
    document.text = _ESCAPED_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), document.text)
    # To YAML a full-width or no-break space is a letter, so it would blame some later line, or none.
    if indented := _FALSE_INDENT.search(document.text):
        raise _lookalike(document, indented.start(), indented[1], "bad indentation: type plain spaces")
    if gap := _FALSE_GAP.search(document.text):
        raise _lookalike(document, gap.start(), gap[1] or gap[2], "a key ends with a plain colon and a plain space")
    try:
        _Builder(document).build()
    except yaml.MarkedYAMLError as error:
        raise ContentError([_syntax_fault(document, error)]) from error
    except (yaml.YAMLError, ValueError) as error:
        raise ContentError([_character_fault(document)]) from error


def read_document(path: Path) -> Document:
    """Read one file. Whatever is wrong with it is in the result's `faults`."""
    document = Document(path)
    try:
        _parse(document)
    except ContentError as error:
        document.faults += error.faults
        document.data = {}
        document.broken = True
    return document
