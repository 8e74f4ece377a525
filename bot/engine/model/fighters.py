"""Heroes and enemies during a battle."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from bot.catalog.schema.enemies import Style
from bot.engine.model.copying import shallow_copy
from bot.engine.model.setup import Stats
from bot.engine.model.traits import HasTraits

Exit = Literal["fell", "left"]
"""Why a fighter is out of the battle: it lost its last HP, or it fled, or its player went away."""


class Play(NamedTuple):
    """What a hero did in one round."""

    verb: str
    ref: str = ""


@dataclass(slots=True)
class ActiveStatus:
    """A status on a fighter."""

    stacks: int
    rounds: int
    """0 is the whole battle."""
    source: int
    amount: float = 0
    """What one stack ticks for."""


@dataclass(slots=True, eq=False)
class Fighter(HasTraits):
    """What heroes and enemies have in common."""

    index: int
    """Heroes come first, by seat, and enemies after them."""
    side: int
    kind: str
    """Its class or enemy id."""
    level: int
    stats: Stats
    hp: int
    out: Exit | None = None
    mp: int = 0
    armour: int = 0
    guard: int = 0
    """The rate that is taken off this round's blows."""
    blunted: int = 0
    """The rate that is taken off the blows that it deals in this round."""
    evades: int = -1
    """The foe whose action misses it in this round."""
    statuses: dict[str, ActiveStatus] = field(default_factory=dict)
    ready_at: dict[str, int] = field(default_factory=dict)
    """The round in which each action's cooldown is over."""
    uses: dict[str, int] = field(default_factory=dict)
    """Of each action that has a limit."""
    spent: list[str] = field(default_factory=list)
    """The triggers and rules that work once, and have."""
    occasions: dict[str, int] = field(default_factory=dict)
    """Of each trigger that fires only every so many times."""
    steady_until: int = 0
    """The last round in which it cannot be stunned."""
    carries: tuple[str, ...] = ()
    """The content that changes it for the whole battle, such as `totems.ID` or `omens.ID.enemies`."""

    @property
    def health(self) -> float:
        """Its HP, from 0 to 1."""
        return self.hp / self.stats.hp

    def copy(self) -> Self:
        """A copy on which a round can be resolved without changing this one."""
        twin = shallow_copy(self)
        twin.traits = self.traits  # type: ignore[misc]  # mypy does not see a dataclass's inherited slots.
        twin.statuses = {name: shallow_copy(status) for name, status in self.statuses.items()}
        twin.ready_at = dict(self.ready_at)
        twin.uses = dict(self.uses)
        twin.spent = list(self.spent)
        twin.occasions = dict(self.occasions)
        return twin


@dataclass(slots=True)
class Tally:
    """What a hero has done in one battle, for recaps and achievements."""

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
    crashes: int = 0
    breaks: int = 0
    combos: int = 0


@dataclass(slots=True, eq=False)
class HeroFighter(Fighter):
    """A hero, without its secrets. Those are in its `Hand`."""

    skills: list[str] = field(default_factory=list)
    picks: list[str] = field(default_factory=list)
    belt: list[str] = field(default_factory=list)
    honed: list[str] = field(default_factory=list)
    history: list[Play] = field(default_factory=list)
    roll: float = 1
    """What its blows are multiplied by in this round, whichever action it takes."""
    crit_roll: float = 1
    """It crits in this round with any action whose chance is above this."""
    hand_size: int = 0
    drum: int = 0
    struck: int = -1
    """The main target of its last hit."""
    beat: bool = False
    """Whether anything has added to its drum this round, or held it."""
    dealt: int = 0
    """Its damage in this round."""
    last_dealt: int = 0
    school: str = ""
    """That of its last attack."""
    focus: int = 0
    """Its hits in a row on one target, up to its `focus_stacks`."""
    meter: int = 0
    """Filled by focus. When it is full, the hero gets a free shot."""
    style: Style | None = None
    fits: int = 0
    """Its plays that were typical of its deck's style."""
    misfits: int = 0
    """Its latest plays in a row that were not."""
    was_helped_up: bool = False
    tally: Tally = field(default_factory=Tally)

    def copy(self) -> Self:
        # A dataclass with slots cannot use a bare super().
        twin = Fighter.copy(self)
        twin.belt = list(self.belt)
        twin.history = list(self.history)
        twin.tally = shallow_copy(self.tally)
        return twin


@dataclass(slots=True)
class Blow:
    """Damage that an enemy has committed to."""

    effect: int
    """Its place among the move's effects."""
    source: int
    target: int
    amount: float
    """Before luck."""
    rolled: float = 0
    """With the round's roll and crit, or 0 for a miss. It lands for this unless a hero does something about it."""


@dataclass(slots=True)
class Intent:
    """The move that an enemy has announced for this round."""

    move: str
    target: int
    blows: list[Blow]
    copied: str = ""
    """The hero's skill that it plays back, if it does."""
    roll: float = 1
    """What the round's luck multiplies its blows by, before any crit."""
    defends: bool = False
    broken: bool = False


@dataclass(slots=True, eq=False)
class EnemyFighter(Fighter):
    """An enemy. It has no secrets."""

    intent: Intent | None = None
    warnings: dict[str, int] = field(default_factory=dict)
    """Announced moves, and the round of each."""
    follow_up: str = ""
    last_move: str = ""
    phase: int = 0
    cycle: int = 0
    counter: str = ""
    watches: int = -1
    """The hero that it has countered. It stays set once the counter is broken."""
    summoned: bool = False
    is_follower: bool = False
    breaking: dict[str, int] = field(default_factory=dict)
    """The warned moves that can be broken, and the damage toward each so far."""
    struck_by: list[int] = field(default_factory=list)
    """The heroes who have hit it this round, while it has such a move."""
    unbreakable_until: int = 0

    def copy(self) -> Self:
        twin = Fighter.copy(self)
        twin.intent = self.intent and shallow_copy(self.intent)
        twin.warnings = dict(self.warnings)
        twin.breaking = dict(self.breaking)
        twin.struck_by = list(self.struck_by)
        return twin
