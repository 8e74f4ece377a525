import pytest

from bot.engine.mechanics import statuses
from bot.engine.model.events import DrumDropped, DrumRolled, Hurried, Immune
from bot.lab.edits import edited
from tests.engine.rig import WAIT, Fight, hero, verbs_of, with_dummies, with_skill

MISS = 0.99


def test_the_fifth_beat_and_all_later_ones_double_a_14_strike_to_28(pack):
    fight = Fight(pack, heroes=[hero(attack=20)])
    rounds = [(fight.round().dealt(), bool(fight.saw(DrumRolled))) for _ in range(10)]
    assert rounds == [(14, False)] * 4 + [(28, True)] + [(28, False)] * 4 + [(28, True)]


def test_an_action_adds_one_beat_however_many_projectiles_it_has(pack):
    fight = Fight(pack, ["post", "post"], [hero(picks=["multishot", "volley", "daggers"])]).round()
    assert fight.hero.drum == 1
    assert len(fight.hits()) == 2
    assert sum(hit.hits for hit in fight.hits()) == 12


@pytest.mark.parametrize("choice", ["attack", "flame_arrow"])
def test_a_host_can_let_every_strike_miss_and_a_plain_miss_hold_the_count(pack, choice):
    pack = edited(pack, {("rules", "combat", "sure_hits"): False, ("rules", "drum", "plain_miss_holds"): True})
    fight = Fight(pack).rounds(6).rolls(MISS).round(choice)
    assert fight.hero.drum == 6
    statuses.give(fight.context, fight.enemy, fight.hero, "blinded", rounds=2)
    assert fight.rolls(MISS).round(choice).hero.drum == 0


def test_hurry_does_not_pay_for_a_count_under_three(pack):
    fight = Fight(pack).rounds(2).switch("hurry", 1).round("guard")
    assert not fight.saw(Hurried)
    assert fight.hero.drum == 0


@pytest.mark.parametrize("choice", ["guard", "field_dressing", "wild_swing"])
def test_a_round_without_a_landed_hit_drops_the_count_to_zero(pack, choice):
    fight = Fight(pack).rounds(6).rolls(MISS).round(choice)
    assert fight.hero.drum == 0
    assert fight.saw(DrumDropped)[0].count == 6 == fight.hero.tally.drum


@pytest.mark.parametrize("difficulty", ["easy", "normal"])
def test_a_new_target_is_free_below_hard(pack, difficulty):
    assert Fight(pack, ["post"] * 2, difficulty=difficulty).rounds(5).switch("target", 2).round().hero.drum == 6


@pytest.mark.parametrize("setup", [{"difficulty": "hard"}, {"omens": ["cold_ashes"]}])
def test_on_hard_and_under_omens_a_new_target_drops_the_count_while_the_last_one_lives(pack, setup):
    fight = Fight(pack, ["post"] * 3, **setup).rounds(5).switch("target", 2)
    assert fight.hero.drum == 5
    assert fight.round().dealt() == 70
    assert fight.hero.drum == 1
    fight.enemies[1].hp = 1
    assert fight.rounds(2).hero.drum == 3


def test_the_count_ends_with_the_battle(pack):
    assert Fight(pack).rounds(3).wound(0.0001).round().hero.drum == 0


@pytest.mark.parametrize("roll", [0.5, MISS])
def test_a_guard_against_a_blow_holds_the_count(pack, roll):
    assert Fight(pack, ["brute"]).rounds(3).rolls(roll).round("guard").hero.drum == 3


def test_being_frozen_holds_the_count(pack):
    freeze = {"kind": "attack", "effects": [{"do": "status", "status": "frozen", "rounds": 1}]}
    fight = Fight(with_dummies(pack, icer={"freeze": freeze}), ["icer"]).round()
    assert verbs_of(fight.hero) == ["attack", "wait"]
    assert fight.hero.drum == 1


def test_hitting_an_invulnerable_enemy_holds_the_count(pack):
    ward = {
        "at": "round_end",
        "when": "battle.round == 2",
        "effects": [{"do": "status", "to": "self", "status": "invulnerable"}],
    }
    fight = Fight(with_dummies(pack, ghost={"triggers": [ward], "moves": {"wait": WAIT}}), ["ghost"]).rounds(4)
    assert fight.hero.drum == 2
    assert fight.saw(Immune)
    assert not fight.dealt()


def test_hurry_spends_more_mp_each_time_on_a_sure_jab_and_without_it_the_count_drops(pack):
    fight = Fight(pack).rounds(2).switch("hurry", 1)
    first = pack.rules.drum.hurry_cost
    assert not fight.round().saw(Hurried)
    for cost in range(first, first + 3):
        fight.hero.mp = cost
        fight.round("guard")
        assert fight.saw(Hurried)[0].cost == cost
        assert fight.dealt() > 0
        assert fight.hero.drum == 3
        assert fight.hero.mp == pack.rules.cards.mp_regen
    fight.hero.mp = first + 2
    assert fight.round("guard").saw(DrumDropped)[0].cause == "no_mp"


def test_a_skill_can_add_beats_and_a_guard_keeps_a_hush_off(pack):
    assert (
        Fight(with_skill(pack, {"do": "strike", "power": 10_000}, {"do": "beats", "count": 2})).round("trick").hero.drum
        == 3
    )
    hush = {"kind": "attack", "effects": [{"do": "damage", "flat": 1}, {"do": "hush"}]}
    fight = Fight(with_dummies(pack, usher={"hush": hush}), ["usher"])
    fight.hero.drum = 7
    assert fight.round("guard").hero.drum == 7
    assert fight.round().hero.drum == 0
