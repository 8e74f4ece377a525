from collections import Counter

import pytest

from bot.engine import expedition
from bot.engine.dice import Dice
from bot.engine.expedition import setups
from bot.engine.expedition.setups import Duellist
from bot.engine.expedition.state import Member
from bot.engine.heroes import bag, equipment, growth, strength
from bot.engine.heroes.hero import Gear
from bot.engine.model.inputs import Input
from tests.engine.rig import fell, hero


def test_hp_and_defence_follow_the_curve_and_a_realm_multiplies_by_1_4(pack):
    ranger, plain, risen = pack.classes["ranger"], *(strength.stats_of(pack, "ranger", 10, realm) for realm in (0, 1))
    assert plain.hp == round(ranger.hp * (1 + ranger.hp_growth / 10_000 * 10**1.15))
    assert plain.defence == round(ranger.defence * (1 + ranger.defence_growth / 10_000 * 10**1.15))
    assert (risen.hp, risen.attack, risen.defence) == pytest.approx(
        [1.4 * one for one in (plain.hp, plain.attack, plain.defence)], abs=1.3
    )


def test_levels_wait_at_10_and_20_for_the_boss_and_end_at_30(pack):
    grown = growth.new_hero(pack, "mage", "M")
    seen = []
    grown.xp = 10**9
    for cleared in ("thornwood", "ember_crags", "frostspire"):
        grown.cleared[cleared] = ["easy"]
        growth.grow(pack, grown)
        seen.append(
            (
                grown.level,
                grown.realm,
                equipment.can_use(pack, grown, "fenwalker_helm"),
                equipment.can_use(pack, grown, "mirrorsteel_helm"),
            )
        )
    assert seen == [(10, 0, False, False), (20, 1, True, False), (30, 2, True, True)]


def test_common_gear_adds_points_and_fine_gear_capped_percentages(pack):
    def attack(*pieces):
        return strength.stats_of(pack, "ranger", 1, 0, pieces).attack

    common = pack.items["cinder_weapon"].points["attack"]
    fine = pack.items["fenwalker_weapon"].perks["attack"]
    assert attack(Gear(uid=1, item="cinder_weapon")) == 435 + common
    assert attack(Gear(uid=1, item="fenwalker_weapon")) == round(435 * (1 + fine / 10_000))
    assert attack(*[Gear(uid=1, item="thunderhide_weapon", forge=10)] * 6) == 435 * (
        1 + pack.rules.economy.perk_cap / 10_000
    )


def test_a_drop_rolls_one_to_three_weighted_affixes_within_their_ranges(pack):
    dice = Dice(1)
    rolls = [bag.roll_affixes(pack, "cinder_helm", dice) for _ in range(2000)]
    names = Counter(name for roll in rolls for name in roll)
    assert {len(roll) for roll in rolls} == {1, 2, 3}
    assert names["hearty"] > 2 * names["sure"]
    assert all(
        pack.affixes[name].low <= value <= pack.affixes[name].high for roll in rolls for name, value in roll.items()
    )


def test_the_bag_has_one_order_whenever_things_were_found(pack):
    keys = ["bent_coin", "red_tonic", "fire_opal"]
    heroes = [growth.new_hero(pack, "mage", "M") for _ in range(2)]
    for one, order in zip(heroes, (keys, keys[::-1]), strict=True):
        for key in order:
            bag.add_item(pack, one, key)
    assert bag.stacks(pack, heroes[0]) == bag.stacks(pack, heroes[1])


def at_the_first_fork(pack, size):
    run = setups.expedition(pack, 1, "thornwood", "normal", [Member(hero(attack=10**6)) for _ in range(size)])
    expedition.begin(pack, run)
    for seat in range(size):
        expedition.play(pack, run, Input(seat, "pick", "0"))
    return run


@pytest.mark.parametrize(("votes", "taken"), [("10", 1), ("01", 0), ("011", 1)])
def test_the_most_votes_win_and_the_leader_breaks_ties(pack, votes, taken):
    run = at_the_first_fork(pack, len(votes))
    paths = run.paths
    for seat, vote in enumerate(votes):
        expedition.play(pack, run, Input(seat, "path", vote))
    assert run.taken == [paths[taken]]
    assert 2 <= len(paths) <= 3


def test_hp_carries_over_and_a_fallen_hero_stands_up(pack):
    run = at_the_first_fork(pack, 2)
    for seat in (0, 1):
        expedition.play(pack, run, Input(seat, "path", "0"))
    fell(run.battle.field.heroes[1])
    while run.stage == "battle":
        run.battle.field.heroes[0].hp = 700
        expedition.play(pack, run, Input(0, "attack"))
    # Each gets 15% back, and both unused heals of 20% go to whoever is lower.
    assert run.members[0].hero.health == pytest.approx(0.7 + 0.15)
    assert run.members[1].hero.health == pytest.approx(0.3 + 0.15 + 2 * 0.2)


def test_a_class_has_one_share_of_hp_in_a_duel_and_a_further_one_with_a_partner(pack):
    def hp(size):
        run = setups.duel(pack, 1, [Duellist("drummer", (), side) for side in (0, 1) for _ in range(size)])
        return run.members[0].hero.stats.hp

    share = pack.classes["drummer"].team_duel_hp / 10_000
    assert share < 1
    assert hp(2) == pytest.approx(hp(1) * share, abs=1)
