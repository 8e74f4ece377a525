"""A Discord message as lines for a terminal, with a number for each thing that can be pressed."""

import re
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from babel.dates import format_timedelta
from discord import ComponentType
from rich.cells import cell_len

from bot.delivery.payload import Component, walk

WIDTH = 64
_INSIDE_THE_FRAME = WIDTH - 4


class Control(NamedTuple):
    """A button, or one option of a menu."""

    message: Any
    component: Component
    value: str | None


def _relative(seconds: float) -> str:
    """As Discord words a moment, such as `in 2 days`."""
    return format_timedelta(timedelta(seconds=round(seconds)), threshold=1.5, add_direction=True, locale="en")


def plain(markdown: str, now: float) -> str:
    """Text without Discord's markup. Small lines are indented."""
    text = re.sub(r"<t:(\d+):R>", lambda found: _relative(int(found[1]) - now), markdown)
    text = re.sub(
        r"<t:(\d+):f>", lambda found: f"{datetime.fromtimestamp(int(found[1]), UTC):%Y-%m-%d %H:%M} UTC", text
    )
    text = re.sub(r"<(/[\w ]+):\d+>", r"\1", text)
    text = re.sub(r"(?m)^-# ", "  ", text)
    text = re.sub(r"(?m)^### ", "", text)
    return re.sub(r"\\(.)|\*|~~|`|\u200b", lambda found: found[1] or "", text)


class PlainMessage:
    """`controls` are in the order of their numbers, from 1."""

    def __init__(self, message: Any, now: float) -> None:
        self.message = message
        self.lines = [plain(message.content, now)] if message.content else []
        self.controls: list[Control] = []
        for component in walk(message.components):
            match ComponentType(component["type"]):
                case ComponentType.text_display:
                    self.lines.append(plain(component["content"], now))
                case ComponentType.media_gallery:
                    self.lines += [f"🖼️ {item['description']}" for item in component["items"]]
                case ComponentType.separator | ComponentType.action_row:
                    self.lines.append("")
                case ComponentType.button:
                    self._add_control(component, component)
                case ComponentType.string_select:
                    self.lines[-1] = f"{component.get('placeholder', '')}:"
                    for option in component["options"]:
                        self._add_control(component, option)

    def _add_control(self, component: Component, option: Component) -> None:
        label = f"({option['label']})"
        if not component.get("disabled"):
            self.controls.append(Control(self.message, component, option.get("value")))
            label = f"[{len(self.controls)}] {option['label']}"
        if option.get("default"):
            label += " ✓"
        if cell_len(f"{self.lines[-1]}  {label}") > _INSIDE_THE_FRAME:
            self.lines.append("")
        self.lines[-1] = f"{self.lines[-1]}  {label}".strip()
