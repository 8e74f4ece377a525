"""Runs a scenario many times. Run N always has the same seed, so the result never depends on the number of jobs."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from multiprocessing import get_context

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import Difficulty, Kit
from bot.engine.combat import battle
from bot.engine.combat.encounters import home_of, opposition_for
from bot.engine.dice import Dice, derive
from bot.engine.expedition import setups
from bot.engine.expedition.setups import Duellist
from bot.engine.expedition.state import Member
from bot.engine.heroes import kits
from bot.engine.model.setup import Entrant, Setup
from bot.engine.policies.registry import POLICIES, VARIANTS
from bot.lab.playing import play_battle, play_run
from bot.lab.totals import Totals

MAX_RUNS = 10_000_000
MAX_JOBS = 256
_BATCH = 100


@dataclass(frozen=True)
class Scenario:
    zone: str
    enemy: str | None = None
    """One battle against this enemy, in place of the zone's expedition."""
    classes: tuple[str, ...] = ()
    """Left out, the classes rotate."""
    rivals: tuple[str, ...] = ()
    """A duel against these classes."""
    party: int = 1
    difficulty: Difficulty = "normal"
    policy: str = "skilled"
    kit: Kit | None = None
    skills: tuple[str, ...] = ()
    runs: int = 10_000
    seed: int = 0


def usual_zone(pack: Pack, enemy: str | None) -> str:
    home = home_of(pack, enemy) if enemy else None
    return pack.encounters[home].zone if home else pack.zone_order[0]


def party_classes(pack: Pack, scenario: Scenario, number: int) -> list[str]:
    """Rotating parties have no two heroes alike, and every such party comes up equally often."""
    if scenario.classes:
        return [scenario.classes[seat % len(scenario.classes)] for seat in range(scenario.party)]
    left: list[str] = []
    chosen = []
    for _ in range(scenario.party):
        left = left or list(pack.class_order)
        number, place = divmod(number, len(left))
        chosen.append(left.pop(place))
    return chosen


def run_batch(pack: Pack, scenario: Scenario, first: int, count: int) -> Totals:
    began = time.process_time()
    totals = Totals(runs=count)
    policy = (POLICIES | VARIANTS)[scenario.policy]
    zone = scenario.zone
    difficulty = scenario.difficulty
    kit = scenario.kit or getattr(pack.zones[zone].recommend, difficulty)
    belt = [pack.zones[zone].potion] * pack.rules.cards.belt
    models = {kind: kits.kit_entrant(pack, kind, kit, scenario.skills, belt) for kind in pack.classes}
    foes = opposition_for(pack, scenario.enemy, zone, difficulty) if scenario.enemy else None
    for number in range(first, first + count):
        seed = derive(scenario.seed, number)
        dice = Dice(derive(scenario.seed, number, "policy"))
        kinds = party_classes(pack, scenario, number)
        if foes and pack.rules.expedition.fight_step[foes.rank] == 1:
            setup = Setup(seed, [models[kind] for kind in kinds], foes, difficulty)
            context = battle.start(pack, setup)
            play_battle(context, setup, policy, dice, totals, partial(battle.play, context), context.events)
            outcome = context.field.outcome
            health = [hero.health for hero in context.field.heroes]
        else:
            members = [Member(_fresh(models[kind])) for kind in kinds]
            if scenario.rivals:
                run = setups.duel(
                    pack,
                    seed,
                    [Duellist(kind, (), side) for side, team in enumerate((kinds, scenario.rivals)) for kind in team],
                )
            elif foes:
                run = setups.single_fight(pack, seed, zone, difficulty, members, foes)
            else:
                run = setups.expedition(pack, seed, zone, difficulty, members)
            play_run(pack, run, policy, dice, totals)
            outcome = run.outcome
            health = [member.hero.health for member in run.members[: len(kinds)]]
        totals.wins += outcome == "won"
        totals.draws += outcome == "drawn"
        totals.hp_left += round(sum(health) / len(health) * FULL)
        for kind in kinds:
            totals.played[kind] += 1
            totals.won[kind] += outcome == "won"
    totals.cpu_seconds = time.process_time() - began
    return totals


def _fresh(model: Entrant) -> Entrant:
    return replace(model, picks=list(model.picks), belt=list(model.belt), boons=[])


_worker_pack: list[Pack] = []


def _load_in_worker(saved: str) -> None:
    _worker_pack.append(Pack.model_validate_json(saved))


def _run_in_worker(scenario: Scenario, first: int, count: int) -> Totals:
    return run_batch(_worker_pack[0], scenario, first, count)


def _batches(pack: Pack, scenarios: Sequence[Scenario], jobs: int, apart: bool) -> Iterator[tuple[int, Totals]]:
    work = (
        (place, scenario, first, min(_BATCH, scenario.runs - first))
        for place, scenario in enumerate(scenarios)
        for first in range(0, scenario.runs, _BATCH)
    )
    if jobs == 1 and not apart:
        yield from ((place, run_batch(pack, scenario, first, count)) for place, scenario, first, count in work)
        return
    # Spawned, because forking a process that has threads, as the bot does, can deadlock.
    with ProcessPoolExecutor(jobs, get_context("spawn"), _load_in_worker, (pack.to_json(),)) as pool:
        # Only a few batches are queued at a time, so that ten million runs take no more memory than a thousand.
        queued: deque[tuple[int, Future[Totals]]] = deque()
        for place, scenario, first, count in work:
            queued.append((place, pool.submit(_run_in_worker, scenario, first, count)))
            if len(queued) > 4 * jobs:
                place, future = queued.popleft()
                yield place, future.result()
        yield from ((place, future.result()) for place, future in queued)


def all_cores() -> int:
    return os.cpu_count() or 1


def simulate(
    pack: Pack,
    scenarios: Sequence[Scenario],
    jobs: int = 1,
    on_progress: Callable[[int], None] | None = None,
    apart: bool = False,
) -> list[Totals]:
    """With `apart`, even one job runs in a process of its own."""
    results = [Totals() for _ in scenarios]
    jobs = min(jobs, sum(-(-scenario.runs // _BATCH) for scenario in scenarios))
    for place, batch in _batches(pack, scenarios, max(1, jobs), apart):
        results[place].add(batch)
        if on_progress:
            on_progress(batch.runs)
    return results
