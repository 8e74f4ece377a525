"""Reads and writes a record that is made of dataclasses."""

import json
from contextlib import suppress
from typing import Generic, Protocol, TypeVar

from pydantic import TypeAdapter, ValidationError

from bot import FORMAT
from bot.catalog.faults import key_of
from bot.game.records.upgrades import Unreadable, Upgrades, upgraded


class Versioned(Protocol):
    """A record that names its format."""

    format: int


R = TypeVar("R", bound=Versioned)


def first_cause(error: ValidationError) -> str:
    """Where a record fails and why, without quoting what it holds."""
    first = error.errors()[0]
    return f"{key_of(first['loc'])}: {first['msg']}".lstrip(": ")


class Codec(Generic[R]):
    """For one kind of record. Unknown fields are skipped, and missing ones get their defaults."""

    def __init__(self, kind: type[R], upgrades: Upgrades) -> None:
        self._adapter = TypeAdapter(kind)
        self._upgrades = upgrades

    def read(self, saved: bytes) -> R:
        """A record of any format up to today's. Raises Unreadable."""
        # Nearly every record is current, and one pass over it says so.
        with suppress(ValidationError):
            record = self._adapter.validate_json(saved)
            if record.format == FORMAT:
                return record
        try:
            return self._adapter.validate_json(json.dumps(upgraded(saved, self._upgrades)))
        except ValidationError as error:
            raise Unreadable(first_cause(error)) from error

    def write(self, record: R) -> bytes:
        """A record in today's format."""
        record.format = FORMAT
        return self._adapter.dump_json(record, exclude_defaults=True)
