"""Threat, difficulty and counters, which hold for every enemy."""

import pytest

from bot.engine.ai import aiming, chooser, scoring
from bot.engine.dice import Dice
from bot.engine.model.events import Countered, CounterEnded
from bot.engine.model.fighters import Play
from bot.lab.secrecy import count_leaks
from tests.engine.ai.choices import decisions, facing, share
from tests.engine.rig import STRIKE, WAIT, Fight, hero, needs_the_source, with_dummies, with_skill


def test_threat_is_10_at_par(pack):
    rounds = pack.rules.minds.intended_rounds["normal"]
    fight = Fight(pack, heroes=[hero(), hero(attack=10)], hp=70 * 2 * rounds / 100_000 / pack.rules.party.scale[1].hp)
    assert fight.round().context.threat() == pytest.approx(10)


def test_threat_and_wounds_raise_the_score_of_a_defence(pack):
    def score(**state):
        fight = facing(pack, "goblin_warrior", **state)
        return chooser.MoveChooser(fight.context, fight.enemy, Dice(1)).scores()["cower"][0]

    assert score() < score(threat=20) < score(threat=20, own=0.4)


@pytest.mark.parametrize(
    ("difficulty", "best", "factors"),
    [("easy", 0.2, (0.8, 0.9, 0.7, 0.8)), ("normal", 0.5, (1, 1, 1, 1)), ("hard", 0.8, (1.2, 1.15, 1.1, 1.2))],
)
def test_the_difficulty_table(pack, difficulty, best, factors):
    pack = with_dummies(pack, even={"defence": 100, "crit": 1000, "moves": {"strike": STRIKE, "wait": WAIT}})
    fight = facing(pack, "even", difficulty=difficulty)
    stats = fight.enemy.stats
    assert (stats.attack / 100, stats.hp / 100_000, stats.defence / 100, stats.crit / 1000) == pytest.approx(factors)
    assert share(fight, "strike", "best") == best


def test_on_easy_a_first_battle_has_no_specials_and_two_losses_bring_mercy(pack):
    assert share(facing(pack, "goblin_warrior", hand=7, difficulty="easy", first_battle=True), "sneak_attack") == 0
    assert share(facing(pack, "goblin_warrior", hand=7, difficulty="normal", first_battle=True), "sneak_attack") == 0.15
    assert not facing(pack, "undead_knight", own=0.4, difficulty="easy", first_battle=True).round().enemy.statuses
    attacks = [
        Fight(pack, difficulty=level, losses_in_a_row=n).enemy.stats.attack
        for level, n in (("easy", 1), ("easy", 2), ("normal", 2))
    ]
    assert attacks == pytest.approx([80, 72, 100])


def test_on_hard_specials_come_30_percent_more_often(pack):
    assert share(facing(pack, "goblin_warrior", hand=7, difficulty="hard"), "sneak_attack") == 0.195


def test_on_hard_a_boss_heals_10_percent_at_a_phase_change(pack):
    healths = [
        facing(pack, "flame_lord", own=0.6, difficulty=level).round("guard").enemy.health
        for level in ("normal", "hard")
    ]
    assert healths == pytest.approx([0.6, 0.7])


def test_on_hard_enemies_predict_from_past_actions(pack):
    for difficulty, targets in (("normal", {0, 1}), ("hard", {1})):
        fight = Fight(pack, ["brute"], [hero(), hero()], difficulty=difficulty)
        fight.heroes[0].history = [*map(Play, ["attack", "guard", "attack"])]
        fight.heroes[1].history = [*map(Play, ["guard", "attack", "guard"])]
        assert {one.target for one in decisions(fight)} == targets


def test_on_hard_moves_chain(pack):
    pack = with_dummies(pack, combo={"wait": WAIT | {"sets_up": "strike"}, "strike": STRIKE | {"weight": 1}})
    for difficulty, chained in (("normal", 0), ("hard", 1)):
        fight = facing(pack, "combo", difficulty=difficulty)
        fight.enemy.last_move = "wait"
        assert share(fight, "strike", "chain") == chained


def test_an_admins_tendencies_change_choices(pack):
    fight = facing(with_dummies(pack, even={"strike": STRIKE, "hide": {"kind": "defence"}}), "even").switch(
        "tune", "attack=0"
    )
    assert share(fight, "hide") == 1
    assert share(fight.switch("tune", "attack=10000").switch("tune", "defence=0"), "strike") == 1
    assert share(facing(pack, "goblin_warrior", hand=7).switch("tune", "special=20000"), "sneak_attack") == 0.3


def countered(pack, deck, play, difficulty="normal", rank="elite"):
    pack = with_dummies(pack, champion={"rank": rank, "moves": {"strike": STRIKE}})
    fight = Fight(pack, ["champion"], [hero(skills=deck, defence=48, hp=10**5)], difficulty=difficulty)
    assert not fight.round(play).enemy.counter
    return fight.round(play)


def test_control_is_countered_with_aggression_and_agility_2(pack):
    fight = countered(with_skill(pack, cost=5), ["trick", "trick", "tumble"], "trick")
    assert scoring.type_of(fight.context, fight.enemy) == "aggressive"
    assert fight.enemy.statuses["agility"].stacks == 2
    assert fight.saw(Countered)
    assert fight.enemy.traits.mods.speed > 0 < fight.enemy.traits.mods.specials


def test_rush_is_countered_with_defence_15_armour_and_life_siphon(pack):
    fight = countered(with_skill(pack, kind="attack"), ["trick", "flame_arrow", "tumble"], "trick")
    assert scoring.type_of(fight.context, fight.enemy) == "defensive"
    assert fight.enemy.armour == 15
    assert "Life Siphon" in [move.name for move in fight.context.moves(fight.enemy).values()]


def test_turtle_is_countered_by_ignoring_half_of_defence(pack):
    fight = countered(with_skill(pack, kind="defence"), ["trick", "tumble", "flame_arrow"], "trick")
    assert fight.enemy.intent.blows[0].amount == pytest.approx(100 * 48 / 72)


def test_two_plays_in_a_row_that_do_not_fit_break_a_counter_and_it_comes_once(pack):
    fight = countered(with_skill(pack, kind="attack"), ["trick", "flame_arrow", "tumble"], "trick")
    assert fight.round("guard").round("trick").round("guard").enemy.counter
    assert fight.round("attack").saw(CounterEnded)[0].broken
    assert not fight.rounds(3, "trick").enemy.statuses


@pytest.mark.parametrize("unless", [{"difficulty": "easy"}, {"rank": "normal"}])
def test_only_elites_and_bosses_counter_and_not_on_easy(pack, unless):
    assert not countered(
        with_skill(pack, kind="attack"), ["trick", "flame_arrow", "tumble"], "trick", **unless
    ).enemy.counter


@needs_the_source
def test_no_decision_changes_with_hidden_hands_draw_order_or_pending_choices(catalog, monkeypatch):
    assert {count_leaks(catalog.pack, zone, seed=1, battles=10) for zone in catalog.pack.zones} == {0}
    # The same check does catch an enemy that peeks.
    monkeypatch.setattr(
        aiming, "choose_target", lambda context, *_, **__: context.field.heroes[context.battle.hands[0].hurry]
    )
    assert count_leaks(catalog.pack, "thornwood", seed=1, battles=2)
