"""Turns the options of `/admin sim` into a scenario."""

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import MAX_PARTY, Difficulty
from bot.game import names
from bot.game.messages import check_amount
from bot.game.transaction import Transaction
from bot.lab.simulator import Scenario, usual_zone

MAX_SIM_RUNS = 500


def plan_simulation(
    tx: Transaction,
    zone: str | None,
    enemy: str | None,
    kind: str | None,
    difficulty: Difficulty,
    party: int,
    runs: int,
) -> tuple[Pack, Scenario]:
    """The live content, and what to play on it."""
    foe = names.find(tx, "enemies", enemy) if enemy else None
    scenario = Scenario(
        zone=names.find(tx, "zones", zone) if zone else usual_zone(tx.live_pack, foe),
        enemy=foe,
        classes=(names.find(tx, "classes", kind),) if kind else (),
        party=check_amount(party, MAX_PARTY),
        difficulty=difficulty,
        runs=check_amount(runs, MAX_SIM_RUNS),
    )
    return tx.live_pack, scenario
