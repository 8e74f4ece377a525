"""Why an enemy chose its move. Only the AI panel asks."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Reason = Literal["warning", "follow_up", "script", "cycle", "rule", "chain", "best", "draw", "stored"]


class Score(NamedTuple):
    """How much an enemy likes a move."""

    total: float
    factors: dict[str, float]
    """What was multiplied to get it, by name."""


@dataclass(slots=True)
class Decision:
    """One choice of one enemy."""

    round: int
    enemy: int
    move: str
    target: int
    reason: Reason
    rule: int = -1
    """The place of the rule or script line that chose it, if one did."""
    lands_in: int = 0
    """The rounds until the move, if this decision only announces it."""
    threat: float = 0
    scores: dict[str, Score] = field(default_factory=dict)
