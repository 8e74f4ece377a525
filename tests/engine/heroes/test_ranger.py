from collections import Counter

import pytest

from bot.catalog.schema.world import Kit
from bot.engine.dice import Dice
from bot.engine.heroes import draft, growth, kits, strength
from tests.engine.rig import Fight, hero

ALL_DAGGERS = ["daggers", "more_daggers", "explosive_daggers", "sharp_daggers"]
WORKED_FIGURES = [
    (435, 1, [], 304.5),
    (435, 1, ["sharp_arrows"], 487.2),
    (435, 1, ["spring_arrows"], 426.3),
    (435, 5, ["multishot"], 426.3),
    (435, 1, ["multishot"], 487.2),
    (644, 1, ["daggers"], 901.6),
    (644, 1, ["daggers", "more_daggers"], 1352.4),
    (644, 1, ALL_DAGGERS, 2254.0),
]


@pytest.mark.parametrize(("attack", "level", "picks", "damage"), WORKED_FIGURES)
def test_the_worked_figures_in_the_calculator_and_in_battle(pack, attack, level, picks, damage):
    assert draft.attack_damage(pack, "ranger", level, picks, attack, 0) == pytest.approx(damage)
    fight = Fight(pack, heroes=[hero(attack=attack * 10, level=level, picks=picks)])
    assert fight.round().dealt() == pytest.approx(damage * 10, abs=1)


@pytest.mark.parametrize(
    ("picks", "aim", "row"),
    [
        (["spring_arrows"], 1, [1400, 350, 0]),
        (["spring_arrows", "extra_spring"], 1, [1800, 450, 450]),
        (["volley"], 3, [800, 0, 800]),
        (["explosive_arrows"], 1, [1250, 250, 0]),
        (["explosive_arrows", "heavy_explosives"], 2, [650, 1650, 650]),
        (["multishot", "advanced_multishot"], 1, [1800, 0, 0]),
        (["piercing_arrows"], 2, [0, 800, 800]),
        (["piercing_arrows"], 3, [0, 0, 1000]),
        (["daggers"], 1, [1000, 500, 500]),
        (["daggers", "explosive_daggers"], 1, [1075, 575, 575]),
        (["spring_arrows", "explosive_arrows"], 1, [1750, 700, 0]),
        (["multishot", "advanced_multishot", "volley", "piercing_arrows"], 1, [1200, 2400, 1200]),
    ],
)
def test_where_an_arrow_of_1000_goes(pack, picks, aim, row):
    fight = Fight(pack, ["post"] * 3, [hero(attack=1000 / 0.7, picks=picks)]).switch("target", aim).round()
    assert [enemy.stats.hp - enemy.hp for enemy in fight.enemies] == row


def test_archers_focus_fills_a_meter_for_a_free_shot_and_stops_at_eight_stacks(pack):
    fight = Fight(pack, heroes=[hero(picks=["archers_focus"])])
    free = [number for number in range(1, 16) if fight.round().hits()[0].hits == 2]
    assert free == [7, 10, 12, 15]
    assert fight.hero.focus == 8


def test_her_attack_by_level(pack):
    attacks = [strength.base_attack(pack, "ranger", level) for level in (*range(1, 12), 30)]
    assert attacks == pytest.approx([435, 479, 514, 540, 557, 575, 592, 609, 627, 644, 661.4, 992])


@pytest.mark.parametrize(
    ("level", "lone", "pair"),
    [(4, 1, 1), (5, 1.4, 1.4), (15, 1.54, 1.54), (20, 1.76, 1.76), (25, 2.08, 2.08), (30, 2.08, 2 * 0.5 * 1.3 * 2)],
)
def test_her_milestones(pack, level, lone, pair):
    picks = growth.granted_picks(pack, "ranger", level)
    assert [draft.attack_damage(pack, "ranger", level, picks, 1 / 0.7, 0, row) for row in (1, 2)] == pytest.approx(
        [lone, pair]
    )


def test_daggers_enter_the_pool_at_level_10_and_the_capstone_needs_both_branches(pack):
    assert [draft.forbidden(pack, "ranger", level, [], "daggers") for level in (9, 10)] == ["level_too_low", None]
    assert [draft.forbidden(pack, "ranger", 10, ALL_DAGGERS[:n], "sharp_daggers") for n in (2, 3)] == [
        "needs_first",
        None,
    ]


@pytest.mark.parametrize("kind", ["ranger", "warden", "mage", "drummer"])
def test_an_offer_always_has_three_and_every_upgrade_can_come(pack, kind):
    dice = Dice(1)
    seen = set()
    for level in (1, 29):
        entrant = kits.kit_entrant(pack, kind, Kit(level=level))
        seen.update(entrant.picks)
        for _ in range(120):
            offer = draft.make_offer(pack, entrant, dice)
            assert len(set(offer)) == 3
            entrant.picks.append(dice.choice(offer))
            seen.update(offer)
    assert seen == set(pack.pools[kind])


def test_the_next_link_of_a_chain_is_offered_more_often(pack):
    dice = Dice(1)
    entrant = hero(picks=["explosive_arrows"])
    offers = Counter(key for _ in range(500) for key in draft.make_offer(pack, entrant, dice))
    assert offers["heavy_explosives"] > 1.5 * offers["volley"]
