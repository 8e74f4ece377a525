"""A screen as Discord's Components V2.

The JSON is built directly, since building discord.py's own items would cost more than the rest of a press.
"""

from collections.abc import Iterator
from typing import Any

from discord import ButtonStyle, ComponentType, SeparatorSpacing

from bot.ui.markup import clip
from bot.ui.screen import MAX_ID, MAX_OPTIONS, MAX_TEXT, Button, Menu, Option, Picture, Row, Screen, Style

Component = dict[str, Any]
TWIN_MARK = "~"
"""A control whose id an earlier one has gets its number and this before the id, since Discord wants each unique."""
PICTURE_NAME = "wardrum.webp"
_MOST_COMPONENTS = 40
_MOST_TEXT_BYTES = 8_000
"""Discord counts characters, but is reported to fail on some 10,000 bytes, which a Chinese screen can reach."""
_LEAST_ROOM = 8
_BUTTONS_IN_A_ROW = 5
_LONGEST_LABEL = 80
_LONGEST_OPTION = 100
_LONGEST_PROMPT = 150
_LONGEST_ALT = 1_024
_STYLES = {
    Style.MAIN: ButtonStyle.primary,
    Style.PLAIN: ButtonStyle.secondary,
    Style.GO: ButtonStyle.success,
    Style.DANGER: ButtonStyle.danger,
}


class BadScreen(Exception):
    """A screen that Discord would refuse, or has refused."""


def walk(components: list[Component]) -> Iterator[Component]:
    """Every component of a message, nested ones included."""
    for component in components:
        yield component
        yield from walk(component.get("components", []))


def _button(button: Button) -> Component:
    component: Component = {
        "type": ComponentType.button.value,
        "style": _STYLES[button.style].value,
        "label": clip(button.label, _LONGEST_LABEL),
        "custom_id": button.id,
    }
    if button.icon:
        component["emoji"] = {"name": button.icon}
    if button.disabled:
        component["disabled"] = True
    return component


def _option(option: Option) -> Component:
    component: Component = {
        "label": clip(option.label, _LONGEST_OPTION),
        "value": option.value,
        "default": option.chosen,
    }
    if option.note:
        component["description"] = clip(option.note, _LONGEST_OPTION)
    if option.icon:
        component["emoji"] = {"name": option.icon}
    return component


def _menu(menu: Menu) -> Component:
    if len({option.value for option in menu.options[:MAX_OPTIONS]}) < len(menu.options):
        raise BadScreen(f"the menu '{menu.id}' has over {MAX_OPTIONS} options, or two with one value")
    options = [_option(option) for option in menu.options]
    return {
        "type": ComponentType.string_select.value,
        "custom_id": menu.id,
        "placeholder": clip(menu.prompt, _LONGEST_PROMPT),
        "options": options,
        "min_values": min(menu.least, len(options)),
        "max_values": min(menu.most, len(options)),
    }


def _action_rows(row: Row) -> Iterator[Component]:
    if isinstance(row, Menu):
        if row.options:
            yield {"type": ComponentType.action_row.value, "components": [_menu(row)]}
        return
    controls = [_button(button) for button in row]
    for start in range(0, len(controls), _BUTTONS_IN_A_ROW):
        yield {"type": ComponentType.action_row.value, "components": controls[start : start + _BUTTONS_IN_A_ROW]}


def _clip_bytes(text: str, limit: int) -> str:
    encoded = text.encode()
    if len(encoded) <= limit:
        return text
    return clip(text, len(encoded[: limit - len("…".encode())].decode(errors="ignore")) + 1)


def _texts(blocks: list[list[str]]) -> list[Component]:
    components: list[Component] = []
    room = MAX_TEXT
    bytes_left = _MOST_TEXT_BYTES
    for block in blocks:
        text = "\n".join(filter(None, block))
        if not text or min(room, bytes_left) < _LEAST_ROOM:
            continue
        if components:
            components.append(
                {"type": ComponentType.separator.value, "divider": True, "spacing": SeparatorSpacing.small.value}
            )
        content = _clip_bytes(clip(text, room), bytes_left)
        components.append({"type": ComponentType.text_display.value, "content": content})
        room -= len(text)
        bytes_left -= len(text.encode())
    return components


def _gallery(picture: Picture) -> Component:
    item = {"media": {"url": f"attachment://{PICTURE_NAME}"}, "description": clip(picture.alt, _LONGEST_ALT)}
    return {"type": ComponentType.media_gallery.value, "items": [item]}


def _body(screen: Screen) -> list[Component]:
    if screen.picture is None:
        return _texts(screen.blocks)
    blocks = [[line for line in block if line not in screen.picture.stands_for] for block in screen.blocks]
    return [_gallery(screen.picture), *_texts(blocks)]


def _make_ids_unique(controls: list[Component]) -> None:
    seen = set()
    for number, control in enumerate(controls):
        if control["custom_id"] in seen:
            control["custom_id"] = f"{number}{TWIN_MARK}{control['custom_id']}"
        seen.add(control["custom_id"])
        if len(control["custom_id"]) > MAX_ID:
            raise BadScreen(f"the id '{control['custom_id'][:20]}…' is too long")


def payload_of(screen: Screen) -> list[Component]:
    """A message's components, with its words cut to Discord's limits. Raises BadScreen if it cannot be made to fit."""
    components = _body(screen)
    for row in screen.rows:
        components += _action_rows(row)
    parts = list(walk(components))
    if not 0 < len(parts) < _MOST_COMPONENTS:
        raise BadScreen(f"a screen of {len(parts)} components")
    _make_ids_unique([part for part in parts if "custom_id" in part])
    return [{"type": ComponentType.container.value, "accent_color": int(screen.colour), "components": components}]
