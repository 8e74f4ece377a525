"""Reads a damaged profile, hero or server as far as it can be read."""

import json
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from bot.catalog.faults import KeyPath

M = TypeVar("M", bound=BaseModel)
EVERYTHING = "*"
"""In place of the names of lost fields, when the damage is to the text as a whole."""


def _parsed(saved: bytes) -> object:
    """The JSON value, with anything that is not valid Unicode replaced. None if it is not JSON."""
    try:
        value = json.loads(saved.decode(errors="replace"))
        return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    except (ValueError, RecursionError):
        return None


def _drop(data: dict[str, Any], path: KeyPath) -> None:
    """Remove as little as possible: one entry of a list or mapping, or else the whole field."""
    name, *inside = path
    holder: Any = data.get(str(name))
    if inside and (isinstance(holder, list) or (isinstance(holder, dict) and inside[0] in holder)):
        del holder[inside[0]]  # type: ignore[arg-type]
    else:
        data.pop(str(name), None)


def salvage(model: type[M], saved: bytes) -> tuple[M, list[str]]:
    """A record, and the fields that were too damaged to keep. Those have their defaults."""
    with suppress(ValidationError):
        return model.model_validate_json(saved), []
    data = _parsed(saved)
    lost: list[str] = []
    while isinstance(data, dict):
        try:
            return model.model_validate_json(json.dumps(data)), lost or [EVERYTHING]
        except ValidationError as error:
            path = error.errors()[0]["loc"]
        if not path:
            break
        _drop(data, path)
        if path[0] not in lost:
            lost.append(str(path[0]))
    return model(), [EVERYTHING]
