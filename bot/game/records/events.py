"""Saves each of the engine's events as its fields and the name of its class."""

from functools import cache
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from bot.engine.model import events
from bot.engine.model.events import Event

_TYPES: dict[str, type[Event]] = {
    name: found for name, found in vars(events).items() if isinstance(found, type) and issubclass(found, Event)
}


@cache
def _adapter(name: str) -> TypeAdapter[Event]:
    return TypeAdapter(_TYPES[name])


def _read(saved: object) -> Event:
    if not isinstance(saved, dict) or str(saved.get("event")) not in _TYPES:
        raise ValueError("not an event that this release knows")
    values = dict(saved)
    return _adapter(values.pop("event")).validate_python(values)


def _write(event: Event) -> dict[str, Any]:
    name = type(event).__name__
    return {"event": name, **_adapter(name).dump_python(event, exclude_defaults=True)}


SavedEvent = Annotated[Event, PlainValidator(_read), PlainSerializer(_write)]
