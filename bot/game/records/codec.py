"""Reads and writes a record that is made of dataclasses, and keeps the fields that this release does not know."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass
from typing import Any, Generic, Protocol, TypeVar

from pydantic import TypeAdapter, ValidationError

from bot import FORMAT
from bot.catalog.faults import key_of
from bot.game.records.upgrades import Json, Unreadable, Upgrades, upgraded


class Versioned(Protocol):
    """A record that names its format."""

    format: int


R = TypeVar("R", bound=Versioned)
UnknownFields = list[tuple[object, Json]]
"""Parts of a record, each with the fields that it was saved with and has no place for.

They go by the part's identity, so they follow it when a list changes, and end with it.
"""


def _parts(part: Any, saved: Any) -> Iterator[tuple[Any, Json]]:
    """Each dataclass in `part`, at any depth, with the JSON object that stands for it in `saved`."""
    inside: Iterable[tuple[Any, Any]] = ()
    if is_dataclass(part) and isinstance(saved, dict):
        yield part, saved
        inside = [(getattr(part, one.name), saved.get(one.name)) for one in fields(part)]
    elif isinstance(part, dict) and isinstance(saved, dict):
        inside = [(value, saved.get(str(key))) for key, value in part.items()]
    elif isinstance(part, list | tuple) and isinstance(saved, list):
        inside = zip(part, saved, strict=False)
    for inner, saved_inner in inside:
        yield from _parts(inner, saved_inner)


def _unknown_fields(record: object, saved: Json) -> UnknownFields:
    unknown: UnknownFields = []
    for part, values in _parts(record, saved):
        known = {one.name for one in fields(part)}
        if rest := {name: value for name, value in values.items() if name not in known}:
            unknown.append((part, rest))
    return unknown


def first_cause(error: ValidationError) -> str:
    """Where a record fails and why, without quoting what it holds."""
    first = error.errors()[0]
    return f"{key_of(first['loc'])}: {first['msg']}".lstrip(": ")


class Codec(Generic[R]):
    """For one kind of record."""

    def __init__(self, kind: type[R], upgrades: Upgrades) -> None:
        self._adapter = TypeAdapter(kind)
        self._upgrades = upgrades

    def read(self, saved: bytes) -> tuple[R, UnknownFields]:
        """A record of any format up to today's. Raises Unreadable."""
        # Nearly every record is current and has no unknown field, and one pass over it says so.
        with suppress(ValidationError):
            record = self._adapter.validate_json(saved, extra="forbid", context="forbid")
            if record.format == FORMAT:
                return record, []
        values = upgraded(saved, self._upgrades)
        try:
            record = self._adapter.validate_json(json.dumps(values))
        except ValidationError as error:
            raise Unreadable(first_cause(error)) from error
        return record, _unknown_fields(record, values)

    def write(self, record: R, unknown: UnknownFields | None = None) -> bytes:
        """A record in today's format."""
        record.format = FORMAT
        if not unknown:
            return self._adapter.dump_json(record, exclude_defaults=True)
        values = self._adapter.dump_python(record, mode="json")
        by_identity = {id(part): rest for part, rest in unknown}
        for part, saved in _parts(record, values):
            saved.update(by_identity.get(id(part), {}))
        return json.dumps(values, ensure_ascii=False, separators=(",", ":")).encode()
