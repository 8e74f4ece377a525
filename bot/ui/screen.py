"""A message as plain data. `delivery/payload.py` turns it into Discord's components."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto

MAX_TEXT = 4_000
MAX_OPTIONS = 25
MAX_ID = 100


class Style(Enum):
    """What a button is for, which sets its colour."""

    MAIN = auto()
    PLAIN = auto()
    GO = auto()
    DANGER = auto()


class Colour(IntEnum):
    """The stripe beside a message."""

    TOWN = 0xC8963E
    BATTLE = 0xC0392B
    TRAIL = 0x3E7CB1
    WON = 0x3BA55C
    QUIET = 0x747F8D


def press_id(verb: str, *parts: object) -> str:
    """A button's id. A switch is written as 1 or 0."""
    return ":".join([verb, *(str(int(part) if type(part) is bool else part) for part in parts)])


@dataclass(slots=True)
class Button:
    """Its id says all that its handler needs."""

    label: str
    id: str
    style: Style = Style.PLAIN
    icon: str = ""
    disabled: bool = False


@dataclass(slots=True)
class Option:
    """One line of a menu."""

    label: str
    value: str
    note: str = ""
    icon: str = ""
    chosen: bool = False


@dataclass(slots=True)
class Menu:
    """Its chosen values reach the handler as the last part of its id, comma separated. An empty one is left out."""

    prompt: str
    id: str
    options: list[Option]
    least: int = 1
    most: int = 1


Row = Sequence[Button] | Menu


@dataclass(slots=True)
class Picture:
    """A WebP image at the top of a screen, which is whole without it."""

    file: bytes
    alt: str
    stands_for: Sequence[str] = ()
    """The screen's lines that it makes needless."""


@dataclass(slots=True)
class Screen:
    """Text, and controls under it."""

    blocks: list[list[str]]
    """Lines, in blocks that a rule separates. Empty lines and blocks are left out."""
    rows: list[Row] = field(default_factory=list)
    colour: Colour = Colour.TOWN
    picture: Picture | None = None


@dataclass(slots=True)
class Attachment:
    """A file, with a line about it."""

    note: str
    name: str
    data: bytes


def notice(text: str, *rows: Row) -> Screen:
    """A screen of one line."""
    return Screen([[text]], list(rows), Colour.QUIET)
