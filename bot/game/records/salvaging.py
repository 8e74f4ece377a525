"""Reads a damaged profile, hero or server as far as it can be read."""

import json
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from bot.catalog.faults import KeyPath

R = TypeVar("R")
EVERYTHING = "*"
"""In place of the names of lost fields, when the damage is to the text as a whole."""


def fields_of(saved: bytes) -> dict[str, Any]:
    """Those of a JSON object, with anything that is not valid Unicode replaced. Anything else has none."""
    try:
        value = json.loads(saved.decode(errors="replace"))
        fields = json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def _drop(data: dict[str, Any], path: KeyPath) -> None:
    """Remove as little as possible: one entry of a list or mapping, or else the whole field."""
    name, *inside = path
    holder: Any = data.get(str(name))
    if inside and (isinstance(holder, list) or (isinstance(holder, dict) and inside[0] in holder)):
        del holder[inside[0]]  # type: ignore[arg-type]
    else:
        data.pop(str(name), None)


def without_damage(adapter: TypeAdapter[R], fields: dict[str, Any]) -> tuple[R, list[str]]:
    """A record in which what is damaged has its default, and the names of those fields."""
    lost: list[str] = []
    while True:
        try:
            return adapter.validate_json(json.dumps(fields)), lost or [EVERYTHING]
        except ValidationError as error:
            path = error.errors()[0]["loc"]
        if not path:
            return adapter.validate_python({}), [EVERYTHING]
        _drop(fields, path)
        if path[0] not in lost:
            lost.append(str(path[0]))
