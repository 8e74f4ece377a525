"""Each behaviour by its rule. Enemies are at their base figures, and chances are counted with a fixed seed."""

import itertools
from collections import Counter

import pytest

from bot.engine.ai import chooser, scoring
from bot.engine.dice import Dice
from bot.engine.mechanics import formulas, statuses
from bot.engine.model.events import Hurt, Immune, PhaseBegan, Prevented, Stolen, Warned
from tests.engine.ai.choices import decisions, facing, moves_over, share
from tests.engine.rig import Fight, hero, verbs_of, with_skill


@pytest.mark.parametrize(
    ("key", "kind", "figures"),
    [
        ("goblin_warrior", "aggressive", {"hp": 30, "attack": 8, "defence": 2}),
        ("undead_knight", "defensive", {"hp": 50, "attack": 6, "defence": 10}),
        ("shadow_wizard", "strategic", {"hp": 40, "attack": 10, "defence": 3}),
        ("berserk_troll", "berserk", {"hp": 80, "attack": 10, "defence": 5}),
        ("goblin_pack", "swarm", {"count": 3}),
        ("slime_king", "shapeshifter", {}),
        ("mirror_mage", "learner", {}),
        ("bog_horror", "environmental", {}),
        (
            "mountain_bandit",
            "plain",
            {"hp": 120, "attack": 18, "defence": 8, "speed": 10, "crit": 500, "xp": 15, "drop": 3000},
        ),
        (
            "wild_beast",
            "plain",
            {"hp": 260, "attack": 34, "defence": 16, "speed": 14, "crit": 800, "xp": 42, "drop": 2500},
        ),
        (
            "cave_guardian",
            "plain",
            {"hp": 880, "attack": 76, "defence": 52, "speed": 22, "crit": 1200, "xp": 180, "drop": 1500},
        ),
        ("flame_lord", "plain", {"hp": 200, "attack": 15, "defence": 8}),
        ("frost_witch", "strategic", {"hp": 150, "attack": 8, "defence": 5}),
    ],
)
def test_base_figures(pack, key, kind, figures):
    assert pack.enemies[key].type == kind
    assert {name: getattr(pack.enemies[key], name) for name in figures} == figures


def test_the_goblin_always_attacks_a_target_under_half(pack):
    assert share(facing(pack, "goblin_warrior", own=0.1, target=0.49), "slash") == 1


def test_the_goblin_under_30_percent_defends_40_percent(pack):
    assert share(facing(pack, "goblin_warrior", own=0.29), "cower", "rule") == 0.4


def test_the_goblin_otherwise_attacks_90_percent(pack):
    assert share(facing(pack, "goblin_warrior"), "slash", "rule") == 0.9


def test_sneak_attack_comes_15_percent_against_more_than_five_cards_and_steals_one(pack):
    assert [share(facing(pack, "goblin_warrior", hand=hand), "sneak_attack") for hand in (5, 6)] == [0, 0.15]
    fight = facing(pack, "goblin_warrior")
    while fight.round("guard").enemy.intent.move != "sneak_attack":
        fight.field.round = 1
    assert len(fight.round("flame_arrow").saw(Stolen)) == 1
    assert len(fight.hand.cards + fight.hand.deck + fight.hand.spent) == 3 * pack.rules.cards.copies


def test_the_knight_under_30_percent_always_siphons(pack):
    assert share(facing(pack, "undead_knight", own=0.29, threat=20), "life_siphon") == 1


def test_the_knight_adds_armour_80_percent_when_it_has_under_10(pack):
    fight = facing(pack, "undead_knight")
    fight.enemy.armour = 9
    assert share(fight, "bone_plate") == 0.8
    fight.enemy.armour = 10
    assert share(fight, "bone_plate") == 0


def test_the_knight_blocks_60_percent_when_threat_is_over_10(pack):
    fights = [facing(pack, "undead_knight", threat=threat) for threat in (9.9, 10.1)]
    for fight in fights:
        fight.enemy.armour = 10
    assert [share(fight, "shield_block") for fight in fights] == [0, 0.6]


def test_undead_ward_makes_it_invulnerable_for_one_round_once(pack):
    fight = facing(pack, "undead_knight", own=0.48)
    assert [bool(fight.round().saw(Immune)) for _ in range(4)] == [False, True, False, False]


@pytest.mark.parametrize(
    ("state", "move"),
    [
        ({"round": 2}, "enfeeble"),
        ({"round": 3, "threat": 12.1}, "veil"),
        ({"round": 5, "threat": 11.9}, "shadow_bolt"),
        ({"round": 6, "own": 0.73}, "night_lance"),
        ({"round": 6, "own": 0.7}, "veil"),
    ],
)
def test_the_wizard_weakens_then_defends_against_threat_then_hits_hard_if_healthy(pack, state, move):
    assert share(facing(pack, "shadow_wizard", **state), move) == 1


def test_shadow_curse_comes_90_percent_against_health_and_few_cards_for_3_a_round_for_3_rounds(pack):
    states = ({"hand": 2}, {"hand": 3}, {"hand": 2, "target": 0.8})
    assert [share(facing(pack, "shadow_wizard", **state), "shadow_curse") for state in states] == [0.9, 0, 0]
    (curse,) = pack.enemies["shadow_wizard"].moves["shadow_curse"].effects
    assert curse.flat == 3
    assert curse.rounds == 3


def test_the_troll_hits_for_10_15_20_and_30_and_blood_rage_adds_10_for_5_defence(pack):
    fight = facing(pack, "berserk_troll")
    seen = []
    for health in (0.75, 0.65, 0.45, 0.35, 0.09):
        fight.wound(health).round("guard")
        seen.append((formulas.attack_of(fight.context, fight.enemy), formulas.defence_of(fight.context, fight.enemy)))
        assert (scoring.type_of(fight.context, fight.enemy) == "aggressive") == (0.4 < health < 0.7)
        assert (fight.enemy.traits.mods.ignore_defence == 10_000) == (health < 0.4)
    assert seen == [(10, 5), (15, 5), (25, 0), (30, 0), (40, 0)]
    fight.enemy.warnings.clear()
    assert any(event.cause == "recoil" for _ in range(2) for event in fight.round("guard").saw(Hurt))


def test_goblins_that_live_echo_an_attack_and_the_intent_shows_it(pack):
    fight = facing(pack, "goblin_pack")
    while fight.enemies[2].intent.move != "stab":
        fight.round("guard")
    assert [blow.source for blow in fight.enemies[2].intent.blows] == [3, 1, 2]
    fight.enemy.hp = 1
    assert not fight.round().hits(by=1)
    assert any(event.echoing == 3 and event.cause == "dead" for event in fight.saw(Prevented))


def test_the_slime_king_is_attacker_defender_or_healer_at_random(pack):
    moves = Counter(facing(pack, "slime_king", seed=seed).enemy.intent.move for seed in range(900))
    assert moves == pytest.approx({"skewer": 300, "harden": 300, "reform": 300}, abs=40)


def test_the_mirror_mage_plays_back_the_last_skill_and_remembers_three_rounds(pack):
    fight = facing(pack, "mirror_mage")
    copied = [
        fight.round(choice).enemy.intent.copied for choice in ("tumble", "flame_arrow", "guard", "guard", "guard")
    ]
    assert copied == ["tumble", "flame_arrow", "flame_arrow", "flame_arrow", ""]


def test_the_bog_horror_thickens_its_fog_each_round(pack):
    fight = facing(pack, "bog_horror")
    assert [fight.round("guard").hero.statuses["fog"].stacks for _ in range(3)] == [2, 3, 4]


def test_the_flame_lord_probes_with_a_wave_a_strike_on_the_weakest_and_armour(pack):
    fight = facing(pack, "flame_lord")
    rounds = [
        (fight.enemy.intent.move, sum(hit.raw for hit in fight.round("guard").hits(1)), fight.enemy.armour)
        for _ in range(4)
    ]
    assert rounds == [("flame_wave", 5, 0), ("strike", 15, 0), ("molten_plate", 0, 10), ("flame_wave", 5, 10)]
    party = Fight(pack, ["flame_lord"], [hero(), hero(), hero()])
    assert party.wound(0.5, party.heroes[1]).round(*["guard"] * 3).enemy.intent.target == 1


def test_fury_shifts_his_weights_and_phases_only_go_forward(pack):
    fight = facing(pack, "flame_lord", own=0.69).round("guard")
    assert [event.phase for event in fight.saw(PhaseBegan)] == [1]
    scores = chooser.MoveChooser(fight.context, fight.enemy, Dice(1)).scores()
    assert scores["strike"][1]["phase"] == 1.3
    assert scores["molten_plate"][1]["phase"] == 0.8
    assert fight.wound(1).round("guard").enemy.phase == 1


def test_firestorm_is_announced_two_rounds_ahead_at_most_once_in_three_and_burns(pack):
    fight = facing(pack, "flame_lord", own=0.69)
    announced = []
    cast = []
    while fight.field.round < 29:
        if fight.enemy.intent.move == "firestorm":
            cast.append(fight.field.round)
            assert fight.enemy.intent.blows[0].amount == 12
            assert fight.round("guard").hero.statuses["burn"].amount == 3
        else:
            fight.round("guard")
        announced += [fight.field.round] * sum(warned.move == "firestorm" for warned in fight.saw(Warned))
    assert len(cast) > 2
    assert cast == [number + 2 for number in announced][: len(cast)]
    assert all(later - earlier >= 3 for earlier, later in itertools.pairwise(cast))


def test_if_a_hero_burns_flame_wave_comes_50_percent_and_sets_the_burn_off(pack):
    fight = facing(pack, "flame_lord")
    statuses.give(fight.context, fight.enemy, fight.hero, "burn", rounds=2, amount=3)
    fight.enemy.phase = 1
    assert share(fight, "flame_wave", "rule") == 0.5
    assert [(event.cause, event.amount) for event in fight.round("guard").saw(Hurt)] == [("detonate", 6)]


def test_in_death_throes_he_never_defends_and_prefers_big_hits(pack):
    fight = facing(pack, "flame_lord", own=0.29).round("guard")
    moves = Counter(one.move for one in decisions(fight))
    assert set(moves) == {"strike", "flame_wave"}
    assert moves["strike"] > 10 * moves["flame_wave"]


def test_hellfire_is_forced_under_10_percent_announced_and_exhausts_him(pack):
    fight = facing(pack, "flame_lord", own=0.09).round("guard")
    assert fight.enemy.warnings == {"hellfire": 3}
    assert fight.round("guard").enemy.intent.blows[0].amount == 30
    # His priest would heal him out of it.
    moves = [moves_over(fight.wound(0.05), 1)[0] for _ in range(6)]
    assert [later for earlier, later in itertools.pairwise(moves) if earlier == "hellfire"] == ["exhausted"] * 2


def test_hellfire_comes_once_early_when_a_hero_is_under_30_percent(pack):
    assert moves_over(facing(pack, "flame_lord", own=0.25, target=0.29), 15).count("hellfire") == 1


def test_the_witch_gains_frost_waits_at_four_and_freezes_all_at_five(pack):
    fight = facing(pack, "frost_witch")
    assert moves_over(fight, 5) == ["ice_spike"] * 3 + ["gather_cold", "blizzard"]
    assert verbs_of(fight.hero)[-1] == "wait"
    assert fight.enemy.statuses["frost"].stacks == 2
    assert fight.round("guard").hits(1)[0].raw == 8
    assert "slowed" in fight.hero.statuses


def test_the_witch_shocks_a_burning_hero_before_she_walls_against_threat_over_15(pack):
    assert share(facing(pack, "frost_witch", threat=14.9), "ice_spike") == 1
    fight = facing(pack, "frost_witch", threat=15.1)
    assert share(fight, "ice_wall") == 1
    assert pack.enemies["frost_witch"].moves["ice_wall"].effects[0].flat == 20
    statuses.give(fight.context, fight.enemy, fight.hero, "burn")
    assert share(fight, "frost_shock") == 1


def test_one_school_twice_running_deals_her_half_until_it_changes(pack):
    pack = with_skill(pack, {"do": "strike", "power": 20_000}, kind="attack")
    fight = Fight(pack, ["frost_witch"], [hero(["trick"] * 3, attack=100 * 53 / 48)], hp=1000)
    assert [fight.round(choice).dealt() for choice in ("attack", "attack", "trick", "attack")] == [70, 35, 140, 70]


def test_snuffing_her_wisp_adds_three_beats_to_every_drum(pack):
    fight = Fight(pack, ["ember_wisp", "post"], [hero(attack=10**4), hero()]).round("attack", "guard")
    assert fight.enemy.hp == 0
    assert [one.drum for one in fight.heroes] == [4, 3]


def test_her_lair_has_a_source_of_burn(pack):
    (lair,) = [one for one in pack.encounters.values() if "frost_witch" in one.enemies]
    assert any(
        e.status == "burn" and e.do == "status"
        for key in lair.enemies
        for m in pack.enemies[key].moves.values()
        for e in m.effects
    )
