"""Finds the figures that put zones, party sizes and classes in their bands.

A gap is how far a win rate is above the middle of its band, in log-odds. Those of zones and sizes nearly add up.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from math import exp, log
from statistics import mean

from bot.catalog.schema.enemies import RANKS
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import MAX_PARTY, Difficulty
from bot.lab.edits import Edits, Figures, edited
from bot.lab.measures import policy_for
from bot.lab.simulator import Scenario, simulate
from bot.lab.totals import Totals

TUNING_SEED = 7_000_000
"""Far from the seeds that `wardrum balance` judges with."""
_STRIDES = (1, 1, 0.6, 0.4)
_RESHAPING_PASSES = 3
_FEWEST_BATTLES = 8
_PARTY_LENGTH = 1.25
"""A party's battles are longer. In short ones, only blows that fell a hero outright could ever beat it."""
_SHORT_END = 0.15
"""How far into its band of rounds a battle is aimed."""

# Roughly how fast the log-odds of a win move with each figure.
_ODDS_PER_LOG_ATTACK = 6.0
_ODDS_PER_LOG_BOSS_ATTACK = 4.3
_ODDS_PER_LOG_ROAD_ATTACK = 5.0
_ODDS_PER_FORGE = 0.12

Results = dict[tuple[str, int], Totals]
"""By zone and party size."""


def _log_odds(rate: float) -> float:
    rate = min(0.97, max(0.03, rate))
    return log(rate / (1 - rate))


def _arrivals(totals: Totals) -> float:
    return 1 - totals.lost_before_boss / totals.runs


def _bosses_beaten(totals: Totals) -> float:
    """Taken as even when no boss was reached."""
    return totals.wins / totals.battles["boss"] if totals.battles["boss"] else 0.5


def _tidy(value: float) -> float:
    """Three digits, which is all that a tune can tell, and all that an author wants to read."""
    return float(f"{min(10**6, max(0.001, value)):.3g}")


class Tuner:
    """Each pass plays the zones and moves their figures part of the way, with later passes moving less.

    With `shared`, it also moves the figures that all zones share: the party table and each class's HP.
    What a party size lacks beyond that in one zone goes into the zone's own factors.
    """

    def __init__(
        self, pack: Pack, zones: Sequence[str], runs: int, jobs: int, parties: int = MAX_PARTY, shared: bool = False
    ) -> None:
        self.pack = pack
        self.zones = zones
        self.runs = runs
        self.jobs = jobs
        self.sizes = range(1, parties + 1)
        self.shared = shared
        self.edits: Edits = {}
        self.passes = 0
        self.on_progress: Callable[[int], None] | None = None

    def _set(self, value: Figures, *trail: str | int) -> None:
        self.edits[trail] = value
        self.pack = edited(self.pack, {trail: value})

    def _runs_for(self, size: int) -> int:
        """Each size takes about the same time."""
        return max(1, self.runs // size)

    def _play(self, difficulty: Difficulty) -> Results:
        self.passes += 1
        cells = list(product(self.zones, self.sizes))
        policy = policy_for(difficulty)
        seed = TUNING_SEED + self.passes
        scenarios = [
            Scenario(zone, party=size, difficulty=difficulty, policy=policy, runs=self._runs_for(size), seed=seed)
            for zone, size in cells
        ]
        return dict(zip(cells, simulate(self.pack, scenarios, self.jobs, self.on_progress), strict=True))

    def _gap(self, rate: float, difficulty: Difficulty = "normal") -> float:
        return _log_odds(rate) - _log_odds(mean(self.pack.rules.balance.wins[difficulty]) / FULL)

    def _zone_gap(self, results: Results, zone: str, difficulty: Difficulty) -> float:
        return self._gap(mean(results[zone, size].win_rate for size in self.sizes), difficulty)

    def _fit_encounters(self, zone: str, totals: Totals) -> None:
        """Each battle's HP follows its band of rounds, and its attack the HP that it should cost."""
        bands = self.pack.rules.balance
        for key, encounter in self.pack.encounters.items():
            counted = (encounter.rank, *encounter.enemies)
            if encounter.zone != zone or encounter.use != "expedition" or totals.battles[counted] < _FEWEST_BATTLES:
                continue
            shortest, longest = bands.rounds[encounter.rank]
            longer = (shortest + _SHORT_END * (longest - shortest)) * totals.battles[counted] / totals.rounds[counted]
            self._set(_tidy(encounter.hp * longer), "encounters", key, "hp")
            harder = 1.0
            if encounter.rank != "boss":
                taken = max(100, totals.taken[counted] / totals.battles[counted])
                harder = min(2, (bands.damage_taken.get(encounter.rank, taken) / taken) ** 0.8)
            self._set(_tidy(encounter.attack * harder / longer**0.7), "encounters", key, "attack")

    def _leads_over_solo(self, results: Results) -> dict[int, float]:
        """By how much each party size does better than a lone hero, over all zones."""
        odds = {size: _log_odds(mean(results[zone, size].win_rate for zone in self.zones)) for size in self.sizes}
        return {size: odds[size] - odds[1] for size in self.sizes}

    def _fit_party_sizes(self, results: Results, stride: float) -> dict[int, float]:
        """Bring each size to the win rate of a lone hero, over all zones. Returns the leads that this takes away."""
        leads = self._leads_over_solo(results)
        for size in self.sizes[1:]:
            factor = exp(leads[size] * stride / _ODDS_PER_LOG_ATTACK)
            row = self.pack.rules.party.scale[size - 1]
            self._set(_tidy(row.damage * factor), "rules", "party", "scale", size - 1, "damage")
            self._set(_tidy(row.damage_to_all * factor), "rules", "party", "scale", size - 1, "damage_to_all")
        return leads

    def _scale_by_size(self, zone: str, field: str, changes: Mapping[int, float]) -> None:
        factors = enumerate(getattr(self.pack.zones[zone], field), 1)
        self._set(tuple(_tidy(factor * changes.get(size, 1)) for size, factor in factors), "zones", zone, field)

    def _fit_zones_parties(self, zone: str, results: Results, taken: Mapping[int, float], stride: float) -> None:
        """The same in one zone, for what is left. The road and the boss are fitted apart, as they differ widely."""
        for field, rate_of, odds_per_log in (
            ("party_attack", _arrivals, _ODDS_PER_LOG_ROAD_ATTACK),
            ("party_boss_attack", _bosses_beaten, _ODDS_PER_LOG_BOSS_ATTACK),
        ):
            changes = {}
            for size in self.sizes:
                lead = _log_odds(rate_of(results[zone, size])) - _log_odds(rate_of(results[zone, 1]))
                changes[size] = exp((lead / odds_per_log - taken.get(size, 0) / _ODDS_PER_LOG_ATTACK) * stride)
            self._scale_by_size(zone, field, changes)

    def _fit_easy_parties(self, results: Results, stride: float) -> float:
        """The same on Easy, whose policy has no teamwork."""
        leads = self._leads_over_solo(results)
        for size in self.sizes[1:]:
            factor = self.pack.rules.difficulties["easy"].party_attack[size - 1]
            factor *= exp(leads[size] * stride / _ODDS_PER_LOG_ATTACK)
            self._set(_tidy(factor), "rules", "difficulties", "easy", "party_attack", size - 1)
        return -mean(leads.values())

    def _shortening(self, totals: Mapping[int, Totals]) -> dict[int, float]:
        """What would bring each size's battles near to the length of a lone hero's."""
        changes = {}
        for size in self.sizes[1:]:
            lengths = [(totals[1].mean_rounds(rank), totals[size].mean_rounds(rank)) for rank in RANKS]
            ratios = [alone / together for alone, together in lengths if alone and together]
            changes[size] = _PARTY_LENGTH * mean(ratios) if ratios else 1
        return changes

    def _fit_party_hp(self, results: Results) -> None:
        """The party table takes what all zones have in common, if it is shared, and each zone the rest."""
        common: dict[int, float] = {}
        if self.shared:
            common = self._shortening(
                {size: Totals.of(results[zone, size] for zone in self.zones) for size in self.sizes}
            )
        for size, change in common.items():
            self._set(
                _tidy(self.pack.rules.party.scale[size - 1].hp * change), "rules", "party", "scale", size - 1, "hp"
            )
        for zone in self.zones:
            own = self._shortening({size: results[zone, size] for size in self.sizes})
            self._scale_by_size(zone, "party_hp", {size: change / common.get(size, 1) for size, change in own.items()})

    def _fit_classes(self, results: Results, stride: float) -> None:
        alone = Totals.of(results[zone, 1] for zone in self.zones)
        for kind in alone.played:
            gap = self._gap(alone.rate_of(kind)) - self._gap(alone.win_rate)
            hp = self.pack.classes[kind].hp * exp(-gap * stride / _ODDS_PER_LOG_ATTACK)
            self._set(max(1, round(_tidy(hp))), "classes", kind, "hp")

    def _scale_attack(self, key: str, factor: float) -> None:
        self._set(_tidy(self.pack.encounters[key].attack * factor), "encounters", key, "attack")

    def _fit_danger(self, zone: str, totals: Totals, stride: float, fits_road: bool) -> None:
        """The road's attack sets the share of defeats that come before the boss, and each boss's attack the rest."""
        bands = self.pack.rules.balance
        wanted_wins = mean(bands.wins["normal"]) / FULL
        arrivals = _arrivals(totals)
        if fits_road:
            wanted = 1 - (1 - wanted_wins) * mean(bands.lost_before_boss) / FULL
            gap = _log_odds(arrivals) - _log_odds(wanted)
            for key in self.pack.encounters_of(zone, "normal") + self.pack.encounters_of(zone, "elite"):
                self._scale_attack(key, exp(gap * stride / _ODDS_PER_LOG_ROAD_ATTACK))
            arrivals = wanted
        for key in self.pack.encounters_of(zone, "boss"):
            counted = ("boss", *self.pack.encounters[key].enemies)
            if fought := totals.battles[counted]:
                gap = _log_odds(totals.beaten[counted] / fought) - _log_odds(wanted_wins / arrivals)
                self._scale_attack(key, exp(gap * stride / _ODDS_PER_LOG_BOSS_ATTACK))

    def normal(self, stride: float, reshape: bool = False, fits_road: bool = False) -> Results:
        """One pass on Normal."""
        results = self._play("normal")
        taken: dict[int, float] = {}
        if reshape:
            self._fit_party_hp(results)
        if self.shared:
            taken = self._fit_party_sizes(results, stride)
            self._fit_classes(results, stride)
        for zone in self.zones:
            self._fit_zones_parties(zone, results, taken, stride)
            if reshape:
                self._fit_encounters(zone, results[zone, 1])
            self._fit_danger(zone, results[zone, 1], stride, fits_road and not reshape)
        return results

    def easy(self, stride: float) -> Results:
        """One pass on Easy, which has an attack factor of its own."""
        results = self._play("easy")
        shift = self._fit_easy_parties(results, stride) if self.shared else 0
        for zone in self.zones:
            factor = exp((self._zone_gap(results, zone, "easy") + shift) * stride / _ODDS_PER_LOG_ATTACK)
            self._set(max(0.01, round(self.pack.zones[zone].easy_attack * factor, 2)), "zones", zone, "easy_attack")
        return results

    def hard(self, stride: float) -> Results:
        """One pass on Hard. It has no factor of its own: what is tuned is the forging that it recommends."""
        results = self._play("hard")
        for zone in self.zones:
            kit = self.pack.zones[zone].recommend.hard
            pieces = sum(item.set == kit.gear for item in self.pack.items.values() if item.set)
            most = min(99, pieces * self.pack.rules.economy.forge_levels)
            forge = kit.forge - round(self._zone_gap(results, zone, "hard") * stride / _ODDS_PER_FORGE)
            self._set(max(0, min(most, forge)), "zones", zone, "recommend", "hard", "forge")
        return results

    def work(self, difficulties: Sequence[Difficulty], reshape: bool) -> int:
        """The runs that `run` takes, for a progress bar."""
        passes = len(_STRIDES) * len(difficulties) + _RESHAPING_PASSES * (reshape and "normal" in difficulties)
        return passes * len(self.zones) * sum(map(self._runs_for, self.sizes))

    def run(self, difficulties: Sequence[Difficulty], reshape: bool = True) -> Iterator[tuple[Difficulty, Results]]:
        """Run the passes, and give the results that each one started from."""
        if reshape and "normal" in difficulties:
            for _ in range(_RESHAPING_PASSES):
                yield "normal", self.normal(1, reshape=True)
        passes: dict[Difficulty, Callable[[float], Results]] = {
            "easy": self.easy,
            "normal": partial(self.normal, fits_road=reshape),
            "hard": self.hard,
        }
        for difficulty, stride in product(difficulties, _STRIDES):
            yield difficulty, passes[difficulty](stride)
