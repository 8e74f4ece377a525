"""Discord's limits that SimCord lets through."""

from collections.abc import Iterator

from discord import ComponentType

from bot.catalog.schema.values import is_whole_emoji
from bot.delivery.payload import Component, walk
from bot.ui.screen import MAX_ID, MAX_OPTIONS, MAX_TEXT


def _broken_by(component: Component) -> Iterator[str]:
    kind = ComponentType(component["type"])
    options = component.get("options", [])
    if kind is ComponentType.action_row and not 1 <= len(component["components"]) <= 5:
        yield f"a row of {len(component['components'])}"
    if kind is ComponentType.button and not 1 <= len(component.get("label") or "") <= 80:
        yield f"the label {component.get('label')!r}"
    values = {option["value"] for option in options}
    if kind is ComponentType.string_select and not 1 <= len(values) == len(options) <= MAX_OPTIONS:
        yield f"a menu of {len(options)} options, or with doubled ones"
    for holder in (component, *options):
        if holder.get("emoji") and not is_whole_emoji(holder["emoji"]["name"]):
            yield f"the emoji {holder['emoji']['name']!r}"


def broken_limits(components: list[Component]) -> Iterator[str]:
    """Each thing in a message that Discord would refuse."""
    parts = list(walk(components))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    length = sum(len(part.get("content", "")) for part in parts)
    if len(parts) > 40:
        yield f"{len(parts)} components"
    if length > MAX_TEXT:
        yield f"{length} characters"
    if len(set(ids)) < len(ids) or any(len(custom_id) > MAX_ID for custom_id in ids):
        yield f"ids that are doubled or too long: {ids}"
    for part in parts:
        yield from _broken_by(part)
