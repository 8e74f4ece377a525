"""What the engine reports."""

from dataclasses import dataclass, field
from typing import Literal

NoteKind = Literal[
    "round", "acted", "triggered", "missed", "immune", "fell", "left", "ended",
    "prevented", "target_gone", "taunted", "covered", "warned", "phase", "summoned", "countered", "counter_broken",
    "healed", "revived", "armoured", "shattered", "guarded", "hurt", "status", "resisted", "cleared",
    "drew", "stolen", "mp", "beats", "drum", "drum_dropped", "hurried", "free_shot", "adapted",
]  # fmt: skip


@dataclass(slots=True)
class Hit:
    """All the projectiles of one action that reached one target."""

    by: int
    who: int
    raw: int
    """As rolled: before crits, the drum and Guard."""
    amount: int
    hits: int = 1
    blocked: int = 0
    soaked: int = 0
    crit: bool = False
    doubled: bool = False


@dataclass(slots=True)
class Note:
    """Anything else that happened to `who`. `ref` is a content id or a reason."""

    kind: NoteKind
    who: int
    ref: str = ""
    amount: int = 0
    by: int = -1


Event = Hit | Note


@dataclass(slots=True)
class Decision:
    """Why an enemy chose its move: each move's score, with the factors that made it."""

    round: int
    enemy: int
    move: str
    target: int
    reason: Literal["warning", "follow_up", "script", "cycle", "rule", "chain", "best", "draw"]
    threat: float = 0
    scores: dict[str, tuple[float, dict[str, float]]] = field(default_factory=dict)
    rule: int = -1
