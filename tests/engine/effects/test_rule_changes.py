"""The parts of the content language that upgrades, totems and omens change rules with."""

from dataclasses import replace

import pytest

from bot.catalog.schema.totems import Curse, Totem
from bot.catalog.schema.values import adapter_of
from bot.engine.combat.postmortem import greatest_costs
from bot.engine.model.events import DrumDropped, Triggered
from bot.lab.edits import edited
from tests.engine.rig import STRIKE, WAIT, Fight, hero, power_of, with_dummies

WINDS_UP = {"wait": WAIT, "smash": {**STRIKE, "warn": 1, "weight": 0, "breaks": {"damage": 10}}}
BOMBER = {"moves": WINDS_UP, "script": [{"move": "smash", "once": True}]}


def bearing(pack, enemies=("post",), holder=None, **fields):
    totems = {"charm": adapter_of(Totem).validate_python({"name": "Charm", "icon": "🧿", **fields})}
    pack = edited(with_dummies(pack, bomber=BOMBER), {("totems",): totems})
    return Fight(pack, enemies, [replace(holder or hero(), totems=["charm"])])


def armour_at(moment, **more):
    return [{"at": moment, "effects": [{"do": "armour", "flat": 7}], **more}]


@pytest.mark.parametrize("verb", ["attack", "guard", "crash"])
def test_a_free_action_sets_off_its_own_moment_and_no_other(pack, verb):
    for played in ("attack", "guard", "crash", "flame_arrow"):
        fight = bearing(pack, triggers=armour_at(verb))
        fight.hero.drum = 5
        assert fight.round(played).hero.armour == (7 if played == verb else 0)


def test_a_miss_a_potion_a_dropped_drum_and_a_break_are_moments(pack):
    assert bearing(pack, triggers=armour_at("miss"), mods={"hit": -100}).rolls(0.999).round().hero.armour == 7
    drinker = hero(belt=["herb_tonic"])
    assert bearing(pack, holder=drinker, triggers=armour_at("potion")).switch("item", "herb_tonic").hero.armour == 7
    assert bearing(pack, triggers=armour_at("drop")).round().round("guard").hero.armour == 7
    assert bearing(pack, ["bomber"], triggers=armour_at("break")).round("flame_arrow").hero.armour == 7


def test_a_trigger_can_fire_every_third_time_and_the_log_names_its_totem(pack):
    fight = bearing(pack, triggers=armour_at("hit", every=3))
    assert [fight.round().hero.armour for _ in range(6)] == [0, 0, 7, 7, 7, 14]
    assert fight.saw(Triggered)[0].source == "totems.charm"


def test_attacks_skills_and_crashes_each_have_a_mod(pack):
    fight = bearing(pack, mods={"attack_damage": 10_000, "skill_damage": -5_000, "crash_damage": 2_000})
    assert fight.round().dealt() == 140
    assert fight.round("power_shot").dealt() == round(70 * power_of(pack, "power_shot") / 2)
    fight.hero.drum = 5
    assert fight.round("crash").dealt() == 420


def test_a_boost_can_be_for_one_school(pack):
    fight = bearing(pack, boosts=[{"school": "fire", "dealt": 5_000}])
    assert fight.round().dealt() == 70
    assert fight.round("flame_arrow").dealt() == round(70 * power_of(pack, "flame_arrow") * 1.5)


def test_a_free_switch_keeps_the_drum(pack):
    fight = bearing(pack, ["post", "post"], mods={"free_switch": 1}).round().switch("target", 2).round()
    assert fight.hero.drum == 2
    assert not fight.saw(DrumDropped)


def test_curses_are_a_gauge(pack):
    pack = edited(pack, {("curses",): {"hex": Curse(name="Hex", icon="🧿")}})
    boosts = [{"when": "self.curses > 0", "dealt": 10_000}]
    assert bearing(pack, boosts=boosts).round().dealt() == 70
    assert bearing(pack, holder=replace(hero(), curses=["hex"]), boosts=boosts).round().dealt() == 140


def test_a_honed_skill_hits_and_heals_harder_and_gives_back_mp(pack):
    pack = edited(with_dummies(pack), {("rules", "expedition", "hone"): 5000, ("rules", "expedition", "hone_mp"): 1})
    plain = Fight(pack).round("flame_arrow")
    honed = Fight(pack, heroes=[replace(hero(), honed=["flame_arrow", "field_dressing"])]).round("flame_arrow")
    assert honed.dealt() == pytest.approx(1.5 * plain.dealt(), abs=1)
    assert honed.hero.mp == plain.hero.mp + 1
    assert honed.wound(0.1, honed.hero).round("field_dressing").hero.hp == 100 + 300


def test_an_omen_changes_only_the_ranks_that_it_names(pack):
    pack = with_dummies(pack, chief={"moves": {"wait": WAIT}, "rank": "boss"})
    fight = Fight(pack, ["post", "chief"], omens=["dug_in"]).rounds(4, "guard")
    assert [enemy.armour for enemy in fight.enemies] == [0, 2500]


def costs_of(pack, choice, holder):
    fight = Fight(pack, ["brute"], [holder], scripted=False)
    happened = []
    while not fight.field.outcome:
        happened += fight.round(choice).events
    return [(cost.cause, cost.ref) for cost in greatest_costs(fight.setup, fight.field, happened)]


def test_a_defeat_is_put_down_to_what_cost_most(pack):
    pack = with_dummies(pack)
    assert costs_of(pack, "attack", hero(hp=300)) == [("unguarded", "strike")]
    assert costs_of(pack, "guard", hero(hp=1000, belt=["herb_tonic"] * 2)) == [("potions", "")]
    assert costs_of(pack, "guard", replace(hero(), health=0.3)) == [("wounded", "")]
    assert costs_of(pack, "guard", hero()) == [("worn_down", "")]
