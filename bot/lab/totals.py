"""What a simulation counts. It holds sums only, so memory does not grow with the number of runs."""

from collections import Counter
from dataclasses import dataclass, field, fields
from math import sqrt
from typing import Any, get_args

from bot.catalog.schema.enemies import Rank
from bot.catalog.schema.numbers import FULL


@dataclass
class Totals:
    runs: int = 0
    wins: int = 0
    draws: int = 0
    hp_left: int = 0
    decisions: int = 0
    intents: int = 0
    kept: int = 0
    boss_turns: int = 0
    doubled: int = 0
    cpu_seconds: float = 0
    # These three are counted by rank, and again by the enemies of each encounter.
    battles: Counter[Any] = field(default_factory=Counter)
    rounds: Counter[Any] = field(default_factory=Counter)
    taken: Counter[Any] = field(default_factory=Counter)
    met: Counter[str] = field(default_factory=Counter)
    fired: Counter[tuple[str, str]] = field(default_factory=Counter)
    """The battles in which an enemy used a move or a special."""
    played: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    """Runs and wins by class, by `+upgrade` when it was picked, and by `-upgrade` when it was passed over."""

    def add(self, other: "Totals") -> None:
        for part in fields(self):
            mine = getattr(self, part.name)
            if isinstance(mine, Counter):
                mine.update(getattr(other, part.name))
            else:
                setattr(self, part.name, mine + getattr(other, part.name))

    @property
    def win_rate(self) -> float:
        return self.wins / self.runs

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        z = 1.96
        runs = self.runs
        rate = self.win_rate
        middle = rate + z * z / (2 * runs)
        spread = z * sqrt(rate * (1 - rate) / runs + z * z / (4 * runs * runs))
        return max(0, (middle - spread) / (1 + z * z / runs)), min(1, (middle + spread) / (1 + z * z / runs))

    def mean_rounds(self, key: object) -> float | None:
        return self.rounds[key] / self.battles[key] if self.battles[key] else None

    def rate_of(self, key: str) -> float:
        return self.won[key] / max(1, self.played[key])

    def summary(self) -> dict[str, Any]:
        return {
            "runs": self.runs,
            "win_rate": self.win_rate,
            "interval": list(self.interval),
            "rounds": {rank: self.mean_rounds(rank) for rank in get_args(Rank)},
            "hp_left": self.hp_left / FULL / self.runs,
            "intents_kept": self.kept / self.intents if self.intents else 1.0,
            "boss_rounds_doubled": self.doubled / self.boss_turns if self.boss_turns else None,
            "classes": {key: self.rate_of(key) for key in sorted(self.played) if key[0] not in "+-"},
            "decisions": self.decisions,
            "cpu_seconds": self.cpu_seconds,
        }
