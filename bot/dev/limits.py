"""Discord's limits that SimCord lets through."""

from collections.abc import Iterator
from typing import Any

import emoji


def walk(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for component in components:
        yield component
        yield from walk(component.get("components", []))


def broken_limits(components: list[dict[str, Any]]) -> Iterator[str]:
    parts = list(walk(components))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    if len(parts) > 40:
        yield f"{len(parts)} components"
    if (length := sum(len(part.get("content", "")) for part in parts)) > 4_000:
        yield f"{length} characters"
    if len(set(ids)) < len(ids) or any(len(one) > 100 for one in ids):
        yield f"ids that are doubled or too long: {ids}"
    for part in parts:
        options = part.get("options", [])
        if part["type"] == 1 and not 1 <= len(part["components"]) <= 5:
            yield f"a row of {len(part['components'])}"
        if part["type"] == 2 and not 1 <= len(part.get("label") or "") <= 80:
            yield f"the label {part.get('label')!r}"
        if part["type"] == 3 and not 1 <= len({option["value"] for option in options}) == len(options) <= 25:
            yield f"a menu of {len(options)} options, or with doubled ones"
        for holder in (part, *options):
            if holder.get("emoji") and not emoji.is_emoji(holder["emoji"]["name"]):
                yield f"the emoji {holder['emoji']['name']!r}"
