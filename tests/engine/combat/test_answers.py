"""What a hero can do about a blow, and how a battle ends once it is decided."""

from dataclasses import replace

import pytest

from bot.engine.combat.forecast import forecast
from bot.engine.mechanics import statuses
from bot.engine.model.events import Fled, Healed, Hurt
from bot.engine.model.inputs import IllegalMove, Input
from bot.lab.edits import edited
from tests.engine.rig import STRIKE, WAIT, Fight, hero, with_dummies

WARNED = {"wait": WAIT, "smash": {**STRIKE, "warn": 2, "weight": 0}}


@pytest.fixture(scope="module")
def pack(catalog):
    return with_dummies(
        catalog.pack,
        chief={"moves": {"wait": WAIT}, "rank": "elite"},
        king={"moves": {"wait": WAIT}, "rank": "boss"},
        minion={"moves": {"strike": STRIKE}, "follower": True},
        taker_of_turns={"moves": {"strike": STRIKE}, "alternates": True},
        bomber={"moves": WARNED, "rules": [{"move": "smash"}]},
    )


def lost(fight):
    return fight.hero.stats.hp - fight.hero.hp


def test_a_parry_blunts_only_its_targets_blow_and_only_in_this_round(pack):
    fight = Fight(pack, ["brute", "brute"]).round("dawn_strike")
    assert (fight.dealt(by=1), fight.dealt(by=2)) == (20, 100)
    assert fight.round().dealt(by=1) == 100


def test_an_evaded_enemy_misses_and_the_other_does_not(pack):
    fight = Fight(pack, ["brute", "brute"]).round("tumble")
    assert (fight.dealt(by=1), fight.dealt(by=2)) == (0, 100)
    assert (fight.round().dealt(), fight.dealt(by=1)) == (105, 100)


def test_a_move_that_is_put_off_comes_in_the_next_round_and_so_do_its_warnings(pack):
    fight = Fight(pack, ["bomber"])
    assert fight.round("ice_lance").enemy.warnings == {"smash": 4}
    assert fight.enemy.intent.move == "wait"
    assert not lost(fight.rounds(2))
    assert not lost(fight.round("ice_lance"))
    assert lost(fight.round()) == 100


def test_a_fuse_deals_its_damage_once_as_the_next_round_closes(pack):
    fight = Fight(pack).round("thunderbolt")
    struck = fight.dealt()
    ticks = [[hurt.amount for hurt in fight.saw(Hurt)]]
    ticks += [[hurt.amount for hurt in fight.round("guard").saw(Hurt)] for _ in range(2)]
    assert ticks == [[], [round(struck * pack.skills["thunderbolt"].effects[1].power / 10_000)], []]


def test_a_second_fuse_does_not_put_the_first_off(pack):
    fight = Fight(pack).round("thunderbolt")
    ticks = [len(fight.round(choice).saw(Hurt)) for choice in ("thunderbolt", "guard", "guard")]
    assert ticks == [1, 1, 0]


def test_a_skill_can_cost_beats(pack):
    fight = Fight(pack, ["brute"]).rounds(2)
    with pytest.raises(IllegalMove, match="no_beats"):
        fight.round("mighty_boom")
    mp = fight.round().hero.mp
    assert (fight.round("mighty_boom").hero.drum, fight.dealt(by=1)) == (1, 0)
    assert fight.hero.mp >= mp


def test_a_kill_with_power_shot_gives_mp_back(pack):
    missed, killed = (Fight(pack, ["post"] * 2).wound(share).round("power_shot") for share in (1, 0.0001))
    assert killed.hero.mp == missed.hero.mp + 2


def test_enemies_that_alternate_take_turns_until_one_stands_alone(pack):
    fight = Fight(pack, ["taker_of_turns"] * 2)
    assert [(fight.round().dealt(by=1), fight.dealt(by=2)) for _ in range(2)] == [(0, 100), (100, 0)]
    fight.wound(0.0001).round()
    assert [fight.round().dealt(by=2) for _ in range(2)] == [100, 100]


@pytest.mark.parametrize("enemies", [["chief", "brute"], ["post", "minion"]])
def test_followers_flee_before_they_strike_when_their_leader_falls(pack, enemies):
    fight = Fight(pack, enemies).wound(0.0001)
    assert forecast(fight.context, Input(0, "attack"), 1).result.ending == "won"
    assert fight.round().saw(Fled) == [Fled(2)]
    assert (fight.field.outcome, lost(fight)) == ("won", 0)


@pytest.mark.parametrize("enemies", [["post", "brute"], ["minion", "minion"]])
def test_equals_fight_on(pack, enemies):
    assert Fight(pack, enemies).wound(0.0001).round().field.outcome is None


@pytest.mark.parametrize(
    ("enemy", "hp", "own_hp", "flees"),
    [
        ("brute", 150, 1000, True),
        ("chief", 150, 1000, True),
        ("brute", 200, 1000, False),
        ("brute", 150, 190, False),
        ("king", 150, 1000, False),
    ],
)
def test_a_last_enemy_flees_when_nearly_dead_unless_it_still_matters(pack, enemy, hp, own_hp, flees):
    fight = Fight(pack, [enemy])
    fight.enemy.hp = hp
    fight.hero.hp = own_hp
    assert (forecast(fight.context, Input(0, "attack"), 1).result.ending == "won") == flees
    assert bool(fight.round().saw(Fled)) == flees == (fight.field.outcome == "won")


@pytest.mark.parametrize(("hp", "flee"), [(10, True), (300, False)])
def test_equals_flee_together(pack, hp, flee):
    fight = Fight(pack, ["brute", "brute"])
    for enemy in fight.enemies:
        enemy.hp = hp
    assert len(fight.round("guard").saw(Fled)) == 2 * flee


@pytest.mark.parametrize(("health", "flees"), [(0.24, True), (0.26, False)])
def test_a_follower_flees_when_badly_hurt_but_only_after_its_blow(pack, health, flees):
    fight = Fight(pack, ["chief", "brute"])
    fight.enemies[1].hp = round(fight.enemies[1].stats.hp * health)
    assert bool(fight.round().saw(Fled)) == flees
    assert fight.dealt(by=2) > 0
    assert fight.field.outcome is None


def test_regeneration_and_drain_stop_at_par_but_a_skill_still_heals(pack):
    pack = edited(pack, {("statuses", "empowered", "mods"): replace(pack.statuses["empowered"].mods, lifesteal=1000)})
    fight = Fight(pack, heroes=[hero()])
    fight.hero.hp = 100
    statuses.give(fight.context, fight.hero, fight.hero, "regrowth", amount=5)
    statuses.give(fight.context, fight.hero, fight.hero, "empowered")
    par = pack.rules.minds.intended_rounds["normal"]
    assert [len(fight.round().saw(Healed)) for _ in range(par + 2)] == [2] * par + [0, 0]
    assert fight.round("field_dressing").saw(Healed)


def test_four_heroes_meet_every_blow_of_a_row(pack):
    fight = Fight(pack, ["taker_of_turns"] * 2, [hero()] * 4)
    assert all(enemy.intent for _ in range(2) for enemy in fight.round().enemies)


def test_a_skill_that_works_once_has_one_card_which_does_not_come_back(pack):
    fight = Fight(pack)
    assert (fight.hand.deck + fight.hand.cards).count("field_dressing") == 1
    assert "field_dressing" not in fight.round("field_dressing").hand.spent


@pytest.mark.parametrize(("size", "reached"), [(2, 1), (3, 1), (4, 2)])
def test_in_a_large_party_a_blow_sweeps_on_to_the_next_hero(pack, size, reached):
    fight = Fight(pack, ["brute"], [hero()] * size)
    first = fight.enemy.intent.target
    assert [hit.who for hit in fight.round().hits(by=size)] == [(first + step) % size for step in range(reached)]
