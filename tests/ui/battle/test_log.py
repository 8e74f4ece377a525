from dataclasses import fields, is_dataclass

import pytest

from bot.catalog.schema.world import Kit
from bot.engine.combat import battle
from bot.engine.combat.encounters import opposition_of
from bot.engine.heroes import kits
from bot.engine.model import events as event_types
from bot.engine.model.events import Acted, Healed
from bot.engine.model.setup import Opposition, Setup
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.battle.log import log_lines
from bot.ui.translator import Translator


@pytest.mark.parametrize(
    ("heals", "told"),
    [
        ([(0, 320), (0, 120)], "💚440"),
        ([(0, 120), (0, 120)], "💚240"),
        ([(0, 100), (1, 100)], "Ash, Birch 💚100"),
        ([(0, 100), (1, 100), (1, 50)], "💚100 · Birch 💚150"),
    ],
)
def test_a_line_adds_up_what_one_fighter_gained(catalog, pack, heals, told):
    party = [kits.kit_entrant(pack, "drummer", pack.zones["thornwood"].recommend.easy) for _ in range(2)]
    field = battle.start(pack, Setup(1, party, opposition_of(pack, "goblin_sentry", "easy"))).field
    lineup = FighterNames(Translator(catalog, "en"), field, {0: "Ash", 1: "Birch"})
    events = [Acted(0, "skill", 2, "heartbeat"), *(Healed(who, 0, amount) for who, amount in heals)]
    assert log_lines(lineup, events) == [f"-# Ash: Heartbeat · {told}"]


SAMPLE_FIELDS = {
    "who": 1,
    "by": 0,
    "source": "statuses.burn",
    "status": "burn",
    "cause": "thorns",
    "school": "fire",
    "skill": "heartbeat",
    "outcome": "won",
    "move": "firestorm",
    "combo": "crossfire",
}
UNTOLD = {"Event", "FighterEvent", "CausedEvent", "RoundOpened", "BattleEnded", "Warned"}
EVENT_TYPES = [found for found in vars(event_types).values() if is_dataclass(found) and found.__name__ not in UNTOLD]


@pytest.mark.parametrize("kind", EVENT_TYPES)
@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_every_kind_of_event_is_told(catalog, pack, kind, language):
    hero = kits.kit_entrant(pack, "drummer", Kit(level=1))
    field = battle.start(pack, Setup(1, [hero], Opposition(["flame_lord"]))).field
    values = SAMPLE_FIELDS | {"counter": next(iter(pack.counters)), "verb": "move", "ref": "hellfire"}
    event = kind(**{one.name: values.get(one.name, True if one.type in (bool, "bool") else 1) for one in fields(kind)})
    (line,) = log_lines(FighterNames(Translator(catalog, language), field, {0: "Ash"}), [event])
    assert "{" not in line
