"""A screen as Discord's Components V2.

The JSON is built directly, since building discord.py's own items would cost more than the rest of a press.
"""

from collections.abc import Iterator
from typing import Any

from discord import ButtonStyle, ComponentType, SeparatorSpacing

from bot.ui.markup import clip
from bot.ui.screen import MAX_OPTIONS, MAX_TEXT, Button, Menu, Option, Row, Screen, Style

Component = dict[str, Any]
_BUTTONS_IN_A_ROW = 5
_LONGEST_LABEL = 80
_LONGEST_OPTION = 100
_LONGEST_PROMPT = 150
_STYLES = {
    Style.MAIN: ButtonStyle.primary,
    Style.PLAIN: ButtonStyle.secondary,
    Style.GO: ButtonStyle.success,
    Style.DANGER: ButtonStyle.danger,
}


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
    options = [_option(option) for option in menu.options[:MAX_OPTIONS]]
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


def _texts(blocks: list[list[str]]) -> list[Component]:
    components: list[Component] = []
    room = MAX_TEXT
    for block in blocks:
        text = "\n".join(filter(None, block))
        if not text or room < 2:
            continue
        if components:
            components.append(
                {"type": ComponentType.separator.value, "divider": True, "spacing": SeparatorSpacing.small.value}
            )
        components.append({"type": ComponentType.text_display.value, "content": clip(text, room)})
        room -= len(text)
    return components


def payload_of(screen: Screen) -> list[Component]:
    """A message's components, cut to Discord's limits."""
    components = _texts(screen.blocks)
    for row in screen.rows:
        components += _action_rows(row)
    return [{"type": ComponentType.container.value, "accent_color": int(screen.colour), "components": components}]
