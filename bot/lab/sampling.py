"""Plays each measure's scenarios until its verdict is clear, or up to a cap."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from bot.lab.margins import Band, Check, Figure, ratio_of
from bot.lab.simulator import Scenario, run_batch
from bot.lab.totals import Totals
from bot.lab.workers import Workers

BATCH = 24
"""Every rotating party of four classes comes up equally often in this many runs."""
_FEWEST_BATCHES = 8
_LOOKS = (1 / 4, 1 / 2, 1)
"""The shares of the cap at which verdicts are looked at."""


@dataclass(frozen=True)
class Measure:
    """A ratio that is pooled over some scenarios. Each of those names its own cap in `runs`."""

    name: str
    where: str
    band: Band
    scenarios: Sequence[Scenario]
    count: Callable[[Totals], tuple[float, float]]
    """The part and the whole in one batch."""
    less: Sequence[Scenario] = ()
    """For each scenario, one on the same seeds whose part is taken off."""
    is_rate: bool = True


def _batch_size(scenario: Scenario) -> int:
    return max(1, min(BATCH, scenario.runs // _FEWEST_BATCHES))


def _batch_cap(scenario: Scenario) -> int:
    return scenario.runs // _batch_size(scenario)


def _scenarios_of(measures: Iterable[Measure]) -> list[Scenario]:
    return list(dict.fromkeys(scenario for measure in measures for scenario in (*measure.scenarios, *measure.less)))


def most_work(measures: Iterable[Measure]) -> int:
    """The heroes' runs that these take if no verdict is clear early."""
    return sum(scenario.runs * scenario.party for scenario in _scenarios_of(measures))


class Sampler:
    """A scenario that several measures share is played once."""

    def __init__(self, workers: Workers, on_progress: Callable[[int], None]) -> None:
        self.workers = workers
        self.on_progress = on_progress
        self.batches: dict[Scenario, list[Totals]] = defaultdict(list)

    def total(self, scenarios: Iterable[Scenario]) -> Totals:
        """All that has been played of these."""
        return Totals.of(batch for scenario in scenarios for batch in self.batches.get(scenario, ()))

    def play(self, scenarios: Iterable[Scenario], share: float) -> None:
        """Play each up to this share of its cap."""
        calls = []
        for scenario in scenarios:
            size = _batch_size(scenario)
            wanted = math.ceil(_batch_cap(scenario) * share)
            calls += [(scenario, number * size, size) for number in range(len(self.batches[scenario]), wanted)]
        for (scenario, _, size), batch in zip(calls, self.workers.map(run_batch, calls), strict=True):
            self.batches[scenario].append(batch)
            self.on_progress(size * scenario.party)

    def figure(self, measure: Measure) -> Figure:
        """A measure, from what has been played."""
        counts = []
        for place, scenario in enumerate(measure.scenarios):
            own = [measure.count(batch) for batch in self.batches[scenario]]
            if measure.less:
                others = [measure.count(batch) for batch in self.batches[measure.less[place]]]
                own = [(part - other, whole) for (part, whole), (other, _) in zip(own, others, strict=False)]
            counts += own
        return ratio_of(counts)

    def check(self, measures: Sequence[Measure], cells: int) -> list[Check]:
        """Sample and judge measures, in a report of this many cells."""

        def judged(measure: Measure) -> Check:
            figure = self.figure(measure)
            verdict = measure.band.judge(figure, len(_LOOKS), cells)
            return Check(measure.name, measure.where, figure, measure.band, verdict, measure.is_rate)

        unclear = list(measures)
        for share in _LOOKS:
            self.play(_scenarios_of(unclear), share)
            unclear = [measure for measure in unclear if judged(measure).verdict == "close"]
        for scenario in _scenarios_of(measures):
            spared = scenario.runs - len(self.batches[scenario]) * _batch_size(scenario)
            self.on_progress(spared * scenario.party)
        return [judged(measure) for measure in measures]
