"""A battle as plain data. It refers to content by id and to fighters by index, so it has no cycles."""

from dataclasses import dataclass, field
from typing import Literal

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.world import Difficulty
from bot.engine.model.fighters import EnemyFighter, HeroFighter
from bot.engine.model.inputs import Input
from bot.engine.model.setup import BattleKind

Outcome = Literal["won", "lost", "drawn"]
"""As the first side sees it."""


@dataclass(slots=True)
class Scale:
    """What enemies' base figures are multiplied by in this battle."""

    hp: float = 1
    attack: float = 1
    defence: float = 1
    to_all: float = 1
    """A further factor for a blow that hits every hero."""
    crit: float = 1
    reach: int = 1
    """How many heroes a blow at one of them hits."""
    follower_hp: float = 1
    party_hp: tuple[float, ...] = (1, 1, 1, 1)
    party_attack: tuple[float, ...] = (1, 1, 1, 1)
    """With `party_hp`, the zone's part in `hp` and `attack`, by party size, for when a hero leaves."""


@dataclass(slots=True)
class Tendencies:
    """How enemies choose. An admin can change these during a battle."""

    attack: int = FULL
    defence: int = FULL
    special: int = FULL
    counters: bool = False
    predicts: bool = False
    tuned: bool = False


@dataclass(slots=True)
class Battlefield:
    """Everything that everyone may know."""

    heroes: list[HeroFighter]
    enemies: list[EnemyFighter]
    difficulty: Difficulty
    level: int
    scale: Scale
    tendencies: Tendencies
    last_round: int
    kind: BattleKind
    par: float = 1
    """The damage that one hero is expected to deal in a round."""
    mends_until: int = 0
    """The last round in which heroes regenerate or drain. 0 is no limit."""
    has_chief: bool = False
    """Whether it began with an elite or a boss."""
    gentle: bool = False
    """A player's first battle, in which enemies use no specials."""
    mercy: bool = False
    omens: list[str] = field(default_factory=list)
    round: int = 0
    order: list[int] = field(default_factory=list)
    outcome: Outcome | None = None


@dataclass(slots=True)
class Hand:
    """What only its seat may know."""

    deck: list[str]
    target: int
    cards: list[str] = field(default_factory=list)
    spent: list[str] = field(default_factory=list)
    choice: Input | None = None
    hurry: bool = False


@dataclass(slots=True)
class BattleState:
    """The whole of a battle at one moment."""

    field: Battlefield
    hands: list[Hand]
    seed: int
