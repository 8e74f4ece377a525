"""Crash, and warned moves that can be broken."""

import pytest

from bot.engine.combat.forecast import forecast
from bot.engine.model.events import Broke, Prevented
from bot.engine.model.inputs import IllegalMove, Input
from tests.engine.rig import STRIKE, WAIT, Fight, hero, with_dummies

MISS = 0.999


def facing_bomber(pack, party=1, speed=1, **ways):
    """It has 1,000 HP, and warns in round 1 of a blow in round 3."""
    boom = STRIKE | {"warn": 2, "weight": 0, "breaks": ways}
    bomber = {"hp": 1000, "speed": speed, "moves": {"wait": WAIT, "boom": boom}, "script": [{"move": "boom"}]}
    scale = pack.rules.party.scale[party - 1].hp
    return Fight(with_dummies(pack, bomber=bomber), ["bomber"], [hero()] * party, hp=1 / scale)


def test_a_crash_needs_five_beats_is_sure_is_not_doubled_and_spends_the_drum(pack):
    fight = Fight(pack).rounds(4)
    with pytest.raises(IllegalMove, match="cannot_crash"):
        fight.round("crash")
    assert fight.rounds(2).rolls(MISS).round("crash").dealt() == 6 * 70
    assert fight.hero.drum == 0


def test_a_crash_counts_ten_beats_at_most(pack):
    assert Fight(pack).rounds(14).round("crash").dealt() == 10 * 70


def test_enough_damage_breaks_a_move_and_the_enemy_takes_more_for_a_round(pack):
    fight = facing_bomber(pack, damage=1400).round()
    assert fight.enemy.breaking == {"boom": 70}
    assert fight.round().saw(Broke)
    assert [fight.round().dealt() for _ in range(2)] == [105, 70]


def test_a_broken_enemy_cannot_be_broken_again_for_a_while(pack):
    fight = facing_bomber(pack, damage=100).round()
    assert fight.saw(Broke)
    assert "boom" in fight.enemy.warnings
    assert not fight.round().saw(Broke)


def test_a_heavy_skill_counts_double(pack):
    fight = facing_bomber(pack, damage=9000).round("power_shot")
    assert fight.enemy.breaking == {"boom": 2 * fight.dealt()}


def test_a_named_school_breaks_and_another_does_not(pack):
    fight = facing_bomber(pack, school="fire")
    assert not fight.round().saw(Broke)
    assert fight.round("flame_arrow").saw(Broke)


def test_two_heroes_break_it_only_in_one_round(pack):
    fight = facing_bomber(pack, party=2, heroes=2)
    assert not fight.round("attack", "guard").saw(Broke)
    assert not fight.round("guard", "attack").saw(Broke)
    assert fight.round("attack", "attack").saw(Broke)


def test_a_crash_breaks_a_faster_enemy_in_the_round_in_which_its_move_lands(pack):
    fight = facing_bomber(pack, speed=999).rounds(2)
    fight.hero.drum = 5
    assert fight.round("crash").saw(Prevented)[0].cause == "broken"
    assert fight.hero.hp == 1000


def test_a_move_that_has_landed_is_not_broken_afterwards(pack):
    fight = facing_bomber(pack, speed=999, damage=2000).rounds(3)
    assert fight.hero.hp == 900
    assert not fight.saw(Broke)


def test_hellfire_and_blizzard_cannot_be_broken(pack):
    assert pack.enemies["flame_lord"].moves["hellfire"].breaks is None
    assert pack.enemies["frost_witch"].moves["blizzard"].breaks is None


def test_a_break_is_forecast(pack):
    assert forecast(facing_bomber(pack, damage=500).context, Input(0, "attack"), 1).result.broken == [1]
