"""Every figure that loads gives a game that keeps the documented rules."""

from dataclasses import replace
from typing import get_type_hints

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pydantic import ValidationError
from pydantic.fields import FieldInfo

from bot.catalog.schema.rules import OFFER_SIZE, Rules
from bot.catalog.schema.values import adapter_of
from bot.engine import expedition
from bot.engine.dice import Dice
from bot.engine.policies.skilled import Skilled
from tests.engine.expedition.test_road import begun

GROUPS = ("combat", "cards", "drum", "minds", "party", "expedition")
MOST_DECISIONS = 20_000


def bounds_of(model):
    """Each whole-number field, with the least and the greatest value that it takes, and those next to them."""
    for name, hint in get_type_hints(model, include_extras=True).items():
        field = FieldInfo.from_annotation(hint)
        if field.annotation is int:
            least = max(getattr(rule, "ge", getattr(rule, "gt", -1) + 1) for rule in field.metadata)
            most = min(getattr(rule, "le", 10**9) for rule in field.metadata)
            yield from ((name, value) for value in sorted({least, least + 1, most}))


EXTREMES = [(group, *bound) for group in GROUPS for bound in bounds_of(get_type_hints(Rules)[group])]


def with_rules(pack, figures):
    """None if the figures do not load."""
    rules = adapter_of(Rules).dump_python(pack.rules)
    for group, name, value in figures:
        rules[group][name] = value
    try:
        return replace(pack, rules=adapter_of(Rules).validate_python(rules))
    except ValidationError:
        return None


def check_the_map(run):
    for lane in range(len(run.map[0])):
        assert "rest" in run.map[-1][max(0, lane - 1) : lane + 2]
    assert all(0 <= lane < len(run.map[0]) for lane in run.lanes)


def check_a_decision(pack, run):
    if run.stage == "pick":
        assert len(set(run.members[0].offer)) == OFFER_SIZE
    if run.stage == "battle":
        field = run.battle.field
        assert field.round <= pack.rules.combat.last_round
        assert all(0 <= fighter.hp <= fighter.stats.hp for fighter in (*field.heroes, *field.enemies))
        assert all(0 <= hero.mp <= hero.stats.mp for hero in field.heroes)


@settings(max_examples=40)
@given(figures=st.lists(st.sampled_from(EXTREMES), min_size=6, max_size=10), seed=st.integers(0, 999))
def test_a_run_ends_and_keeps_its_rules_under_any_figures(pack, figures, seed):
    pack = with_rules(pack, figures)
    assume(pack)
    run = begun(pack, seed, kinds=("ranger", "warden")[: 1 + seed % 2])
    dice = Dice(seed)
    while run.stage != "done":
        assert run.decision < MOST_DECISIONS
        check_a_decision(pack, run)
        for move in Skilled().decide(pack, run, expedition.waiting_for(pack, run)[0], dice):
            expedition.play(pack, run, move)


@pytest.mark.parametrize("steps", [2, 3, 4, 8])
@pytest.mark.parametrize("lanes", range(2, 6))
def test_every_map_starts_on_the_map_and_has_a_rest_within_reach_before_the_boss(pack, lanes, steps):
    pack = with_rules(pack, [("expedition", "lanes", lanes), ("expedition", "steps", steps)])
    for seed in range(20):
        check_the_map(begun(pack, seed))
