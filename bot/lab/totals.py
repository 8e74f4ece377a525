"""What a simulation counts. It holds sums only, so memory does not grow with the number of runs."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Any

from bot.catalog.schema.enemies import RANKS
from bot.catalog.schema.numbers import FULL
from bot.lab.margins import wilson_interval


def _share(part: float, whole: int) -> float:
    return part / whole if whole else 0.0


@dataclass
class Totals:
    """Sums over some runs. A turn is one hero's choice in one round."""

    runs: int = 0
    wins: int = 0
    draws: int = 0
    lost_before_boss: int = 0
    hp_left: int = 0
    decisions: int = 0
    intents: int = 0
    kept: int = 0
    turns: int = 0
    two_skills: int = 0
    mp_full: int = 0
    lone_enemy: int = 0
    crashes: int = 0
    boss_turns: int = 0
    doubled: int = 0
    totems: int = 0
    totem_bearers: int = 0
    """The heroes who reached a boss; `totems` are those that they had."""
    cpu_seconds: float = 0
    # These are of the runs that are watched.
    watching_seconds: float = 0
    watched: int = 0
    idle: int = 0
    biggest: int = 0
    dealt: int = 0
    automatic: float = 0
    first_pace: float = 0
    last_pace: float = 0
    """A build's damage in a round of the first battle, and of the boss's, over the hero's attack."""
    # These four are counted by rank, and again by the enemies of each encounter.
    battles: Counter[Any] = field(default_factory=Counter)
    rounds: Counter[Any] = field(default_factory=Counter)
    taken: Counter[Any] = field(default_factory=Counter)
    beaten: Counter[Any] = field(default_factory=Counter)
    lost_at: Counter[int] = field(default_factory=Counter)
    """Defeats, by step."""
    met: Counter[str] = field(default_factory=Counter)
    fired: Counter[tuple[str, str]] = field(default_factory=Counter)
    """The battles in which an enemy used a move or a special."""
    played: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    """Runs and wins, by class."""
    offered: Counter[str] = field(default_factory=Counter)
    picked: Counter[str] = field(default_factory=Counter)
    """By path, such as `totems.ID`."""
    builds: Counter[str] = field(default_factory=Counter)
    builds_won: Counter[str] = field(default_factory=Counter)
    """Heroes who reached the boss, and won, by the build that they had most of."""

    @classmethod
    def of(cls, parts: Iterable["Totals"]) -> "Totals":
        """The sum of several."""
        total = cls()
        for part in parts:
            total.add(part)
        return total

    def add(self, other: "Totals") -> None:
        """Count another's runs too."""
        for part in fields(self):
            mine = getattr(self, part.name)
            if isinstance(mine, Counter):
                mine.update(getattr(other, part.name))
            else:
                setattr(self, part.name, mine + getattr(other, part.name))

    @property
    def defeats(self) -> int:
        """The runs that were lost."""
        return self.runs - self.wins - self.draws

    @property
    def tense(self) -> int:
        """The watched turns that were not idle."""
        return self.watched - self.idle

    @property
    def win_rate(self) -> float:
        """From 0 to 1."""
        return self.wins / self.runs

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the win rate."""
        return wilson_interval(self.wins, self.runs)

    def mean_rounds(self, key: object) -> float | None:
        """The length of the battles of a rank or an encounter, if there were any."""
        return self.rounds[key] / self.battles[key] if self.battles[key] else None

    def rate_of(self, kind: str) -> float:
        """The win rate of the runs that a class was in."""
        return _share(self.won[kind], self.played[kind])

    def summary(self) -> dict[str, Any]:
        """What `wardrum sim --json` prints."""
        return {
            "runs": self.runs,
            "win_rate": self.win_rate,
            "interval": list(self.interval),
            "rounds": {rank: self.mean_rounds(rank) for rank in RANKS},
            "hp_left": self.hp_left / FULL / self.runs,
            "intents_kept": self.kept / self.intents if self.intents else 1.0,
            "boss_rounds_doubled": self.doubled / self.boss_turns if self.boss_turns else None,
            "lost_before_boss": _share(self.lost_before_boss, self.defeats),
            "choices": {
                "two_skills": _share(self.two_skills, self.turns),
                "mp_full": _share(self.mp_full, self.turns),
                "lone_enemy": _share(self.lone_enemy, self.turns),
                "idle": _share(self.idle, self.watched),
                "biggest": _share(self.biggest, self.tense),
            },
            "damage": {
                "automatic": _share(self.automatic, self.dealt),
                "growth": self.last_pace / self.first_pace if self.first_pace else None,
            },
            "totems": _share(self.totems, self.totem_bearers),
            "classes": {kind: self.rate_of(kind) for kind in sorted(self.played)},
            "decisions": self.decisions,
            "cpu_seconds": self.cpu_seconds,
        }
