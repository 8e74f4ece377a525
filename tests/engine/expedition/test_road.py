"""The map, offers, totems, curses, rests and omens, on the engine."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace

import pytest

from bot.catalog.schema.world import Kit
from bot.engine import expedition
from bot.engine.dice import Dice
from bot.engine.expedition import forks, merchant, offers, road_rules, setups
from bot.engine.expedition.setups import Duellist
from bot.engine.expedition.state import Member, News, Path
from bot.engine.heroes import kits
from bot.engine.model.inputs import IllegalMove, Input
from bot.engine.policies.base import Policy
from bot.engine.policies.skilled import Skilled
from tests.harness import softened


def begun(pack, seed=1, kinds=("ranger",), omen=0, level=1):
    members = [Member(kits.kit_entrant(pack, kind, Kit(level=level)), gold=999) for kind in kinds]
    run = setups.expedition(pack, seed, "thornwood", "normal", members)
    setups.put_under_omen(pack, run, omen)
    expedition.begin(pack, run)
    return run


def decisions(pack, run, policy):
    dice = Dice(run.seed)
    while run.stage != "done":
        yield run
        for move in policy.decide(pack, run, expedition.waiting_for(pack, run)[0], dice):
            expedition.play(pack, run, move)


def arrived(pack, kind, kinds=("ranger",), **hero):
    run = begun(pack, kinds=kinds)
    for member in run.members:
        member.hero = replace(member.hero.copy(), **hero).copy()
    run.stage = "path"
    run.step = 2
    run.paths = [Path(kind)]
    for seat in run.seats:
        expedition.play(pack, run, Input(seat, "path", "0"))
    return run


@pytest.fixture(scope="module")
def easy_pack(catalog):
    return softened(catalog).pack


@pytest.mark.parametrize("seed", range(8))
def test_the_map_is_known_from_the_start_and_is_what_the_party_meets(easy_pack, seed):
    run = begun(easy_pack, seed)
    shown = [list(column) for column in run.map]
    boss = run.boss
    for _ in decisions(easy_pack, run, Skilled()):
        if run.stage == "path" and run.step < run.steps:
            assert 2 <= len(run.paths) < len(shown[0])
            assert all(abs(path.lane - run.lanes[-1]) <= 1 for path in run.paths)
            assert [path.kind for path in run.paths] == [shown[run.step - 1][path.lane] for path in run.paths]
            assert run.step < run.steps - 1 or "rest" in [path.kind for path in run.paths]
    assert run.taken[-1].ref == boss


@pytest.mark.parametrize("kind", ["ranger", "warden", "mage", "drummer"])
def test_an_offer_never_repeats_what_was_passed_over_nor_holds_what_is_useless(easy_pack, kind):
    run = begun(easy_pack, kinds=[kind])
    passed = set()
    for _ in decisions(easy_pack, run, Policy()):
        member = run.members[0]
        if run.stage == "pick":
            paths = [path.split(".") for path in offers.paths_on_offer(run, member)]
            picks = [easy_pack.entries(kind)[key] for kind, key in paths if kind != "skills"]
            assert len(set(member.offer)) == 3
            assert all("solo" not in pick.useless_in for pick in picks)
            assert run.totems_left or set(member.offer).isdisjoint(member.passed)
            passed.update(member.passed)
    assert passed


def test_a_duel_offers_nothing_that_needs_enemies_a_crowd_or_a_friend(pack):
    for seed in range(40):
        run = setups.duel(pack, seed, [Duellist(kind, [], side) for side, kind in enumerate(("ranger", "warden"))])
        expedition.begin(pack, run)
        assert not any(pack.upgrades[key].useless_in for member in run.members for key in member.offer)


def test_an_elite_offers_rarer_upgrades(pack):
    rarities = {False: Counter(), True: Counter()}
    for seed in range(100):
        run = begun(pack, seed)
        for run.after_elite, counts in rarities.items():
            counts.update(pack.upgrades[key].rarity for key in offers.offer_upgrades(pack, run, 0))
    assert rarities[False]["common"] > rarities[False]["rare"] > rarities[False]["legendary"] > 0
    assert rarities[True]["common"] < 0.7 * rarities[False]["common"]


def test_an_elite_leaves_a_draft_of_totems_that_forces_no_curse(easy_pack):
    drafts = 0
    for seed in range(6):
        run = begun(easy_pack, seed)
        for _ in decisions(easy_pack, run, Skilled()):
            if run.stage == "pick" and run.after_elite and run.totems_left:
                drafts += 1
                assert not easy_pack.totems[run.members[0].offer[0]].curse
    assert drafts >= 6


def test_a_party_totem_serves_everyone_and_a_curse_only_its_taker(pack):
    shared = next(key for key, totem in pack.totems.items() if totem.party and not totem.curse)
    cursed = next(key for key, totem in pack.totems.items() if totem.curse and not totem.party)
    run = begun(pack, kinds=("ranger", "mage"))
    for key in (shared, cursed):
        road_rules.give_totem(pack, run, 0, key)
    next(run for run in decisions(pack, run, Skilled()) if run.stage == "battle")
    first, second = run.battle.field.heroes
    assert first.carries == (f"totems.{shared}", f"totems.{cursed}", f"curses.{pack.totems[cursed].curse}")
    assert second.carries == (f"totems.{shared}",)


def test_at_a_rest_each_hero_does_one_thing(pack):
    curse = next(key for key, curse in pack.curses.items() if not curse.road.rest)
    run = arrived(pack, "rest", kinds=("ranger", "mage", "warden", "drummer"), health=0.5, curses=[curse])
    for move in (
        Input(0, "choice", "heal"),
        Input(1, "choice", "hone1"),
        Input(2, "choice", "lift"),
        Input(3, "abstain"),
    ):
        expedition.play(pack, run, move)
    heroes = [member.hero for member in run.members]
    assert [hero.health for hero in heroes] == [0.85, 0.5, 0.5, 0.85]
    assert [hero.honed for hero in heroes] == [[], ["ice_lance"], [], []]
    assert [len(hero.curses) for hero in heroes] == [1, 1, 0, 1]


@pytest.mark.parametrize("answer", ["lift", "hone0", "hone9"])
def test_a_rest_refuses_what_would_do_nothing(pack, answer):
    run = arrived(pack, "rest", honed=["power_shot"])
    with pytest.raises(IllegalMove):
        expedition.play(pack, run, Input(0, "choice", answer))


def test_a_merchant_sells_a_totem_once_and_lifts_a_curse(pack):
    curse = next(iter(pack.curses))
    run = arrived(pack, "merchant", curses=[curse])
    for ware in (merchant.LIFT, merchant.TOTEM):
        assert expedition.play(pack, run, Input(0, "buy", ware)).gains[0].gold < 0
    assert curse not in run.members[0].hero.curses
    assert run.members[0].hero.totems == [run.totem_on_sale]
    with pytest.raises(IllegalMove):
        expedition.play(pack, run, Input(0, "buy", merchant.TOTEM))


def test_each_zone_has_a_second_boss_that_a_first_visit_never_meets(pack):
    for zone in pack.zone_order:
        runs = [setups.expedition(pack, seed, zone, "normal", []) for seed in range(20)]
        assert len({forks.draw_boss(pack, run) for run in runs}) == 2
        (first,) = {forks.draw_boss(pack, run, with_second=False) for run in runs}
        assert not pack.encounters[first].second


def test_under_an_omen_no_hero_is_above_the_recommended_strength_and_earlier_omens_hold(pack):
    run = begun(pack, omen=3, level=30)
    hero = run.members[0].hero
    recommended = kits.kit_entrant(pack, "ranger", pack.zones["thornwood"].recommend.hard).stats
    assert (hero.stats.hp, hero.stats.attack) == (recommended.hp, recommended.attack)
    assert hero.stats.speed <= recommended.speed
    assert len(hero.curses) == 1
    hero.curses = []
    assert road_rules.road_change(pack, run, run.members[0], "rest") == -1500


def skill_offers(pack, level):
    """Runs at each draft that holds a skill, and the count of all drafts after the first."""
    found = []
    drafts = 0
    for seed in range(25):
        for run in decisions(pack, begun(pack, seed, level=level), Policy()):
            if run.stage == "pick" and not run.totems_left:
                drafts += run.step > 0
                found += [deepcopy(replace(run, battle=None))] * run.members[0].offer[-1].startswith("skills.")
    return found, drafts


def test_about_one_offer_in_four_holds_a_skill_which_takes_a_free_slot_or_replaces_one(easy_pack):
    found, drafts = skill_offers(easy_pack, level=1)
    assert len(found) / drafts == pytest.approx(0.25, abs=0.08)
    owners = set()
    for run in found:
        member = run.members[0]
        before = list(member.hero.skills)
        given_up = member.gives_up
        new = member.offer[-1].removeprefix("skills.")
        owners.add(easy_pack.skills[new].owner)
        expedition.play(easy_pack, run, Input(0, "pick", "2"))
        assert run.step > 0
        assert new not in before
        assert new in member.hero.honed
        assert bool(given_up) == (len(before) == 5)
        assert member.hero.skills == (
            [new if key == given_up else key for key in before] if given_up else [*before, new]
        )
    assert owners == {"ranger", None}
    assert any(len(run.members[0].hero.skills) == 5 for run in found)


@pytest.mark.parametrize(("first_battle", "is_met"), [(True, True), (False, False)])
def test_only_a_newcomers_first_battle_is_the_simple_one(pack, first_battle, is_met):
    drawn = set()
    for seed in range(30):
        run = begun(pack, seed)
        run.first_battle = first_battle
        drawn.add(forks.draw_encounter(pack, run, "normal", Dice(seed * 10**13)))
    assert (drawn == {"goblin_sentry"}) == ("goblin_sentry" in drawn) == is_met


def test_a_party_is_told_of_a_totem_that_one_of_them_buys_for_all(pack):
    run = arrived(pack, "merchant")
    run.members.append(deepcopy(run.members[0]))
    run.totem_on_sale = next(key for key, totem in pack.totems.items() if totem.party and not totem.curse)
    expedition.play(pack, run, Input(1, "buy", merchant.TOTEM))
    assert run.news == [News("party_totem", 1, run.totem_on_sale)]


def test_a_party_is_told_of_one_who_leaves_on_the_road(pack):
    run = arrived(pack, "rest")
    run.members.append(deepcopy(run.members[0]))
    expedition.play(pack, run, Input(0, "choice", "heal"))
    expedition.play(pack, run, Input(1, "leave"))
    assert run.stage == "pick"
    assert News("left", 1) in run.news
