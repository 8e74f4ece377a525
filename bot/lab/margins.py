"""How far a measured figure can be trusted, and whether it is in its band."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple

RISK = 0.05
Verdict = Literal["in", "out", "close"]


def wilson_interval(wins: int, runs: int) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    z = NormalDist().inv_cdf(1 - RISK / 2)
    rate = wins / runs
    middle = rate + z * z / (2 * runs)
    spread = z * sqrt(rate * (1 - rate) / runs + z * z / (4 * runs * runs))
    scale = 1 + z * z / runs
    return max(0, (middle - spread) / scale), min(1, (middle + spread) / scale)


def _student_quantile(risk: float, freedom: int) -> float:
    """How many standard errors chance exceeds, on one side, with this risk. It is Fisher's series for Student's t."""
    z = NormalDist().inv_cdf(1 - risk)
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


class Figure(NamedTuple):
    """A measurement. Without a standard error it is exact."""

    value: float
    error: float = 0
    freedom: int = 10**6
    """The degrees of freedom of that error."""

    def margin(self, risk: float = RISK / 2) -> float:
        """By how much chance could move it to one side. Left out, the risk is that of a 95% interval."""
        return self.error * _student_quantile(risk, self.freedom)


def ratio_of(batches: Sequence[tuple[float, float]]) -> Figure:
    """The sum of the parts over the sum of the wholes. Its error comes from how independent batches differ.

    So it holds for rounds, which are not independent within a run, and for differences on paired seeds.
    """
    whole = sum(one_whole for _, one_whole in batches)
    value = sum(part for part, _ in batches) / (whole or 1)
    if len(batches) < 2 or not whole:
        return Figure(value, inf)
    squares = sum((part - value * one_whole) ** 2 for part, one_whole in batches)
    error = sqrt(squares * len(batches) / (len(batches) - 1)) / whole
    # Batches that happen to agree do not make a figure exact.
    return Figure(value, max(error, 1 / whole), len(batches) - 1)


def share_of(count: int, trials: int) -> Figure:
    """A share of independent trials."""
    smoothed = (count + 2) / (trials + 4)
    return Figure(count / trials, sqrt(smoothed * (1 - smoothed) / (trials + 4)))


class Band(NamedTuple):
    """Where a figure should be."""

    low: float = -inf
    high: float = inf

    def judge(self, figure: Figure, looks: int = 1, cells: int = 1) -> Verdict:
        """Each verdict allows for the number of looks at a figure.

        "Out" also allows for the number of cells, since any one of them fails the report. "In" need not: the report is
        only clear if all of them are.
        """
        value = round(figure.value, 9)
        beyond_chance = figure.margin(RISK / 2 / looks / cells)
        if value < self.low - beyond_chance or value > self.high + beyond_chance:
            return "out"
        margin = figure.margin(RISK / looks)
        return "in" if self.low + margin <= value <= self.high - margin else "close"


@dataclass(frozen=True)
class Check:
    """One figure against its band."""

    measure: str
    where: str
    figure: Figure
    band: Band
    verdict: Verdict
    is_rate: bool = True

    @property
    def met(self) -> bool:
        """Whether the figure as measured is in the band, chance aside."""
        return self.band.low <= round(self.figure.value, 9) <= self.band.high
