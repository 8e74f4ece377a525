"""A message as plain data, and its Components V2 payload."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, TypeVar

T = TypeVar("T")
MAX_TEXT = 4_000
MAX_LINES = 25
"""Of a board. Discord would take more, but a phone would not."""
ROW = 5


class Style(IntEnum):
    MAIN = 1
    PLAIN = 2
    GO = 3
    DANGER = 4


class Colour(IntEnum):
    TOWN = 0xC8963E
    BATTLE = 0xC0392B
    TRAIL = 0x3E7CB1
    WON = 0x3BA55C
    QUIET = 0x747F8D


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def press_id(verb: str, *parts: object) -> str:
    return ":".join([verb, *map(str, parts)])


@dataclass(slots=True)
class Button:
    label: str
    id: str
    style: Style = Style.PLAIN
    icon: str = ""
    disabled: bool = False

    def payload(self) -> dict[str, Any]:
        found: dict[str, Any] = {
            "type": 2,
            "style": int(self.style),
            "label": clip(self.label, 80),
            "custom_id": self.id,
        }
        if self.icon:
            found["emoji"] = {"name": self.icon}
        if self.disabled:
            found["disabled"] = True
        return found


@dataclass(slots=True)
class Option:
    label: str
    value: str
    note: str = ""
    icon: str = ""
    chosen: bool = False

    def payload(self) -> dict[str, Any]:
        found: dict[str, Any] = {"label": clip(self.label, 100), "value": self.value, "default": self.chosen}
        if self.note:
            found["description"] = clip(self.note, 100)
        if self.icon:
            found["emoji"] = {"name": self.icon}
        return found


@dataclass(slots=True)
class Menu:
    """Its chosen values reach the handler as the last part of its id, comma separated."""

    prompt: str
    id: str
    options: list[Option]
    least: int = 1
    most: int = 1

    def payload(self) -> dict[str, Any]:
        options = [option.payload() for option in self.options[:25]]
        limits = {"min_values": min(self.least, len(options)), "max_values": min(self.most, len(options))}
        return {"type": 3, "custom_id": self.id, "placeholder": clip(self.prompt, 150), "options": options, **limits}


Row = Sequence[Button] | Menu


@dataclass(slots=True)
class Screen:
    blocks: list[list[str]]
    """Lines, in blocks that a rule separates."""
    rows: list[Row] = field(default_factory=list)
    colour: Colour = Colour.TOWN

    def payload(self) -> list[dict[str, Any]]:
        parts: list[dict[str, Any]] = []
        room = MAX_TEXT
        for block in self.blocks:
            text = "\n".join(filter(None, block))
            if text and room > 1:
                if parts:
                    parts.append({"type": 14, "divider": True, "spacing": 1})
                parts.append({"type": 10, "content": clip(text, room)})
                room -= len(text)
        for row in self.rows:
            items = ([row] if row.options else []) if isinstance(row, Menu) else row
            for start in range(0, len(items), ROW):
                parts.append({"type": 1, "components": [item.payload() for item in items[start : start + ROW]]})
        return [{"type": 17, "accent_color": int(self.colour), "components": parts}]


@dataclass(slots=True)
class Attachment:
    note: str
    name: str
    data: bytes


def small(text: str) -> str:
    return f"-# {text}" if text else ""


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def bar(share: float) -> str:
    """Five cells. Only the whole is full, and only nothing is empty."""
    cells = 5 if share >= 1 else 0 if share <= 0 else max(1, min(4, round(share * 5)))
    return "▰" * cells + "▱" * (5 - cells)


def countdown(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


def page_of(items: Sequence[T], page: int, size: int) -> tuple[Sequence[T], int, int]:
    """The items of a page, its number once it is brought into range, and how many pages there are."""
    pages = max(1, -(-len(items) // size))
    page = min(page, pages - 1)
    return items[page * size : (page + 1) * size], page, pages


def pager(page: int, pages: int, verb: str, *parts: object) -> list[Button]:
    """Both ends wrap round. The arrows' ids differ in a leading zero, since an id must be unique in its message."""
    if pages < 2:
        return []
    return [
        Button("◀", press_id(verb, *parts, f"0{(page - 1) % pages}")),
        Button(f"{page + 1}/{pages}", press_id(verb, *parts, f"00{page}"), disabled=True),
        Button("▶", press_id(verb, *parts, (page + 1) % pages)),
    ]
