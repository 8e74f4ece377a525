"""Finds the figures that put a zone in its bands, and writes them into the files that they came from."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from math import exp, log
from pathlib import Path
from typing import Any

import yaml

from bot.catalog.faults import KeyPath
from bot.catalog.files.reader import read_document
from bot.catalog.loader import BUILT_IN, Catalog
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import MAX_PARTY
from bot.catalog.schema.world import Difficulty
from bot.lab.simulator import Scenario, simulate
from bot.lab.totals import Totals

Edits = dict[KeyPath, float]
"""New figures, by kind, id and field."""

TUNING_SEED = 7_000_000
"""Far from the seeds that `wardrum balance` judges with."""
_ODDS_PER_ATTACK = 6.0
"""Roughly how fast the log-odds of a win fall with the log of enemy attack."""
_ODDS_PER_FORGE = 0.07


def _put(part: Any, trail: KeyPath, value: float) -> Any:
    if not trail:
        return value
    if isinstance(part, dict):
        return part | {trail[0]: _put(part[trail[0]], trail[1:], value)}
    # Built anew, because a copy would keep the old values' cached digest.
    parts = {name: getattr(part, name) for name in type(part).model_fields}
    return type(part).model_construct(**_put(parts, trail, value))


def edited(pack: Pack, edits: Edits) -> Pack:
    for trail, value in edits.items():
        pack = _put(pack, trail, value)
    return pack


def _log_odds(rate: float) -> float:
    rate = min(0.97, max(0.03, rate))
    return log(rate / (1 - rate))


def _tidy(value: float) -> float:
    return float(f"{min(10**6, max(0.001, value)):.4g}")


class Tuner:
    """Each pass plays the zone and moves its figures part of the way, with later passes moving less."""

    def __init__(self, pack: Pack, zone: str, runs: int, jobs: int, parties: int = MAX_PARTY) -> None:
        self.original = pack
        self.zone = zone
        self.runs = runs
        self.jobs = jobs
        self.parties = parties
        self.edits: Edits = {}
        self.passes = 0

    @property
    def pack(self) -> Pack:
        return edited(self.original, self.edits)

    def _measure(self, difficulty: Difficulty) -> tuple[Totals, float, float]:
        """The totals, the win rate midway between the best and worst party size, and its gap in log-odds."""
        self.passes += 1
        policy = "novice" if difficulty == "easy" else "skilled"
        seed = TUNING_SEED + self.passes
        scenarios = [
            Scenario(self.zone, party=size, difficulty=difficulty, policy=policy, runs=self.runs, seed=seed)
            for size in range(1, self.parties + 1)
        ]
        totals = Totals()
        results = simulate(self.pack, scenarios, self.jobs)
        for result in results:
            totals.add(result)
        rates = [result.win_rate for result in results]
        rate = (min(rates) + max(rates)) / 2
        return totals, rate, _log_odds(rate) - _log_odds(sum(self.original.rules.balance.wins[difficulty]) / 2 / FULL)

    def _fit_encounters(self, totals: Totals, stride: float) -> None:
        pack = self.pack
        for key, encounter in pack.encounters.items():
            counted = (encounter.rank, *encounter.enemies)
            if encounter.zone != self.zone or encounter.use != "expedition" or totals.battles[counted] < 8:
                continue
            low, high = pack.rules.balance.rounds[encounter.rank]
            longer = ((0.6 * low + 0.4 * high) * totals.battles[counted] / totals.rounds[counted]) ** stride
            taken = totals.taken[counted] / totals.battles[counted]
            harder = (pack.rules.balance.damage_taken.get(encounter.rank, taken) / max(100, taken)) ** (0.8 * stride)
            self.edits["encounters", key, "hp"] = _tidy(encounter.hp * longer)
            if encounter.rank != "boss":
                self.edits["encounters", key, "attack"] = _tidy(encounter.attack * min(2, harder) / longer**0.7)

    def normal(self, stride: float, reshape: bool = False) -> float:
        totals, rate, gap = self._measure("normal")
        if reshape:
            self._fit_encounters(totals, stride)
        pack = self.pack
        for key in pack.encounters_of(self.zone, "boss") if totals.battles["boss"] else ():
            change = exp(gap * stride / _ODDS_PER_ATTACK * 1.4)
            self.edits["encounters", key, "attack"] = _tidy(pack.encounters[key].attack * change)
        return rate

    def easy(self, stride: float) -> float:
        _, rate, gap = self._measure("easy")
        factor = self.pack.zones[self.zone].easy_attack * exp(gap * stride / _ODDS_PER_ATTACK)
        self.edits["zones", self.zone, "easy_attack"] = max(0.01, round(factor, 2))
        return rate

    def hard(self, stride: float) -> float:
        """Hard has no factor of its own: what is tuned is the forging that it recommends."""
        _, rate, gap = self._measure("hard")
        pack = self.pack
        kit = pack.zones[self.zone].recommend.hard
        most = pack.rules.economy.forge_levels * sum(item.set == kit.gear for item in pack.items.values() if item.set)
        forge = kit.forge - round(gap * stride / _ODDS_PER_FORGE)
        self.edits["zones", self.zone, "recommend", "hard", "forge"] = max(0, min(99, most, forge))
        return rate

    def run(self, difficulties: list[Difficulty], reshape: bool = True) -> Iterator[tuple[Difficulty, float]]:
        """Run the passes, and give the win rate that each one started from."""
        for _ in range(4 if reshape and "normal" in difficulties else 0):
            yield "normal", self.normal(1, reshape=True)
        passes: dict[Difficulty, Callable[[float], float]] = {
            "easy": self.easy,
            "normal": self.normal,
            "hard": self.hard,
        }
        for difficulty in difficulties:
            for stride in (1, 1, 0.6, 0.4):
                yield difficulty, passes[difficulty](stride)


def _rewrite(path: Path, edits: Edits) -> Edits:
    """Replace figures where they stand, and nothing else. Returns those that the file does not spell out."""
    document = read_document(path)
    newline = "\r\n" if b"\r" in path.read_bytes() else "\n"
    rows = document.text.split("\n")
    found = sorted(
        ((document.spans[at[1:]], value) for at, value in edits.items() if at[1:] in document.spans), reverse=True
    )
    for (line, start, end), value in found:
        rows[line] = f"{rows[line][:start]}{value:g}{rows[line][end:]}"
    draft = path.with_name(f".{path.name}.new")
    draft.write_text("\n".join(rows), encoding="utf-8", newline=newline)
    draft.replace(path)
    return {at: value for at, value in edits.items() if at[1:] not in document.spans}


def write_edits(catalog: Catalog, edits: Edits, overlay: Path | None) -> tuple[list[Path], Edits]:
    """Returns the files written, and the figures that have no line to be written on.

    With an overlay, built-in entries are copied into it and the built-in files stay as they are.
    """
    by_file: dict[Path, Edits] = defaultdict(dict)
    for trail, value in edits.items():
        kind = str(trail[0])
        key = str(trail[1])
        path = catalog.files[kind, key]
        if overlay and path.is_relative_to(BUILT_IN):
            entry = {key: read_document(path).data[key]}
            path = overlay / kind / f"tuned_{key}.yaml"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(yaml.safe_dump(entry, allow_unicode=True, sort_keys=False), encoding="utf-8")
        by_file[path][trail] = value
    unplaced: Edits = {}
    for path, its_edits in by_file.items():
        unplaced |= _rewrite(path, its_edits)
    return list(by_file), unplaced
