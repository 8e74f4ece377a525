"""Runs a scenario many times. Run N always has the same seed, so the result never depends on the number of jobs."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import Difficulty, Kit
from bot.engine.combat.encounters import home_of, opposition_for
from bot.engine.dice import Dice, derive, stream
from bot.engine.expedition import setups
from bot.engine.expedition.setups import Duellist
from bot.engine.expedition.state import Member, Run
from bot.engine.heroes import growth, kits
from bot.engine.model.setup import Entrant, Setup
from bot.engine.policies.registry import POLICIES, VARIANTS
from bot.lab.loadouts import usual_loadout
from bot.lab.playing import Player
from bot.lab.totals import Totals
from bot.lab.workers import Workers

MAX_RUNS = 10_000_000
_BATCH = 100


@dataclass(frozen=True)
class Scenario:
    """What to simulate. Two with the same seed meet the same roads, offers and rolls, as far as their play allows."""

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
    """Left out, each hero has a usual loadout for its level."""
    runs: int = 10_000
    seed: int = 0
    boss: str = ""
    """The encounter that the expedition ends with. Left out, it is drawn."""
    omen: int = 0
    watched: int = 0
    """How many of its first runs are watched for what their rounds are like."""


def usual_zone(pack: Pack, enemy: str | None) -> str:
    """Where an enemy lives, or else the first zone."""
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


class Stage:
    """Sets up the numbered runs of one scenario."""

    def __init__(self, pack: Pack, scenario: Scenario) -> None:
        self.pack = pack
        self.scenario = scenario
        zone = pack.zones[scenario.zone]
        kit = scenario.kit or zone.kit_for(scenario.difficulty)
        belt = [zone.potion] * pack.rules.cards.belt
        self._models = {kind: kits.kit_entrant(pack, kind, kit, scenario.skills, belt) for kind in pack.classes}
        self._has_learnt_more = any(
            growth.known_skills(pack, kind, kit.level, growth.realm_at(pack, kit.level)) != model.skills
            for kind, model in self._models.items()
        )
        self.foes = None
        if scenario.enemy:
            self.foes = opposition_for(pack, scenario.enemy, scenario.zone, scenario.difficulty)

    def _loadout(self, kind: str, level: int, number: int, seat: int) -> list[str]:
        dice = stream(self.scenario.seed, number, "loadout", seat)
        return list(self.scenario.skills) or usual_loadout(self.pack, kind, level, dice)

    def _heroes(self, number: int) -> list[Entrant]:
        models = [self._models[kind] for kind in party_classes(self.pack, self.scenario, number)]
        if not self._has_learnt_more:
            return models
        return [
            replace(model, skills=self._loadout(model.kind, model.level, number, seat))
            for seat, model in enumerate(models)
        ]

    def _duel(self, seed: int, number: int) -> Run:
        own = [(kind, 0) for kind in party_classes(self.pack, self.scenario, number)]
        rivals = [(kind, 1) for kind in self.scenario.rivals]
        duellists = [
            Duellist(kind, self._loadout(kind, self.pack.rules.duel.level, number, seat), side)
            for seat, (kind, side) in enumerate(own + rivals)
        ]
        return setups.duel(self.pack, seed, duellists)

    def run(self, number: int) -> Run:
        """A run that has not begun."""
        scenario = self.scenario
        seed = derive(scenario.seed, number)
        if scenario.rivals:
            return self._duel(seed, number)
        members = [Member(hero.copy()) for hero in self._heroes(number)]
        if self.foes:
            return setups.single_fight(self.pack, seed, scenario.zone, scenario.difficulty, members, self.foes)
        run = setups.expedition(self.pack, seed, scenario.zone, scenario.difficulty, members)
        run.boss = scenario.boss
        setups.put_under_omen(self.pack, run, scenario.omen)
        return run

    def lone_battle(self, number: int) -> Setup | None:
        """The setup, if the scenario is one battle with no picks, which needs no run around it."""
        if not self.foes or self.pack.rules.expedition.fight_step[self.foes.rank] > 1:
            return None
        return Setup(derive(self.scenario.seed, number), self._heroes(number), self.foes, self.scenario.difficulty)

    def policy_dice(self, number: int) -> Dice:
        """The rolls of the policy, apart from those of the game."""
        return stream(self.scenario.seed, number, "policy")


def _play_one(stage: Stage, number: int, totals: Totals) -> None:
    policy = POLICIES.get(stage.scenario.policy) or VARIANTS[stage.scenario.policy]
    player = Player(stage.pack, policy, stage.policy_dice(number), totals, number < stage.scenario.watched)
    if setup := stage.lone_battle(number):
        field = player.play_lone_battle(setup)
        outcome = field.outcome
        heroes = [(hero.kind, hero.health) for hero in field.heroes]
    else:
        run = stage.run(number)
        player.play_run(run)
        outcome = run.outcome
        heroes = [(member.hero.kind, member.hero.health) for member in run.members if member.hero.side == 0]
    totals.wins += outcome == "won"
    totals.draws += outcome == "drawn"
    totals.hp_left += round(sum([health for _, health in heroes]) / len(heroes) * FULL)
    for kind, _ in heroes:
        totals.played[kind] += 1
        totals.won[kind] += outcome == "won"


def run_batch(pack: Pack, scenario: Scenario, first: int, count: int) -> Totals:
    """Play `count` runs, from the one numbered `first`."""
    began = time.process_time()
    totals = Totals(runs=count)
    stage = Stage(pack, scenario)
    for number in range(first, first + count):
        _play_one(stage, number, totals)
    totals.cpu_seconds = time.process_time() - began - totals.watching_seconds
    return totals


def _play_for(pack: Pack, place: int, scenario: Scenario, first: int) -> tuple[int, Totals]:
    return place, run_batch(pack, scenario, first, min(_BATCH, scenario.runs - first))


def simulate(
    pack: Pack,
    scenarios: Sequence[Scenario],
    jobs: int = 1,
    on_progress: Callable[[int], None] | None = None,
    apart: bool = False,
) -> list[Totals]:
    """The totals of each scenario. With `apart`, even one job runs in a process of its own."""
    results = [Totals() for _ in scenarios]
    batches = sum(math.ceil(scenario.runs / _BATCH) for scenario in scenarios)
    calls = (
        (place, scenario, first)
        for place, scenario in enumerate(scenarios)
        for first in range(0, scenario.runs, _BATCH)
    )
    with Workers(pack, max(1, min(jobs, batches)), apart) as workers:
        for place, batch in workers.map(_play_for, calls):
            results[place].add(batch)
            if on_progress:
                on_progress(batch.runs)
    return results
