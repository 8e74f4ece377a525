"""Measures the game against its bands."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations_with_replacement, product
from math import comb, sqrt
from statistics import mean
from typing import get_args

from bot.catalog.schema.enemies import Rank
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import MAX_PARTY
from bot.catalog.schema.world import Difficulty
from bot.engine.heroes import growth
from bot.engine.mechanics import cards
from bot.lab import career
from bot.lab.secrecy import count_leaks
from bot.lab.simulator import Scenario, simulate
from bot.lab.totals import Totals

SECTIONS = ("wins", "classes", "actions", "moves", "counters", "duels", "upgrades", "economy")
_NO_LIMIT = float("inf")


@dataclass(frozen=True)
class Check:
    measure: str
    where: str
    value: float
    low: float
    high: float = _NO_LIMIT
    is_rate: bool = True
    margin: float = 0
    """Half the 95% interval of a win rate. It explains a miss, and never excuses one."""

    @property
    def met(self) -> bool:
        return self.low <= round(self.value, 9) <= self.high

    @property
    def could_be_chance(self) -> bool:
        return not self.met and self.low - self.margin <= self.value <= self.high + self.margin


@dataclass
class UpgradeRow:
    upgrade: str
    pick_rate: float
    worth: float
    """The win rate when it was taken, less that when it was passed over, in random drafts."""
    verdict: str


@dataclass
class Report:
    checks: list[Check] = field(default_factory=list)
    wins: dict[str, float] = field(default_factory=dict)
    """By `zone/difficulty/party size`."""
    upgrades: list[UpgradeRow] = field(default_factory=list)
    gold_earned: float = 0
    spending: dict[str, float] = field(default_factory=dict)
    expeditions_to_level: dict[int, float] = field(default_factory=dict)

    @property
    def misses(self) -> list[Check]:
        return [check for check in self.checks if not check.met]


def _band(bounds: tuple[int, int]) -> tuple[float, float]:
    return bounds[0] / FULL, bounds[1] / FULL


def _wins_check(measure: str, where: str, result: Totals, bounds: tuple[int, int]) -> Check:
    low, high = result.interval
    return Check(measure, where, result.win_rate, *_band(bounds), margin=(high - low) / 2)


def _sum(results: Sequence[Totals]) -> Totals:
    total = Totals()
    for result in results:
        total.add(result)
    return total


def rush_deck(pack: Pack, kind: str) -> tuple[str, ...]:
    """The starting deck without its defence, which enemies counter."""
    deck = [key for key in growth.known_skills(pack, kind, 1, 0) if pack.skills[key].kind != "defence"]
    return tuple(deck) if cards.style_of(pack, deck) else ()


class Survey:
    """Each section plays what it needs. A scenario that two sections share is played once."""

    def __init__(
        self,
        pack: Pack,
        zones: Sequence[str],
        runs: int,
        seed: int,
        jobs: int,
        on_progress: Callable[[int], None] | None = None,
    ) -> None:
        self.pack = pack
        self.zones = zones
        self.runs = runs
        self.seed = seed
        self.jobs = jobs
        self.on_progress = on_progress
        self.bands = pack.rules.balance
        self.report = Report()
        self.played: dict[Scenario, Totals] = {}

    def play(self, scenarios: Sequence[Scenario]) -> list[Totals]:
        new = [scenario for scenario in dict.fromkeys(scenarios) if scenario not in self.played]
        self.played |= zip(new, simulate(self.pack, new, self.jobs, self.on_progress), strict=True)
        return [self.played[scenario] for scenario in scenarios]

    def _usual(self, zone: str, difficulty: Difficulty = "normal", party: int = 1) -> Scenario:
        policy = "novice" if difficulty == "easy" else "skilled"
        return Scenario(zone, party=party, difficulty=difficulty, policy=policy, runs=self.runs, seed=self.seed)

    def _across_zones(self, policy: str, runs: int) -> Totals:
        return _sum(self.play([replace(self._usual(zone), policy=policy, runs=runs) for zone in self.zones]))

    def wins(self) -> Iterator[Check]:
        cells = list(product(self.zones, get_args(Difficulty), range(1, MAX_PARTY + 1)))
        for (zone, difficulty, party), result in zip(
            cells, self.play([self._usual(*cell) for cell in cells]), strict=True
        ):
            where = f"{zone}, party of {party}"
            self.report.wins[f"{zone}/{difficulty}/{party}"] = result.win_rate
            yield _wins_check(f"Wins on {difficulty}", where, result, self.bands.wins[difficulty])
            if difficulty == "normal":
                for rank in get_args(Rank):
                    yield Check(
                        f"Rounds, {rank}", where, result.mean_rounds(rank) or 0, *self.bands.rounds[rank], is_rate=False
                    )
                yield Check(
                    "Boss rounds doubled", where, result.doubled / max(1, result.boss_turns), *_band(self.bands.doubled)
                )
        everything = _sum(list(self.played.values()))
        yield Check("Intents kept", "all", everything.kept / everything.intents, 1)
        leaks = sum(count_leaks(self.pack, zone, self.seed, min(40, self.runs)) for zone in self.zones)
        yield Check("Decisions changed by secrets", "all", leaks, 0, 0, is_rate=False)

    def classes(self) -> Iterator[Check]:
        cells = list(product(self.zones, self.pack.class_order))
        results = self.play([replace(self._usual(zone), classes=(kind,)) for zone, kind in cells])
        for (zone, kind), result in zip(cells, results, strict=True):
            yield _wins_check("Wins by class", f"{zone}, {kind}", result, self.bands.class_wins)

    def actions(self) -> Iterator[Check]:
        full = self._across_zones("skilled", self.runs).win_rate
        for action in ("guard", "skills", "hurry"):
            without = self._across_zones(f"no_{action}", self.runs).win_rate
            yield Check("Points lost without", action, full - without, self.bands.action_worth / FULL)

    def _stubbornness(self, policy: str) -> Totals:
        cells = product(self.zones, self.pack.class_order)
        runs = max(1, self.runs // len(self.pack.classes))
        decks = [(zone, kind, rush_deck(self.pack, kind)) for zone, kind in cells]
        return _sum(
            self.play(
                [replace(self._usual(z), classes=(k,), skills=deck, policy=policy, runs=runs) for z, k, deck in decks]
            )
        )

    def counters(self) -> Iterator[Check]:
        gain = self._stubbornness("skilled").win_rate - self._stubbornness("stubborn").win_rate
        yield Check("Points won by breaking counters", "Rush decks", gain, 1 / FULL)

    def moves(self) -> Iterator[Check]:
        """Each move and special is judged under the policy and difficulty that see it most."""
        few = max(1, self.runs // 2)
        results = [self._across_zones("skilled", self.runs)]
        results += [self._across_zones(policy, few) for policy in ("novice", "masher", "random")]
        results += [_sum(self.play([self._usual(zone, level) for zone in self.zones])) for level in ("easy", "hard")]
        for kind, enemy in self.pack.enemies.items():
            named = [(f"enemies.{kind}.triggers.{at}", one.name) for at, one in enumerate(enemy.triggers) if one.name]
            if met := [result for result in results if result.met[kind] >= min(20, self.runs // 10 + 1)]:
                for key, label in [(move, move) for move in enemy.moves] + named:
                    share = max(result.fired[kind, key] / result.met[kind] for result in met)
                    yield Check("Battles where a move fires", f"{kind}, {label}", share, self.bands.move_fires / FULL)

    def _duels(self, size: int) -> Iterator[Check]:
        """Every team meets every team on both sides. A class scores whenever it is on one side only."""
        teams = list(combinations_with_replacement(self.pack.class_order, size))
        pairs = list(product(teams, repeat=2))
        runs = max(1, self.runs // size**3)
        usual = replace(self._usual(self.zones[0], party=size), runs=runs)
        results = self.play([replace(usual, classes=first, rivals=second) for first, second in pairs])
        scores: dict[str, list[float]] = {kind: [] for kind in self.pack.class_order}
        for (first, second), result in zip(pairs, results, strict=True):
            score = (result.wins + result.draws / 2) / result.runs
            for kind in set(first) ^ set(second):
                scores[kind].append(score if kind in first else 1 - score)
        measure = f"Duels won, {size}v{size}"
        for kind, scored in scores.items():
            yield Check(measure, kind, mean(scored or [0.5]), *_band(self.bands.duel_wins))
        total = _sum(results)
        chance = 3 * sqrt(0.25 / total.runs)
        yield Check(measure, "first side", (total.wins + total.draws / 2) / total.runs, 0.5 - chance, 0.5 + chance)

    def duels(self) -> Iterator[Check]:
        yield from self._duels(1)
        yield from self._duels(2)

    def upgrades(self) -> Iterator[Check]:
        drafted = self._across_zones("skilled", self.runs)
        blind = self._across_zones("random_picks", 2 * self.runs)
        for key in self.pack.upgrades:
            taken = blind.played[f"+{key}"]
            passed = blind.played[f"-{key}"]
            if taken and passed:
                worth = blind.rate_of(f"+{key}") - blind.rate_of(f"-{key}")
                # Only a gap that is both large and beyond chance gets a name.
                clear = abs(worth) > max(0.1, 2 * sqrt(0.25 / taken + 0.25 / passed))
                offered = drafted.played[f"+{key}"] + drafted.played[f"-{key}"]
                verdict = "" if not clear else "must-have" if worth > 0 else "trap"
                self.report.upgrades.append(
                    UpgradeRow(key, drafted.played[f"+{key}"] / max(1, offered), worth, verdict)
                )
        yield from ()

    def economy(self) -> Iterator[Check]:
        lives = [
            career.live(self.pack, kind, self.seed + n)
            for kind in self.pack.classes
            for n in range(1 + self.runs // 250)
        ]
        spent = sum((life.spent for life in lives), Counter[str]())
        self.report.gold_earned = mean(life.earned for life in lives)
        self.report.spending = {use: spent[use] / max(1, spent.total()) for use in self.bands.spending}
        for level in range(2, growth.top_level(self.pack) + 1):
            self.report.expeditions_to_level[level] = mean(
                life.reached.get(level, career.MAX_EXPEDITIONS) for life in lives
            )
        yield from ()

    def planned_runs(self, sections: Sequence[str]) -> int:
        """About how many runs these sections take, for a progress bar."""
        classes = len(self.pack.classes)
        each_zone = {
            "wins": 3 * MAX_PARTY,
            "classes": classes,
            "actions": 3,
            "moves": 1.5,
            "counters": 2,
            "upgrades": 2,
        }
        cells = sum(each_zone.get(section, 0) for section in sections) * len(self.zones)
        duels = classes**2 + comb(classes + 1, 2) ** 2 / 8
        return round(self.runs * (cells + duels * ("duels" in sections)))

    def run(self, sections: Sequence[str] = SECTIONS) -> Report:
        for section in sections:
            self.report.checks += getattr(self, section)()
        return self.report
