"""Reads the content that an activity or a replay began with."""

import json

from pydantic import ValidationError

from bot.catalog.schema.pack import Pack
from bot.game.records.codec import first_cause
from bot.game.records.upgrades import PACK_UPGRADES, Unreadable, upgraded


def read_pack(saved: bytes) -> Pack:
    """A stored pack of any format up to today's. Raises Unreadable.

    A stored pack is never written again, so the fields that this release does not know stay in it.
    """
    try:
        return Pack.model_validate_json(json.dumps(upgraded(saved, PACK_UPGRADES)), extra="ignore")
    except ValidationError as error:
        raise Unreadable(f"its content: {first_cause(error)}") from error
