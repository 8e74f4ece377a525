from dataclasses import replace
from itertools import product
from math import sqrt

import pytest

from bot.engine.model.fighters import Blow, Intent
from bot.lab.audit import is_kept
from bot.lab.edits import edited
from bot.lab.simulator import Scenario, party_classes, simulate
from bot.lab.totals import Totals
from tests.engine.rig import Fight, with_dummies


def figures(totals):
    return replace(totals, cpu_seconds=0)


def test_a_seed_gives_the_same_result_for_any_number_of_jobs(pack):
    scenario = Scenario("thornwood", enemy="goblin_pack", policy="random", runs=250, seed=3)
    alone = simulate(pack, [scenario])[0]
    shared = simulate(pack, [scenario], jobs=3)[0]
    other = simulate(pack, [replace(scenario, seed=4)])[0]
    assert figures(alone) == figures(shared) != figures(other)


def test_every_intent_is_kept_or_has_its_logged_reason_over_10000_battles(pack):
    # At step 1 there is no draft, so each run is exactly one battle.
    at_once = edited(pack, {("rules", "expedition", "fight_step", rank): 1 for rank in ("elite", "boss")})
    cells = enumerate(product(pack.encounters.values(), ("easy", "normal", "hard"), (1, 2, 3, 4)))
    total = Totals()
    for number, (encounter, difficulty, party) in cells:
        enemy = encounter.enemies[number % len(encounter.enemies)]
        runs = 23 if encounter.rank == "normal" else 4
        scenario = Scenario(
            encounter.zone, enemy, party=party, difficulty=difficulty, policy="random", runs=runs, seed=number
        )
        total.add(simulate(at_once, [scenario])[0])
    assert total.runs >= 10_000
    assert total.kept == total.intents > 100_000
    assert set(total.met) == set(pack.enemies)


def test_the_audit_catches_another_move_another_target_and_another_amount(pack):
    fight = Fight(with_dummies(pack), ["brute"])
    shown = fight.enemy.intent
    fight.round()
    lies = [
        Intent("wait", 0, shown.blows),
        Intent("strike", 1, shown.blows),
        Intent("strike", 0, [Blow(0, 1, 0, 50)]),
        Intent("strike", 0, []),
    ]
    assert [is_kept(fight.context, 1, intent, fight.events) for intent in (shown, *lies)] == [True] + [False] * 4


def test_rotating_parties_cover_the_classes_evenly(pack):
    parties = [tuple(party_classes(pack, Scenario("thornwood", party=2), number)) for number in range(12)]
    assert len(set(parties)) == 12
    assert all(first != second for first, second in parties)


@pytest.mark.parametrize(("difficulty", "policy"), [("easy", "novice"), ("normal", "skilled"), ("hard", "skilled")])
def test_balance_has_not_drifted(pack, difficulty, policy):
    """A seeded slice. All zones together must be in the band, and each, with its few runs, within chance of it."""
    low, high = (bound / 10_000 for bound in pack.rules.balance.wins[difficulty])
    sizes = {1: 36, 2: 12} if policy == "novice" else {1: 72, 2: 24}
    scenarios = [
        Scenario(zone, party=size, difficulty=difficulty, policy=policy, runs=runs, seed=1)
        for zone in pack.zones
        for size, runs in sizes.items()
    ]
    results = simulate(pack, scenarios)
    total = Totals()
    for alone, together in zip(results[::2], results[1::2], strict=True):
        alone.add(together)
        total.add(alone)
        chance = 2.6 * sqrt(0.25 / alone.runs)
        assert low - chance <= alone.win_rate <= high + chance
        for rank, (shortest, longest) in pack.rules.balance.rounds.items() if difficulty == "normal" else ():
            assert shortest <= alone.mean_rounds(rank) <= longest
    assert low <= total.win_rate <= high
