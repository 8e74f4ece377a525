import pytest

from bot.engine.mechanics import formulas, statuses
from tests.engine.rig import WAIT, Fight, hero, power_of, with_dummies, with_skill

LAND = 0.5
MISS = 0.99
LOW = 0
HIGH = 0.999999
CRIT = 0


def blow(pack, power, defence=0, level=10, rolls=(), **stats):
    pack = with_skill(
        with_dummies(pack, wall={"defence": defence, "moves": {"wait": WAIT}}), {"do": "damage", "flat": power}
    )
    return Fight(pack, ["wall"], [hero(level=level, **stats)]).rolls(*rolls).round("trick").dealt()


def test_level_10_power_120_against_defence_80_is_72(pack):
    assert blow(pack, 120, defence=80) == 72


def test_the_roll_is_90_to_110_percent_and_damage_is_at_least_1(pack):
    assert [blow(pack, 1000, rolls=[LAND, roll]) for roll in (LOW, HIGH)] == [900, 1100]
    assert blow(pack, 1, defence=10**5) == 1


@pytest.mark.parametrize(("level", "damage"), [(1, 1500), (2, 1510), (30, 1790), (31, 1800), (40, 1800)])
def test_a_crit_is_150_percent_plus_one_a_level_up_to_180(pack, level, damage):
    assert blow(pack, 1000, level=level, rolls=[LAND, 0.5, CRIT], crit=500) == damage


def test_an_enemys_action_lands_at_hit_times_one_less_dodge(pack):
    rolls = (0.95 * 0.97 - 0.0001, 0.95 * 0.97 + 0.0001)
    assert [Fight(pack, ["brute"]).rolls(0, 0.5, 0.5, roll).round().dealt(by=1) for roll in rolls] == [100, 0]


def test_a_hero_rolls_to_land_only_on_a_gamble(pack):
    pack = with_dummies(pack, wisp={"dodge": 2000, "moves": {"wait": WAIT}})
    assert Fight(pack).rolls(0.999).round().dealt() == 70
    rolls = (0.95 * 0.8 - 0.0001, 0.95 * 0.8 + 0.0001)
    assert [Fight(pack, ["wisp"]).rolls(roll).round().dealt() for roll in rolls] == [70, 0]
    blinded = Fight(pack)
    statuses.give(blinded.context, blinded.enemy, blinded.hero, "blinded", rounds=2)
    assert blinded.rolls(0.999).round().dealt() == 0


def test_hit_dodge_and_crit_are_capped(pack):
    fight = Fight(pack, [], [hero(hit=20_000, crit=20_000), hero(side=1, dodge=9000)])
    assert formulas.chance_to_land(fight.context, *fight.heroes) == pytest.approx(0.98 * 0.7)
    assert formulas.crit_chance(fight.context, fight.hero) == 5000


def test_defence_never_falls_below_zero(pack):
    assert (
        Fight(with_dummies(pack, soft={"mods": {"defence_flat": -50}, "moves": {"wait": WAIT}}), ["soft"])
        .round()
        .dealt()
        == 70
    )


def test_damage_over_time_ignores_defence_and_guard(pack):
    burn = {"kind": "attack", "effects": [{"do": "status", "status": "burn", "flat": 30, "rounds": 3}], "uses": 1}
    pack = with_dummies(pack, torch={"moves": {"wait": WAIT, "burn": burn}, "script": [{"move": "burn"}]})
    fight = Fight(pack, ["torch"], [hero(defence=500)])
    assert [fight.round("guard").hero.hp for _ in range(4)] == [970, 940, 910, 910]


def test_armour_soaks_damage_after_defence_lasts_and_a_hit_on_it_has_landed(pack):
    fight = Fight(with_dummies(pack, wall={"defence": 48, "moves": {"wait": WAIT}}), ["wall"])
    fight.enemy.armour = 50
    assert fight.round().enemy.armour == 15
    assert fight.enemy.health == 1
    assert fight.hero.drum == 1
    assert fight.round("guard").enemy.armour == 15
    assert fight.round().enemy.stats.hp - fight.enemy.hp == 20


def test_upgrades_apply_to_attack_skills(pack):
    assert Fight(pack, heroes=[hero(picks=["sharp_arrows"])]).round("flame_arrow").dealt() == round(
        70 * power_of(pack, "flame_arrow") * 1.6
    )


def test_each_fighter_owns_its_state(pack):
    fight = Fight(with_skill(pack, {"do": "status", "status": "exposed"}), ["post", "post"]).round("trick")
    assert [bool(enemy.statuses) for enemy in fight.enemies] == [True, False]
    assert [enemy.traits.mods.taken > 0 for enemy in fight.enemies] == [True, False]


def test_one_table_scales_enemies_and_their_summons_for_a_party(pack):
    call = {"kind": "support", "effects": [{"do": "summon", "enemy": "brute"}]}
    pack = with_dummies(pack, caller={"call": call})
    for size, row in enumerate(pack.rules.party.scale, 1):
        fight = Fight(pack, ["caller"], [hero()] * size).rounds(5, *["guard"] * size)
        assert len(fight.enemies) == 4
        assert fight.enemies[1].stats.hp == round(100_000 * row.hp)
        assert fight.enemies[1].stats.attack == pytest.approx(100 * row.damage)


def test_hp_grows_with_the_step_except_for_a_boss(pack):
    growth = 1 + 3 * pack.rules.expedition.hp_per_step / 10_000
    assert [Fight(pack, rank=rank, step=4).enemy.hp for rank in ("elite", "boss")] == [round(100_000 * growth), 100_000]
