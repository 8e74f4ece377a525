"""A Discord message as lines for a terminal, with a number for each thing that can be pressed."""

import re
import time
from typing import Any, NamedTuple

from discord import ComponentType
from rich.cells import cell_len

from bot.delivery.payload import Component
from bot.dev.limits import walk

WIDTH = 64
_INSIDE_THE_FRAME = WIDTH - 4


class Control(NamedTuple):
    """A button, or one option of a menu."""

    message: Any
    component: Component
    value: str | None


def plain(markdown: str) -> str:
    """Text without Discord's markup. Small lines are indented."""
    text = re.sub(r"<t:(\d+):\w>", lambda found: f"({int(found[1]) - time.time():+.0f} s)", markdown)
    text = re.sub(r"<(/[\w ]+):\d+>", r"\1", text)
    text = re.sub(r"(?m)^-# ", "  ", text)
    text = re.sub(r"(?m)^### ", "", text)
    return re.sub(r"\\(.)|\*|~~|`|\u200b", lambda found: found[1] or "", text)


class PlainMessage:
    """`controls` are in the order of their numbers, from 1."""

    def __init__(self, message: Any) -> None:
        self.message = message
        self.lines = [plain(message.content)] if message.content else []
        self.controls: list[Control] = []
        for component in walk(message.components):
            match ComponentType(component["type"]):
                case ComponentType.text_display:
                    self.lines.append(plain(component["content"]))
                case ComponentType.separator | ComponentType.action_row:
                    self.lines.append("")
                case ComponentType.button:
                    self._add_control(component, component)
                case ComponentType.string_select:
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
