"""What each upgrade and totem is worth, on paired seeds.

Each seed is played three times with drafts that are blind, and that take a different option each time.
An upgrade's worth is the win rate of the runs that took it, less that of their twins that passed it at the same draft.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import mean, median

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import OFFER_SIZE
from bot.engine.dice import Dice, derive
from bot.engine.expedition.state import Run
from bot.engine.policies.skilled import Skilled
from bot.lab.margins import Figure, ratio_of
from bot.lab.playing import Player
from bot.lab.sampling import BATCH
from bot.lab.simulator import Scenario, Stage
from bot.lab.totals import Totals
from bot.lab.workers import Workers


@dataclass(frozen=True)
class _Twin(Skilled):
    shift: int = 0

    def pick(self, pack: Pack, run: Run, seat: int, dice: Dice) -> int:
        member = run.members[seat]
        return (derive(run.seed, seat, run.step, run.picks_left, run.totems_left) + self.shift) % len(member.offer)


def _gains_on_one_seed(stage: Stage, number: int) -> list[tuple[str, float]]:
    took: dict[tuple[int, str], list[bool]] = defaultdict(list)
    passed: dict[tuple[int, str], list[bool]] = defaultdict(list)
    for shift in range(OFFER_SIZE):
        player = Player(stage.pack, _Twin(shift=shift), stage.policy_dice(number), Totals())
        run = stage.run(number)
        player.play_run(run)
        for draft, (offer, taken) in enumerate(player.drafts):
            for key in offer:
                outcomes = took if key == taken else passed
                outcomes[draft, key].append(run.outcome == "won")
    return [(key, mean(won) - mean(passed[draft, key])) for (draft, key), won in took.items() if passed[draft, key]]


def _play_batch(pack: Pack, scenario: Scenario, first: int, count: int) -> dict[str, list[float]]:
    stage = Stage(pack, scenario)
    gains = defaultdict(list)
    for number in range(first, first + count):
        for key, gain in _gains_on_one_seed(stage, number):
            gains[key].append(gain)
    return gains


def measure_worths(
    workers: Workers, scenarios: Sequence[Scenario], on_progress: Callable[[int], None]
) -> dict[str, Figure]:
    """The worth of each pick that came up, by its path. Each of a scenario's runs is played three times."""
    calls = [(one, first, min(BATCH, one.runs - first)) for one in scenarios for first in range(0, one.runs, BATCH)]
    batches = defaultdict(list)
    for (_, _, count), gains in zip(calls, workers.map(_play_batch, calls), strict=True):
        on_progress(count * OFFER_SIZE)
        for key, its_gains in gains.items():
            batches[key].append((sum(its_gains), len(its_gains)))
    return {path: ratio_of(batches[path]) for path in sorted(batches)}


def for_their_rarity(pack: Pack, worths: Mapping[str, Figure]) -> dict[str, Figure]:
    """Each worth, less the median of the picks of its kind and rarity."""

    def group_of(path: str) -> tuple[str, str]:
        kind, _, key = path.partition(".")
        return kind, getattr(pack.entries(kind)[key], "rarity", "")

    groups = defaultdict(list)
    for path, worth in worths.items():
        groups[group_of(path)].append(worth.value)
    return {path: worth._replace(value=worth.value - median(groups[group_of(path)])) for path, worth in worths.items()}
