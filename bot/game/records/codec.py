"""Reads and writes any stored record, through the upgrades of its kind."""

import json
from contextlib import suppress
from typing import Generic, Protocol, TypeVar

from pydantic import TypeAdapter, ValidationError

from bot import FORMAT
from bot.catalog.faults import key_of
from bot.game.records import salvaging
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
    """For one kind of record. Missing fields get their defaults, which a sparse record does not write."""

    def __init__(self, kind: type[R], upgrades: Upgrades, is_sparse: bool = False) -> None:
        self._adapter = TypeAdapter(kind)
        self._upgrades = upgrades
        self._is_sparse = is_sparse

    def read(self, saved: bytes) -> R:
        """A record of any format up to today's. It names the one that it was in. Raises Unreadable."""
        # Nearly every record is current, and one pass over it says so.
        with suppress(ValidationError):
            record = self._adapter.validate_json(saved)
            if record.format == FORMAT:
                return record
        try:
            return self._adapter.validate_json(json.dumps(upgraded(saved, self._upgrades)))
        except ValidationError as error:
            raise Unreadable(first_cause(error)) from error

    def salvage(self, saved: bytes) -> tuple[R, list[str]]:
        """As much of a record as can be read, and the fields that were too damaged to keep.

        It is for a kind whose fields all have defaults.
        """
        with suppress(Unreadable):
            return self.read(saved), []
        fields = salvaging.fields_of(saved)
        with suppress(Unreadable):
            fields = upgraded(json.dumps(fields).encode(), self._upgrades)
        return salvaging.without_damage(self._adapter, fields)

    def write(self, record: R) -> bytes:
        """A record in today's format."""
        record.format = FORMAT
        return self._adapter.dump_json(record, exclude_defaults=self._is_sparse)
