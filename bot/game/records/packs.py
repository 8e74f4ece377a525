"""The content that an activity or a replay began with, as it is stored."""

import json
import re
from decimal import Decimal
from functools import partial

from pydantic import ValidationError

from bot import FORMAT
from bot.catalog.schema.pack import KINDS, Pack
from bot.catalog.schema.rules import Rules
from bot.catalog.schema.values import adapter_of
from bot.game.records.codec import first_cause
from bot.game.records.upgrades import Json, Unreadable, upgraded

# How battles went before each rule came, in today's figures.
_BEFORE_FORMAT_2: dict[str, Json] = {
    "cards": {"round_draw": 0},
    "drum": {"hurry_from": 1, "plain_miss_holds": False},
    "party": {"shrinks_enemies": False},
}
_BEFORE_FORMAT_3: dict[str, Json] = {
    "combat": {
        "hero_pace": 1,
        "sure_hits": False,
        "followers_flee": False,
        "followers_flee_under": 0,
        "flee_within": 0,
        "mending_ends_at_par": False,
    },
    "cards": {"copies_follow_uses": False},
}
_GROUPS_OF_BATTLE = ("combat", "cards", "drum", "minds", "difficulties", "party")
_ROAD_FIGURES_OF_BATTLE = ("hp_per_step", "hone", "hone_mp")
_CONDITION_WITH_EXPONENT = re.compile(r'("\w+\.\w+ [<>=!]+ )([-\d.]+e[-+]\d+)"')


def _write_in(figures: dict[str, Json], rules: Json) -> None:
    for group, values in figures.items():
        rules[group] |= values


def _pack_of_format_1(pack: Json) -> None:
    """Its conditions wrote very large and very small figures with an exponent."""
    _write_in(_BEFORE_FORMAT_2, pack["rules"])
    pack |= json.loads(
        _CONDITION_WITH_EXPONENT.sub(lambda found: f'{found[1]}{Decimal(found[2]):f}"', json.dumps(pack))
    )


def _pack_of_format_2(today: Pack, pack: Json) -> None:
    """Its battles play as they did. Its other rules are today's, since nothing is played on them any more."""
    stored = pack["rules"]
    _write_in(_BEFORE_FORMAT_3, stored)
    for difficulty in stored["difficulties"].values():
        difficulty["switch_drops"] = True
    rules = adapter_of(Rules).dump_python(today.rules, mode="json")
    rules["combat"]["broken_status"] = None
    _write_in({group: stored[group] for group in _GROUPS_OF_BATTLE}, rules)
    rules["expedition"] |= {
        name: value for name, value in stored["expedition"].items() if name in _ROAD_FIGURES_OF_BATTLE
    }
    pack["rules"] = rules
    for kind in KINDS:
        pack.setdefault(kind, {})


def write_pack(pack: Pack) -> str:
    """A pack as it is stored."""
    return f'{{"format":{FORMAT},{pack.to_json()[1:]}'


def read_pack(saved: bytes, today: Pack) -> Pack:
    """A stored pack of any format up to today's. Raises Unreadable."""
    values = upgraded(saved, {1: _pack_of_format_1, 2: partial(_pack_of_format_2, today)})
    try:
        return adapter_of(Pack).validate_json(json.dumps(values), extra="ignore")
    except ValidationError as error:
        raise Unreadable(f"its content: {first_cause(error)}") from error


def renewed(old: Pack, today: Pack) -> Pack:
    """What a game from an earlier release goes on with: today's rules, and its own entries before today's.

    So a mod survives even if its host has deleted it. Today's encounters are left out, or its road would change.
    """
    entries = {kind: today.entries(kind) | old.entries(kind) for kind in KINDS}
    parts: Json = entries | {"rules": today.rules, "encounters": old.encounters}
    return Pack(**parts)
