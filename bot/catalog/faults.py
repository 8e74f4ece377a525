"""What is wrong with a content file, and where."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from difflib import get_close_matches

KeyPath = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

_LONGEST_QUOTE = 80


@dataclass(frozen=True, order=True, slots=True)
class Fault:
    """One mistake, with the file and line that hold it."""

    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class ContentError(Exception):
    """Content that cannot be used. It carries every fault that was found."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


def key_of(path: KeyPath) -> str:
    """A key path as dotted text, such as `enemies.imp.moves`."""
    return ".".join(map(str, path))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that is most like `word`, if any is close."""
    matches = get_close_matches(word[:_LONGEST_QUOTE].lower(), list(known), n=1, cutoff=0.6)
    return matches[0] if matches else None


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """The cause of a fault about a name that does not exist, with the nearest one that does."""
    cause = f"unknown {what} '{word[:_LONGEST_QUOTE]}'"
    if guess := nearest(word, known):
        cause += f"; did you mean '{guess}'?"
    return cause


def not_one_of(word: str, options: Collection[str]) -> str:
    """The cause of a fault about a word that must come from a short list."""
    return f"{unknown('word', word, options)} (one of: {', '.join(options)})"
