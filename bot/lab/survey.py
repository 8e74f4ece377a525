"""The balance report: the game against its bands."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from statistics import mean

from bot.catalog.schema.enemies import Enemy
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import OFFER_SIZE
from bot.catalog.schema.world import DIFFICULTIES, Difficulty
from bot.engine.heroes import growth
from bot.lab import career, drafts
from bot.lab.margins import Band, Check, Figure, share_of
from bot.lab.measures import PARTY_SIZES, Measures, band_of, what_hard_asks
from bot.lab.sampling import Sampler, most_work
from bot.lab.secrecy import count_leaks
from bot.lab.simulator import Scenario
from bot.lab.workers import Workers

_SAMPLED = ("wins", "classes", "actions", "counters", "depth", "choices", "omens", "duels")
SECTIONS = (*_SAMPLED, "moves", "upgrades", "economy")
_WAYS_OF_PLAYING: tuple[tuple[Difficulty, str, int], ...] = (
    ("easy", "novice", 1),
    ("normal", "masher", 1),
    ("normal", "random", 1),
    ("normal", "skilled", 1),
    ("normal", "skilled", 2),
    ("hard", "skilled", 1),
)
_SECRECY_BATTLES = 24
_FEWEST_MEETINGS = 20
_RUNS_PER_CAREER = 400
_CAREER_WORK = 60
"""About the expeditions of one career."""


@dataclass
class UpgradeRow:
    """One upgrade or totem in the report. A totem goes by `totems.ID`."""

    upgrade: str
    pick_rate: float
    """How often `skilled` takes it when it is offered."""
    worth: float
    margin: float
    verdict: str
    """`trap`, `must-have` or nothing."""


@dataclass
class Report:
    """All that was measured."""

    checks: list[Check] = field(default_factory=list)
    wins: dict[str, float] = field(default_factory=dict)
    """By `zone/difficulty/party size`."""
    win_margins: dict[str, float] = field(default_factory=dict)
    endings: dict[str, list[float]] = field(default_factory=dict)
    """By zone, on Normal: the share of expeditions that were lost at each step."""
    upgrades: list[UpgradeRow] = field(default_factory=list)
    builds: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The bosses beaten and reached by heroes with three picks or more of a build, on Normal."""
    gold_earned: float = 0
    spending: dict[str, float] = field(default_factory=dict)
    expeditions_to_level: dict[int, float] = field(default_factory=dict)

    @property
    def misses(self) -> list[Check]:
        """The figures that are out of their bands beyond chance."""
        return [check for check in self.checks if check.verdict == "out"]


def _moves_and_specials(kind: str, enemy: Enemy) -> Iterator[tuple[str, str]]:
    """The key that each is counted under, and its label."""
    for move in enemy.moves:
        yield move, move
    for place, trigger in enumerate(enemy.triggers):
        if trigger.name:
            yield f"enemies.{kind}.triggers.{place}", trigger.name


class Survey:
    """Makes one report. `runs` is the most that any one scenario is played."""

    def __init__(self, pack: Pack, zones: Sequence[str], runs: int, seed: int, sections: Sequence[str]) -> None:
        self.pack = pack
        self.sections = sections
        self.plan = Measures(pack, zones, runs, seed)
        self.measures = [one for name in _SAMPLED if name in sections for one in getattr(self.plan, name)()]
        self.report = Report()
        self.cells = len(self.measures)
        if "moves" in sections:
            self.cells += sum(len(enemy.moves) for enemy in pack.enemies.values())
        if "upgrades" in sections:
            self.cells += len(pack.upgrades) + len(pack.totems)

    def _move_scenarios(self) -> list[list[Scenario]]:
        """For each way of playing that may see a move, a short look at each zone."""
        plan = self.plan
        few = max(1, plan.runs // 6)
        return [
            [replace(usual, difficulty=difficulty, policy=policy, runs=few) for usual in plan.in_each_zone(party)]
            for difficulty, policy, party in _WAYS_OF_PLAYING
        ]

    def _careers(self) -> list[tuple[str, int]]:
        each = 1 + self.plan.runs // _RUNS_PER_CAREER
        return [(kind, self.plan.seed + number) for kind in self.pack.classes for number in range(each)]

    def work(self) -> int:
        """The most heroes' runs that it takes, for a progress bar."""
        total = most_work(self.measures)
        if "moves" in self.sections:
            total += sum(one.runs * one.party for way in self._move_scenarios() for one in way)
        if "upgrades" in self.sections:
            total += OFFER_SIZE * self.plan.runs * len(self.plan.zones)
        if "economy" in self.sections:
            total += _CAREER_WORK * len(self._careers())
        return total

    def run(self, jobs: int, on_progress: Callable[[int], None] = lambda work: None) -> Report:
        """Play and judge every chosen section."""
        with Workers(self.pack, jobs) as workers:
            sampler = Sampler(workers, on_progress)
            self.report.checks += sampler.check(self.measures, self.cells)
            if "wins" in self.sections:
                self._record_wins(sampler)
                self._audit(sampler)
                self._check_what_hard_asks()
            if "classes" in self.sections:
                self._count_builds(sampler)
            if "moves" in self.sections:
                self._check_moves(sampler)
            if "upgrades" in self.sections:
                self._check_upgrades(sampler)
            if "economy" in self.sections:
                self._live_careers(sampler)
        return self.report

    def _add_check(self, measure: str, where: str, figure: Figure, band: Band, is_rate: bool = True) -> Check:
        check = Check(measure, where, figure, band, band.judge(figure, cells=self.cells), is_rate)
        self.report.checks.append(check)
        return check

    def _record_wins(self, sampler: Sampler) -> None:
        for zone, difficulty, party in product(self.plan.zones, DIFFICULTIES, PARTY_SIZES):
            total = sampler.total([self.plan.usual(zone, difficulty, party)])
            low, high = total.interval
            self.report.wins[f"{zone}/{difficulty}/{party}"] = total.win_rate
            self.report.win_margins[f"{zone}/{difficulty}/{party}"] = (high - low) / 2
        steps = range(1, self.pack.rules.expedition.steps + 1)
        for zone in self.plan.zones:
            total = sampler.total(self.plan.usual(zone, party=party) for party in PARTY_SIZES)
            self.report.endings[zone] = [total.lost_at[step] / total.runs for step in steps]

    def _audit(self, sampler: Sampler) -> None:
        total = sampler.total(sampler.batches)
        self._add_check("Intents kept", "all", Figure(total.kept / total.intents), Band(1))
        calls = [(zone, self.plan.seed, min(_SECRECY_BATTLES, self.plan.runs)) for zone in self.plan.zones]
        leaks = sum(sampler.workers.map(count_leaks, calls))
        self._add_check("Decisions changed by secrets", "all", Figure(leaks), Band(0, 0), is_rate=False)

    def _check_what_hard_asks(self) -> None:
        band = band_of(self.pack.rules.balance.hard_asks)
        for zone in self.plan.zones:
            self._add_check("Better stats that Hard asks for", zone, Figure(what_hard_asks(self.pack, zone)), band)

    def _count_builds(self, sampler: Sampler) -> None:
        total = sampler.total(one for one in sampler.batches if one.policy == "skilled" and one.difficulty == "normal")
        for build, count in sorted(total.builds.items()):
            self.report.builds[build] = (total.builds_won[build], count)

    def _check_moves(self, sampler: Sampler) -> None:
        """Each move and special is judged under the way of playing that sees it most."""
        ways = self._move_scenarios()
        sampler.play([scenario for way in ways for scenario in way], 1)
        totals = [sampler.total(way) for way in ways]
        band = Band(self.pack.rules.balance.move_fires / FULL)
        for kind, enemy in self.pack.enemies.items():
            met_often = [total for total in totals if total.met[kind] >= _FEWEST_MEETINGS]
            for key, label in _moves_and_specials(kind, enemy) if met_often else ():
                figure = max(share_of(total.fired[kind, key], total.met[kind]) for total in met_often)
                self._add_check("Battles where a move fires", f"{kind}, {label}", figure, band)

    def _check_upgrades(self, sampler: Sampler) -> None:
        scenarios = self.plan.in_each_zone()
        sampler.play([scenario for scenario in scenarios if scenario not in sampler.batches], 1 / 4)
        drafted = sampler.total(scenarios)
        most = self.pack.rules.balance.pick_worth / FULL
        worths = drafts.measure_worths(sampler.workers, scenarios, sampler.on_progress)
        for path, worth in drafts.for_their_rarity(self.pack, worths).items():
            key = path.removeprefix("upgrades.")
            verdict = ""
            if self._add_check("Worth of an upgrade", key, worth, Band(-most, most)).verdict == "out":
                verdict = "must-have" if worth.value > 0 else "trap"
            pick_rate = drafted.picked[path] / max(1, drafted.offered[path])
            self.report.upgrades.append(UpgradeRow(key, pick_rate, worth.value, min(1, worth.margin()), verdict))

    def _live_careers(self, sampler: Sampler) -> None:
        lives = []
        spent = Counter[str]()
        for life in sampler.workers.map(career.live, self._careers()):
            lives.append(life)
            spent += life.spent
            sampler.on_progress(_CAREER_WORK)
        self.report.gold_earned = mean(life.earned for life in lives)
        side_income = sum(life.on_the_side for life in lives) / max(1, sum(life.earned for life in lives))
        most = self.pack.rules.balance.side_income / FULL
        self._add_check("Income added by errands, fees and quests", "all", Figure(side_income), Band(high=most))
        self.report.spending = {use: spent[use] / max(1, spent.total()) for use in self.pack.rules.balance.spending}
        for level in range(2, growth.top_level(self.pack) + 1):
            expeditions = [life.reached.get(level, career.MAX_EXPEDITIONS) for life in lives]
            self.report.expeditions_to_level[level] = mean(expeditions)
