import pytest

from bot.engine.combat import battle
from bot.engine.combat.encounters import opposition_of
from bot.engine.heroes import growth
from bot.engine.model.events import Note
from bot.engine.model.state import Setup
from bot.ui.lineup import FighterNames
from bot.ui.log import log_lines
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
    party = [growth.kit_entrant(pack, "drummer", pack.zones["thornwood"].recommend.easy) for _ in range(2)]
    field = battle.start(pack, Setup(1, party, opposition_of(pack, "goblin_sentry", "easy"))).field
    lineup = FighterNames(Translator(catalog, "en"), field, {0: "Ash", 1: "Birch"})
    events = [Note("acted", 0, "skill:heartbeat"), *(Note("healed", who, amount=amount) for who, amount in heals)]
    assert log_lines(lineup, events) == [f"-# Ash: Heartbeat · {told}"]
