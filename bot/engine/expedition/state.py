"""A run as plain data."""

from dataclasses import dataclass, field
from typing import Literal

from bot.catalog.schema.rules import PathKind
from bot.catalog.schema.world import Difficulty
from bot.engine.model.events import Event
from bot.engine.model.fighters import Tally
from bot.engine.model.inputs import Input
from bot.engine.model.setup import Entrant, Opposition, Setup
from bot.engine.model.state import BattleState, Outcome

Stage = Literal["pick", "path", "battle", "event", "merchant", "rest", "done"]


@dataclass(slots=True)
class Member:
    """A hero on a run."""

    hero: Entrant
    gold: int = 0
    xp_rate: float = 1
    gold_rate: float = 1
    earns: bool = True
    """False while the autopilot plays it, and where a mode pays nothing."""
    unpaid_rounds: int = 0
    """The rounds of this battle in which it did not earn."""
    unpaid_damage: int = 0
    """What it dealt in those."""
    offer: list[str] = field(default_factory=list)
    """Ids of upgrades or totems. A skill goes by its path, `skills.ID`."""
    gives_up: str = ""
    """The skill that the one on offer would replace, if there is no free slot."""
    answer: str | None = None
    """Its pick or vote in the open decision, or "" once it is done with the merchant."""
    bought: list[str] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    """The upgrades that it left in its last offer."""


@dataclass(slots=True)
class Path:
    """One way on from a fork."""

    kind: PathKind | Literal["boss"]
    ref: str = ""
    """Its encounter or event."""
    lane: int = 0


@dataclass(slots=True)
class Gain:
    """A change to what a hero keeps. Gold and count are negative for what it spent."""

    seat: int
    xp: int = 0
    gold: int = 0
    item: str = ""
    count: int = 0
    affixes: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class News:
    """What a step did, for the next screen. `ref` is a content id or key."""

    kind: Literal[
        "outcome",
        "healed",
        "hurt",
        "upgrade",
        "boon",
        "stood_up",
        "elite",
        "cursed",
        "lifted",
        "honed",
        "party_totem",
        "left",
        "leader_decided",
        "tie",
    ]
    seat: int = -1
    ref: str = ""
    amount: int = 0


@dataclass(slots=True)
class BattleResult:
    """A battle that has ended. Its lists are by seat."""

    setup: Setup
    inputs: list[Input]
    outcome: Outcome
    rounds: int
    tallies: list[Tally]
    health: list[float]
    enemy_health: float
    tuned: bool
    paid_shares: list[float]
    """The share of its rounds in which each hero earned."""
    unpaid_damage: list[int]


@dataclass(slots=True)
class Progress:
    """What one input led to."""

    events: list[Event] = field(default_factory=list)
    gains: list[Gain] = field(default_factory=list)
    battles: list[BattleResult] = field(default_factory=list)


@dataclass(slots=True)
class Run:
    """A party's way from its first decision to its last."""

    seed: int
    zone: str
    difficulty: Difficulty
    members: list[Member]
    steps: int
    picks_left: int = 0
    fixed: Opposition | None = None
    """The one battle of a run that has no paths."""
    fixed_step: int = 1
    sortie_rounds: int = 0
    enemy_health: float = 1
    has_bags: bool = True
    """Without them, as in the daily, a hero keeps only what fits its belt."""
    first_battle: bool = False
    losses_in_a_row: int = 0
    barred_tags: list[str] = field(default_factory=list)
    """Upgrades with any of these are not offered."""
    first_event: str = ""
    """An event to be the only first path, for an author who wants to see it."""
    boss: str = ""
    """The last step's encounter, if it is not left to chance."""
    omen: int = 0
    extra_rules: list[str] = field(default_factory=list)
    """Omens that hold in battle without the ladder, as in a raid's higher tiers."""
    map: list[list[PathKind]] = field(default_factory=list)
    """For each step before the boss, what lies in each lane."""
    lanes: list[int] = field(default_factory=list)
    """The lane that the party started beside, then that of each step taken."""
    totems_left: int = 0
    """While any is left, offers are of totems."""
    after_elite: bool = False
    totem_on_sale: str = ""
    leader: int = 0
    stage: Stage = "pick"
    step: int = 0
    decision: int = 0
    """Moves only when a round, vote or offer opens, so that many can answer one board."""
    paths: list[Path] = field(default_factory=list)
    taken: list[Path] = field(default_factory=list)
    wares: list[str] = field(default_factory=list)
    setup: Setup | None = None
    battle: BattleState | None = None
    """The battle under way, or the one just over."""
    inputs: list[Input] = field(default_factory=list)
    round_began: int = 0
    """Where this round's inputs begin."""
    news: list[News] = field(default_factory=list)
    rounds: int = 0
    outcome: Outcome | None = None

    @property
    def seats(self) -> list[int]:
        """Those whose players have not left."""
        return [seat for seat, member in enumerate(self.members) if not member.hero.gone]

    @property
    def party(self) -> list[Member]:
        """The members in those seats."""
        return [member for member in self.members if not member.hero.gone]
