"""Checks translated lines against the English of the interface and of the content."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping

from bot.catalog.checks.entries import placeholder_faults
from bot.catalog.checks.validation import too_long
from bot.catalog.faults import Fault, KeyPath, key_of, unknown
from bot.catalog.files.document import Document
from bot.catalog.files.reader import MAX_FAULTS
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.values import NAME_LIMIT, TEXT_LIMIT
from bot.catalog.text.lines import Lines, content_lines, flatten, without_plural_form
from bot.catalog.text.templates import PLACEHOLDER, has_open_brace

_MOST_FOR_ONE_FILE = 50
_LONGEST_COMMAND_NAME = 32


def _longest_interface_line(key: str) -> int:
    if key.startswith("button."):
        return 60
    if key.startswith("command."):
        return 100
    return 900


def _is_command_name(line: str) -> bool:
    return len(line) <= _LONGEST_COMMAND_NAME and line == line.lower() and line.replace("_", "").isalnum()


def _interface_faults(key: str, line: str, english: str) -> Iterator[str]:
    known = PLACEHOLDER.findall(english)
    for name in PLACEHOLDER.findall(line):
        if name not in known or not name.isidentifier():
            yield f"{unknown('placeholder', name, known)} (it has: {', '.join(sorted(known)) or 'none'})"
    if has_open_brace(line):
        yield "a brace is not closed"
    limit = _longest_interface_line(key)
    if len(line) > limit:
        yield too_long(len(line), limit)
    if key.startswith("command.") and key.endswith(".name") and not _is_command_name(line):
        yield "a command's name is up to 32 lower-case letters, with no spaces"


def _scope_of(key: str, interface: Mapping[str, str]) -> str:
    """Among what a command's or an option's name must be unique."""
    _, command, *option, _ = key.split(".")
    if option:
        return command
    group = command.partition("_")[0]
    return f"{group} *" if group != command and f"command.{group}.name" in interface else "*"


def doubled_command_names(lines: Lines, interface: Mapping[str, str]) -> Iterator[list[str]]:
    """The keys of commands, or of one command's options, that a language gives the same name."""
    keys: dict[tuple[str, str], list[str]] = defaultdict(list)
    for key, english in interface.items():
        if key.startswith("command.") and key.endswith(".name"):
            keys[_scope_of(key, interface), lines.get(key, english)].append(key)
    return (same for same in keys.values() if len(same) > 1)


class LineChecker:
    """Sorts the lines of translation files into sound ones, faults and warnings."""

    def __init__(self, pack: Pack, interface: Mapping[str, str], unread: set[str]) -> None:
        self.pack = pack
        self.interface = interface
        self.content = content_lines(pack)
        self.unread = unread
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []

    def is_known(self, key: str) -> bool:
        """Whether the game has a line with this key."""
        return key in self.content or without_plural_form(key) in self.interface

    def causes(self, key: str, line: object) -> Iterator[str]:
        """What is wrong with the translation of a known line."""
        if not isinstance(line, str) or not line:
            yield "expected a line of text; put quotes around text that starts with '{' or '['"
        elif key in self.content:
            yield from placeholder_faults(line, self.content[key].holder, self.pack.statuses, self.unread)
            limit = NAME_LIMIT if key.endswith(".name") else TEXT_LIMIT
            if len(line) > limit:
                yield too_long(len(line), limit)
        else:
            yield from _interface_faults(key, line, self.interface[without_plural_form(key)])

    def _warn_of_unknown(self, document: Document, path: KeyPath) -> None:
        """Only a warning, since a release may drop a line that an operator has translated."""
        key = key_of(path)
        entry = ".".join(key.split(".")[:2])
        if entry in self.unread or len(self.warnings) >= MAX_FAULTS:
            return
        siblings = [other for other in (*self.interface, *self.content) if other[:3] == key[:3]]
        self.warnings.append(document.fault(path, f"not used: {unknown('line', key, siblings)}"))

    def read(self, document: Document) -> Lines:
        """The sound lines of a file. The rest are added to `faults` and `warnings`."""
        sound: Lines = {}
        faults_before = len(self.faults)
        for path, line in flatten(document.data):
            key = key_of(path)
            if not self.is_known(key):
                self._warn_of_unknown(document, path)
            elif causes := list(self.causes(key, line)):
                self.faults += [document.fault(path, f"{key}: {cause}") for cause in causes]
            else:
                sound[key] = line
            if len(self.faults) - faults_before > _MOST_FOR_ONE_FILE:
                self.faults.append(document.fault(path, "too many faults; the rest of this file was not checked"))
                break
        return sound

    def read_what_still_fits(self, document: Document, reworded: Container[str]) -> Lines:
        """A built-in file, without the lines that an author's own entries have outdated."""
        lines = {key_of(path): line for path, line in flatten(document.data)}
        return {
            key: line
            for key, line in lines.items()
            if key not in reworded and self.is_known(key) and not any(self.causes(key, line))
        }
