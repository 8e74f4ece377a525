"""What the balance report measures: each band, and the scenarios that it is measured on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement, product
from statistics import fmean

from bot.catalog.schema.enemies import RANKS, Rank
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import DIFFICULTIES, MAX_PARTY, Difficulty
from bot.engine.heroes import growth, kits
from bot.engine.mechanics import cards
from bot.lab.margins import Band
from bot.lab.sampling import Measure
from bot.lab.simulator import Scenario
from bot.lab.totals import Totals

PARTY_SIZES = range(1, MAX_PARTY + 1)
_PLANNER_COST = 16
"""`planner` is so slow that it plays this many times fewer runs."""
_EVEN = Band(0.45, 0.55)


def policy_for(difficulty: Difficulty) -> str:
    """The policy whose win rate a difficulty's band is for."""
    return "novice" if difficulty == "easy" else "skilled"


def band_of(rates: tuple[int, int]) -> Band:
    """A band that content gives as two rates."""
    return Band(rates[0] / FULL, rates[1] / FULL)


def rush_deck(pack: Pack, kind: str) -> tuple[str, ...]:
    """The starting deck without its defence, which enemies counter."""
    deck = [key for key in growth.starting_skills(pack, kind) if pack.skills[key].kind != "defence"]
    return tuple(deck) if cards.style_of(pack, deck) else ()


def what_hard_asks(pack: Pack, zone: str) -> float:
    """The share by which Hard's recommended HP, attack and defence are above Normal's, on average."""
    ratios = []
    for kind in pack.classes:
        normal = kits.kit_entrant(pack, kind, pack.zones[zone].recommend.normal).stats
        hard = kits.kit_entrant(pack, kind, pack.zones[zone].recommend.hard).stats
        ratios += [hard.hp / normal.hp, hard.attack / max(1, normal.attack), hard.defence / max(1, normal.defence)]
    return fmean(ratios) - 1


def _wins(batch: Totals) -> tuple[float, float]:
    return batch.wins, batch.runs


def _duel_score(batch: Totals) -> tuple[float, float]:
    return batch.wins + batch.draws / 2, batch.runs


def _rounds(rank: Rank, batch: Totals) -> tuple[float, float]:
    return batch.rounds[rank], batch.battles[rank]


def _share(part: str, whole: str) -> Callable[[Totals], tuple[float, float]]:
    return lambda batch: (getattr(batch, part), getattr(batch, whole))


class Measures:
    """One method for each section of the report."""

    def __init__(self, pack: Pack, zones: Sequence[str], runs: int, seed: int) -> None:
        self.pack = pack
        self.zones = zones
        self.runs = runs
        self.seed = seed
        self.bands = pack.rules.balance

    def usual(self, zone: str, difficulty: Difficulty = "normal", party: int = 1) -> Scenario:
        """A zone as it is meant to be played."""
        policy = policy_for(difficulty)
        return Scenario(zone, party=party, difficulty=difficulty, policy=policy, runs=self.runs, seed=self.seed)

    def in_each_zone(self, party: int = 1) -> list[Scenario]:
        """`skilled` on Normal."""
        return [self.usual(zone, party=party) for zone in self.zones]

    def _gap(self, name: str, where: str, least: int, scenarios: list[Scenario], policy: str) -> Measure:
        """By how much another policy wins less, on the same seeds."""
        others = [replace(scenario, policy=policy) for scenario in scenarios]
        return Measure(name, where, Band(least / FULL), scenarios, _wins, less=others)

    def wins(self) -> Iterator[Measure]:
        """Each zone, difficulty and party size, with the length of its battles."""
        for zone, difficulty, party in product(self.zones, DIFFICULTIES, PARTY_SIZES):
            cell = partial(Measure, where=f"{zone}, party of {party}", scenarios=[self.usual(zone, difficulty, party)])
            yield cell(f"Wins on {difficulty}", band=band_of(self.bands.wins[difficulty]), count=_wins)
            if difficulty == "normal":
                for rank in RANKS:
                    band = Band(*self.bands.rounds[rank])
                    yield cell(f"Rounds, {rank}", band=band, count=partial(_rounds, rank), is_rate=False)
                doubled = _share("doubled", "boss_turns")
                yield cell("Boss rounds doubled", band=band_of(self.bands.doubled), count=doubled)

    def classes(self) -> Iterator[Measure]:
        """Each class alone."""
        for zone, kind in product(self.zones, self.pack.class_order):
            alone = replace(self.usual(zone), classes=(kind,))
            yield Measure("Wins by class", f"{zone}, {kind}", band_of(self.bands.class_wins), [alone], _wins)

    def actions(self) -> Iterator[Measure]:
        """What `skilled` loses without each thing."""
        for action in ("guard", "skills", "hurry"):
            yield self._gap("Points lost without", action, self.bands.action_worth, self.in_each_zone(), f"no_{action}")
        for tactic in ("crash", "breaking"):
            yield self._gap("Points lost without", tactic, self.bands.tactic_worth, self.in_each_zone(), f"no_{tactic}")

    def counters(self) -> Iterator[Measure]:
        """Breaking counters, with decks that enemies counter."""
        runs = max(1, self.runs // len(self.pack.classes))
        scenarios = [
            replace(self.usual(zone), classes=(kind,), skills=rush_deck(self.pack, kind), runs=runs)
            for zone, kind in product(self.zones, self.pack.class_order)
        ]
        yield self._gap("Points won by breaking counters", "Rush decks", self.bands.tactic_worth, scenarios, "stubborn")

    def depth(self) -> Iterator[Measure]:
        """Whether thinking, teamwork and drafting pay."""
        bands = self.bands
        for zone in self.zones:
            yield self._gap("Points over thumb", zone, bands.thinking_worth, [self.usual(zone)], "thumb")
            by_thumb = [replace(self.usual(zone), policy="thumb")]
            yield Measure("Wins by thumb", zone, Band(bands.thumb_wins / FULL), by_thumb, _wins)
        for party in PARTY_SIZES[1:]:
            where = f"party of {party}"
            yield self._gap("Points over loner", where, bands.teamwork_worth, self.in_each_zone(party), "loner")
            by_thumb = [replace(scenario, policy="thumb") for scenario in self.in_each_zone(party)]
            yield Measure("Wins by thumb", where, Band(bands.thumb_wins / FULL), by_thumb, _wins)
        few = [replace(scenario, runs=max(1, self.runs // _PLANNER_COST)) for scenario in self.in_each_zone()]
        planned = [replace(scenario, policy="planner") for scenario in few]
        yield Measure("Points of planner over skilled", "alone", Band(bands.planning_worth / FULL), planned, _wins, few)
        yield self._gap("Points over greedy_picks", "alone", bands.drafting_worth, self.in_each_zone(), "greedy_picks")

    def choices(self) -> Iterator[Measure]:
        """How often a round holds a choice, and whether the road holds danger."""
        bands = self.bands
        shares = [
            ("Rounds with two playable skills", Band(low=bands.two_skills / FULL), "two_skills", "turns"),
            ("Rounds with full MP", Band(high=bands.mp_full / FULL), "mp_full", "turns"),
            ("Rounds with one enemy", Band(high=bands.lone_enemy / FULL), "lone_enemy", "turns"),
            ("Rounds with a Crash", Band(high=bands.crash_share / FULL), "crashes", "turns"),
            ("Defeats before the boss", band_of(bands.lost_before_boss), "lost_before_boss", "defeats"),
        ]
        for name, band, part, whole in shares:
            yield Measure(name, "alone", band, self.in_each_zone(), _share(part, whole))
        few = max(1, self.runs // 4)
        watched = [replace(scenario, runs=few, watched=few) for scenario in self.in_each_zone()]
        for name, band, part, whole in (
            ("Idle rounds", Band(high=bands.idle / FULL), "idle", "watched"),
            ("Other rounds that take the biggest damage", band_of(bands.biggest), "biggest", "tense"),
            ("Damage that fires by itself", Band(high=bands.automatic / FULL), "automatic", "dealt"),
        ):
            yield Measure(name, "alone", band, watched, _share(part, whole))
        yield Measure(
            "Growth of damage", "alone", Band(*bands.growth), watched, _share("last_pace", "first_pace"), (), False
        )

    def omens(self) -> Iterator[Measure]:
        """Each step of the ladder against the one below, on the same seeds, and the last."""
        below = [self.usual(zone, "hard") for zone in self.zones if zone not in self.pack.festival_in]
        if not below:
            return
        for omen, key in enumerate(self.pack.omen_order, 1):
            under_it = [replace(scenario, omen=omen) for scenario in below]
            yield Measure("Points lost to an omen", f"{omen}, {key}", Band(0), below, _wins, less=under_it)
            below = under_it
        if self.pack.omens:
            yield Measure("Wins under the last omen", "alone", band_of(self.bands.last_omen_wins), below, _wins)

    def _duels_of(self, size: int) -> Iterator[Measure]:
        """Every team meets every team on both sides. A class scores whenever it is on one side only."""
        usual = replace(self.usual(self.zones[0], party=size), runs=max(1, self.runs // size**3))
        teams = combinations_with_replacement(self.pack.class_order, size)
        duels = [replace(usual, classes=first, rivals=second) for first, second in product(teams, repeat=2)]
        name = f"Duels won, {size}v{size}"
        for kind in self.pack.class_order:
            its_duels = [duel for duel in duels if kind in duel.classes and kind not in duel.rivals]
            yield Measure(name, kind, band_of(self.bands.duel_wins), its_duels, _duel_score)
        yield Measure(name, "first side", _EVEN, duels, _duel_score)
        band = Band(*self.bands.duel_rounds)
        yield Measure("Rounds, duel", f"{size}v{size}", band, duels, partial(_rounds, "normal"), is_rate=False)

    def duels(self) -> Iterator[Measure]:
        """One and two a side."""
        yield from self._duels_of(1)
        yield from self._duels_of(2)
