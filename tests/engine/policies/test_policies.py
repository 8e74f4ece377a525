import pytest

from bot.engine.dice import Dice
from bot.engine.heroes import growth
from bot.engine.luck import Luck, Purpose
from bot.engine.policies.registry import POLICIES
from bot.lab.loadouts import usual_loadout
from tests.engine.rig import Fight, hero, with_dummies

SMASH = {"kind": "attack", "effects": [{"do": "damage", "power": 40_000}]}


def inputs_of(policy, fight, cards, mp=8):
    fight.hand.cards = list(cards)
    fight.hero.hand_size = len(cards)
    fight.hero.mp = mp
    return [move.ref or move.verb for move in POLICIES[policy].turn(fight.context, fight.hero, Dice(1))]


def choice_of(policy, fight, cards, mp=8):
    return inputs_of(policy, fight, cards, mp)[-1]


@pytest.mark.parametrize("policy", ["thumb", "skilled", "planner"])
def test_a_policy_turns_on_another_enemy_whose_blow_a_kill_would_stop(pack, policy):
    fight = Fight(with_dummies(pack, ogre={"smash": SMASH}), ["post", "ogre"], scripted=False)
    fight.enemies[1].hp = 10
    fight.hand.target = 1
    assert inputs_of(policy, fight, []) == ["2", "attack"]


def test_novice_defends_only_against_the_loss_of_a_quarter(pack):
    pack = with_dummies(pack, ogre={"smash": SMASH})
    assert choice_of("novice", Fight(pack, ["ogre"]), ["power_shot"]) == "guard"
    assert choice_of("novice", Fight(pack, ["brute", "brute"]), ["power_shot"]) == "power_shot"


def test_planner_leaves_the_battle_as_it_was_and_knows_no_later_roll(pack):
    class OnlyNow(Luck):
        def dice(self, round, fighter, purpose, detail=0):
            assert round == 1
            assert purpose != Purpose.CARDS
            return super().dice(round, fighter, purpose, detail)

    fight = Fight(pack, ["brute", "post"], scripted=False)
    fight.context.luck = OnlyNow(fight.setup.seed)
    before = repr(fight.context.battle)
    assert POLICIES["planner"].turn(fight.context, fight.hero, Dice(1))
    assert repr(fight.context.battle) == before


def test_thumb_meets_a_heavy_blow_with_a_defence_skill_or_else_a_guard(pack):
    fight = Fight(with_dummies(pack, ogre={"smash": SMASH}), ["ogre"])
    assert choice_of("thumb", fight, ["tumble", "power_shot"]) == "tumble"
    assert choice_of("thumb", fight, ["power_shot"]) == "guard"


def test_thumb_heals_then_drinks_and_otherwise_takes_the_biggest_figure(pack):
    fight = Fight(pack, heroes=[hero(belt=["herb_tonic"])])
    everything = fight.hero.skills
    assert choice_of("thumb", fight, everything) == "power_shot"
    assert choice_of("thumb", fight.wound(0.59, fight.hero), everything) == "field_dressing"
    assert choice_of("thumb", fight, []) == "attack"
    assert choice_of("thumb", fight.wound(0.29, fight.hero), []) == "herb_tonic"


def test_loner_does_not_see_that_an_ally_needs_a_heal(pack):
    fight = Fight(with_dummies(pack, ogre={"smash": SMASH}), ["ogre"], [hero(hp=10**5), hero()])
    fight.wound(0.1, fight.heroes[1])
    fight.enemy.intent.blows.clear()
    assert choice_of("skilled", fight, ["field_dressing"]) == "field_dressing"
    assert choice_of("loner", fight, ["field_dressing"]) == "attack"


def test_loadouts_use_every_skill_that_is_open_and_no_other(pack):
    for kind in pack.classes:
        for level in (1, 8, 28):
            loadouts = [usual_loadout(pack, kind, level, Dice(seed * 7919)) for seed in range(60)]
            known = growth.known_skills(pack, kind, level, growth.realm_at(pack, level))
            assert {key for loadout in loadouts for key in loadout} == set(known)
            assert all(len(set(loadout)) == min(5, len(known)) for loadout in loadouts)
