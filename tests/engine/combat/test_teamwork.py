"""Combos, the Anthem, party moves, helping up and the fallen."""

from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

from bot.catalog.loader import load_catalog
from bot.catalog.schema.totems import Totem
from bot.catalog.schema.values import adapter_of
from bot.engine.combat import battle
from bot.engine.combat.forecast import forecast
from bot.engine.heroes import growth
from bot.engine.mechanics import damage, statuses
from bot.engine.model.events import AnthemSounded, Combined, Shared
from bot.engine.model.inputs import IllegalMove, Input
from bot.engine.policies import readings
from bot.lab.edits import edited
from tests.engine.rig import WAIT, Fight, hero, with_dummies

MISS = 0.999


def starting_half(pack, kind):
    (half,) = [key for key in growth.starting_skills(pack, kind) if any(key in pair for pair in pack.combo_of)]
    return half


def pair_against(pack, *effects):
    """A slow enemy does this to the first hero in round 1, and nothing afterwards."""
    once = {"kind": "attack", "aim": "weakest", "effects": effects}
    enemy = {"moves": {"once": once, "wait": WAIT}, "cycle": ["once", *["wait"] * 9]}
    return Fight(with_dummies(pack, foe=enemy), ["foe"], [hero(), hero()])


def with_one_fallen(pack, enemy="post"):
    fight = Fight(pack, [enemy], [hero(), hero()])
    damage.take_off_field(fight.context, fight.heroes[1], "fell")
    return fight


@pytest.mark.parametrize("speeds", [(99, 9), (9, 99)])
@pytest.mark.parametrize("kinds", list(combinations_with_replacement(load_catalog().pack.class_order, 2)), ids="-".join)
def test_every_pair_of_new_heroes_has_a_combo_and_its_forecast_is_true_whoever_acts_first(pack, kinds, speeds):
    party = [replace(hero(speed=speed), kind=kind) for kind, speed in zip(kinds, speeds, strict=True)]
    first, second = (starting_half(pack, kind) for kind in kinds)
    fight = Fight(pack, heroes=party, scripted=False).round(first)
    fight.hands[1].cards[0] = second
    seen = forecast(fight.context, Input(1, "skill", second), 2)
    (combined,) = fight.round(second).saw(Combined)
    assert seen.result.combos == [combined.combo]
    assert -seen.result.changes[2].hp == fight.enemy.stats.hp - fight.enemy.hp


def test_halves_that_miss_or_land_on_different_enemies_do_nothing(pack):
    fight = Fight(pack, ["post", "post"], [hero(), hero()])
    statuses.give(fight.context, fight.enemy, fight.hero, "blinded", rounds=1)
    assert not fight.rolls(*[MISS] * 6).round("flame_arrow", "flame_arrow").saw(Combined)
    assert not fight.switch("target", 3).round("flame_arrow", "flame_arrow").saw(Combined)


def test_a_hero_is_in_one_combo_a_round(pack):
    assert len(Fight(pack, heroes=[hero()] * 3).round(*["flame_arrow"] * 3).saw(Combined)) == 1


def test_the_anthem_takes_every_standing_hero_and_more_than_one(pack):
    assert not Fight(pack).rounds(5).round("crash").saw(AnthemSounded)
    assert not Fight(pack, heroes=[hero()] * 2).rounds(5).round("crash", "attack").saw(AnthemSounded)
    fight = Fight(pack, heroes=[hero()] * 2).rounds(5)
    assert fight.wound(0.5, fight.hero).round("crash", "crash").saw(AnthemSounded)
    assert fight.dealt() == 5 * 70 * 1.5
    assert fight.hero.hp == 500 + pack.rules.drum.anthem_heal // 10
    assert fight.hero.drum == pack.rules.drum.anthem_beats


def test_a_shared_blow_is_split_among_those_who_guard(pack):
    shared = {"do": "damage", "power": 20_000, "shared": True}

    def wounds(*choices):
        fight = pair_against(pack, shared).round(*choices)
        assert bool(fight.saw(Shared)) == ("guard" in choices)
        return [1000 - one.hp for one in fight.heroes]

    whole = wounds("attack", "attack")[0]
    guarded = whole * (1 - pack.rules.combat.guard / 10_000)
    assert wounds("attack", "guard") == pytest.approx([0, guarded], abs=1)
    assert wounds("guard", "guard") == pytest.approx([guarded / 2] * 2, abs=1)


@pytest.mark.parametrize(("choice", "waiting"), [("attack", [0, 1]), ("guard", [1])])
def test_an_allys_hit_breaks_a_hold(pack, choice, waiting):
    fight = pair_against(pack, {"do": "status", "status": "held", "rounds": 3}).round()
    assert battle.waiting_for(fight.context) == [1]
    assert battle.waiting_for(fight.round(choice).context) == waiting


def test_a_taunt_moves_a_mark(pack):
    fight = pair_against(pack, {"do": "status", "status": "hunted", "rounds": 9}).round()
    fight.enemy.cycle = 0
    assert fight.round().enemy.intent.target == 0
    fight.round("attack", "hold_the_line")
    assert ["hunted" in one.statuses for one in fight.heroes] == [False, True]


def test_a_fallen_ally_can_be_helped_up_once_in_a_battle(pack):
    fight = with_one_fallen(pack).round("help_up")
    assert fight.heroes[1].hp == 300
    damage.take_off_field(fight.context, fight.heroes[1], "fell")
    with pytest.raises(IllegalMove, match="nobody_to_help"):
        fight.round("help_up")


def test_the_fallen_lend_a_beat_or_blunt_a_blow_and_nobody_waits_for_them(pack):
    fight = with_one_fallen(pack)
    assert fight.round().hero.drum == 1
    assert fight.switch("attack", "", seat=1).round().hero.drum == 3
    fight = with_one_fallen(pack, "brute")
    fight.enemy.intent.blows[0].target = 0
    blow = fight.enemy.intent.blows[0].rolled
    assert 1000 - fight.switch("guard", "", seat=1).round().hero.hp == pytest.approx(0.75 * blow, abs=1)


def test_nothing_that_the_fallen_blunt_is_left_over_for_a_later_round(pack):
    fight = with_one_fallen(pack, "brute")
    fight.enemy.intent.blows[0].target = 0
    fight.switch("guard", "", seat=1).round("guard")
    assert (fight.hero.armour, fight.enemy.blunted) == (0, 0)
    assert fight.hero.hp < 1000


def test_a_duellist_sees_nothing_of_a_partners_choice(pack):
    fight = Fight(pack, [], [hero(), hero(), hero(side=1), hero(side=1)]).round("flame_arrow")
    assert battle.ally_plans(fight.context, fight.heroes[1]) == []


def test_an_anthem_cannot_sound_in_every_round(pack):
    trigger = {"at": "crash", "effects": [{"do": "beats", "count": 2}]}
    overture = adapter_of(Totem).validate_python({"name": "Encore", "icon": "🧿", "triggers": [trigger]})
    pack = edited(with_dummies(pack), {("totems",): {"encore": overture}})
    fight = Fight(pack, heroes=[replace(hero(), totems=["encore"])] * 2)
    for fighter in fight.heroes:
        fighter.drum = 5
    assert [fighter.drum for fighter in fight.round("crash", "crash").heroes] == [4, 4]


def test_a_policy_that_reads_the_board_counts_a_combo_whoever_acts_first(pack):
    def gain_from_the_combo(*speeds):
        fight = Fight(pack, heroes=[hero(speed=speed) for speed in speeds])
        half = Input(1, "skill", "flame_arrow")
        alone = readings.read(fight.context, fight.heroes[1], half, 2).dealt
        fight.round("flame_arrow")
        return readings.read(fight.context, fight.heroes[1], half, 2).dealt - alone

    both_strikes = 2 * 70
    assert gain_from_the_combo(10, 30) >= both_strikes
    assert gain_from_the_combo(30, 10) >= both_strikes
