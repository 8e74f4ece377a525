"""A battle as plain data. It refers to content by id and to fighters by index, so it saves as JSON."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field as Saved

from bot.catalog.schema.enemies import Rank, Style
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.world import Difficulty
from bot.engine.dice import Dice

Outcome = Literal["won", "lost", "drawn"]
"""As the first side sees it."""


class Input(NamedTuple):
    """One thing that a seat does."""

    seat: int
    verb: str
    ref: str = ""


class IllegalMove(Exception):
    """An input that the rules do not allow. Nothing has changed."""

    def __init__(self, reason: str, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


@dataclass(slots=True)
class Stats:
    hp: int
    mp: int
    attack: float
    defence: float
    speed: float
    crit: int
    hit: int
    dodge: int


@dataclass(slots=True)
class ActiveStatus:
    """A status on a fighter."""

    stacks: int
    rounds: int
    source: int
    amount: float = 0


@dataclass(slots=True, eq=False, kw_only=True)
class Fighter:
    index: int
    side: int
    kind: str
    """Its class or enemy id."""
    level: int
    stats: Stats
    hp: int
    mp: int = 0
    armour: int = 0
    guard: int = 0
    statuses: dict[str, ActiveStatus] = field(default_factory=dict)
    ready_at: dict[str, int] = field(default_factory=dict)
    uses: dict[str, int] = field(default_factory=dict)
    steady_until: int = 0
    history: list[str] = field(default_factory=list)
    traits: Annotated[Any, Saved(exclude=True)] = None
    """Derived from the rest and never saved. Read it through `Table.traits`."""

    @property
    def health(self) -> float:
        return self.hp / self.stats.hp


@dataclass(slots=True)
class Tally:
    dealt: int = 0
    taken: int = 0
    drum: int = 0
    doubled_rounds: int = 0
    blocks: int = 0
    covers: int = 0
    skills: int = 0
    potions: int = 0
    hurries: int = 0
    most_kills: int = 0
    stuns: int = 0
    counters_broken: int = 0


@dataclass(slots=True, eq=False, kw_only=True)
class HeroFighter(Fighter):
    skills: list[str]
    picks: list[str] = field(default_factory=list)
    belt: list[str] = field(default_factory=list)
    hand_size: int = 0
    drum: int = 0
    struck: int = -1
    """The main target of its last hit."""
    beat: bool = False
    """Whether anything has added to its drum this round, or held it."""
    dealt: int = 0
    last_dealt: int = 0
    school: str = ""
    focus: int = 0
    meter: int = 0
    style: Style | None = None
    fits: int = 0
    misfits: int = 0
    gone: bool = False
    tally: Tally = field(default_factory=Tally)


@dataclass(slots=True)
class Blow:
    """Damage that an enemy has committed to, before the roll, crits and Guard."""

    effect: int
    source: int
    target: int
    amount: float


@dataclass(slots=True)
class Intent:
    move: str
    target: int
    blows: list[Blow]
    copied: str = ""
    defends: bool = False


@dataclass(slots=True, eq=False, kw_only=True)
class EnemyFighter(Fighter):
    intent: Intent | None = None
    warnings: dict[str, int] = field(default_factory=dict)
    """Announced moves, and the round of each."""
    follow_up: str = ""
    phase: int = 0
    cycle: int = 0
    counter: str = ""
    watches: int = -1
    """The hero that it has countered. It stays set once the counter is broken."""
    summoned: bool = False


@dataclass(slots=True)
class Scale:
    hp: float = 1
    attack: float = 1
    defence: float = 1
    to_all: float = 1
    crit: float = 1


@dataclass(slots=True)
class Tendencies:
    """An admin's live changes to how enemies choose."""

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
    at_limit: Outcome
    par: float = 1
    gentle: bool = False
    mercy: bool = False
    round: int = 0
    order: list[int] = field(default_factory=list)
    outcome: Outcome | None = None


@dataclass(slots=True)
class Hand:
    """What only its seat may know."""

    dice: Dice
    deck: list[str]
    target: int
    cards: list[str] = field(default_factory=list)
    spent: list[str] = field(default_factory=list)
    choice: Input | None = None
    hurry: bool = False


@dataclass(slots=True)
class BattleState:
    field: Battlefield
    hands: list[Hand]
    order_dice: Dice
    hit_dice: Dice
    mind_dice: Dice


@dataclass(slots=True)
class Entrant:
    """A hero as it walks into a battle."""

    kind: str
    level: int
    stats: Stats
    skills: list[str]
    picks: list[str] = field(default_factory=list)
    belt: list[str] = field(default_factory=list)
    boons: list[str] = field(default_factory=list)
    health: float = 1
    side: int = 0
    hurry: bool = False
    gone: bool = False


@dataclass(slots=True)
class Opposition:
    """Enemies, and the factors of their encounter."""

    enemies: list[str]
    level: int = 1
    rank: Rank = "normal"
    hp: float = 1
    attack: float = 1
    defence: float = 1


@dataclass(slots=True)
class Setup:
    """With its inputs, this is the whole of a battle."""

    seed: int
    entrants: list[Entrant]
    opposition: Opposition
    difficulty: Difficulty = "normal"
    step: int = 1
    first_battle: bool = False
    losses_in_a_row: int = 0
    rounds: int = 0
    """A sortie's length. The battle is drawn when it is up, and the boss's HP is a pool that no party size scales."""
    health: float = 1
    """How much of their HP the enemies have left."""
