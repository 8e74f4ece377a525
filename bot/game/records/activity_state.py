"""A lobby, a run or a trade, as it is saved.

Fields that have their defaults are not written, here or in the engine's state. So a default is part of the format.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from bot.catalog.schema.life import Stance
from bot.catalog.schema.world import Difficulty
from bot.engine.combat.postmortem import Cost
from bot.engine.expedition.state import Run, Stage
from bot.engine.heroes.hero import Gear
from bot.game.records.codec import Codec
from bot.game.records.events import SavedEvent
from bot.game.records.upgrades import ACTIVITY_UPGRADES

ModeName = Literal["expedition", "fight", "tutorial", "daily", "raid", "duel", "trade", "festival"]
Closure = Literal["", "cancelled", "declined", "expired", "traded", "abandoned"]
RewardKind = Literal[
    "item", "sold", "capped", "level", "realm", "skill", "milestone", "zone", "achievement", "record",
    "rating", "unrated", "damage", "kill", "score", "streak", "unscored", "part_paid", "autopilot_damage",
    "omen", "orders_unpaid", "quest", "band_goal", "uncounted", "companion_gone", "prize", "unranked", "too_late",
]  # fmt: skip
NO_USER = 0
NO_NAME = "?"
"""With NO_USER, what is left of a player who has deleted their data."""


@dataclass(slots=True)
class Reward:
    """Something to tell a player about what they gained."""

    kind: RewardKind
    ref: str = ""
    amount: int = 0


@dataclass(slots=True)
class Earnings:
    """What a player has gained. It is already banked; this is for the board."""

    xp: int = 0
    gold: int = 0
    spoils: list[Reward] = field(default_factory=list)


@dataclass(slots=True)
class Offer:
    """One side of a trade."""

    gold: int = 0
    items: dict[str, int] = field(default_factory=dict)
    gear: list[Gear] = field(default_factory=list)
    confirmed: bool = False
    worn: list[int] = field(default_factory=list)
    """The numbers of those pieces that their owner wears."""
    revision: int = 0
    """Its own screen's buttons carry this, so that an old one cannot set it back."""


@dataclass(slots=True)
class Hire:
    """What makes a seat a companion's."""

    ref: str
    """A mercenary's id, or the number of an offer."""
    stance: Stance
    owner_id: int = NO_USER
    is_paid: bool = False
    hero_id: int = 0


@dataclass(slots=True)
class PlannedAnswer:
    """A pick or a vote in a decision that has not opened yet."""

    decision: int
    place: int
    option: str


@dataclass(slots=True)
class Visit:
    """How far a slow expedition had come when a player last pressed."""

    at: float = 0
    steps: int = 0
    rounds: int = 0
    picks: int = 0
    totems: int = 0
    xp: int = 0
    gold: int = 0
    spoils: int = 0
    chosen: list[str] = field(default_factory=list, compare=False)
    """What they had picked themselves, and not yet been given."""


@dataclass(slots=True)
class Player:
    """A user in an activity, with the hero that they brought."""

    user_id: int
    name: str
    slot: int
    kind: str
    level: int
    language: str
    side: int = 0
    hero_id: int = 0
    left: bool = False
    misses: int = 0
    """Deadlines missed in a row."""
    autopilot: bool = False
    sat_out: bool = False
    """Whether the autopilot played most of their last battle, which then counts for no record."""
    wants_camp: bool = False
    falls: int = 0
    potions: int = 0
    best_drum: int = 0
    latest: Earnings = field(default_factory=Earnings)
    """Since the last decision."""
    total: Earnings = field(default_factory=Earnings)
    offer: Offer | None = None
    poor_wares: list[str] = field(default_factory=list)
    """The merchant's gear that is no better than what the hero wears."""
    title: str = ""
    has_shared: bool = False
    lent: list[str] = field(default_factory=list)
    """The potions on their belt that are not from their bag."""
    hire: Hire | None = None
    """A companion has this, and no user."""

    # For a slow expedition. A leg is a step with the picks before it.
    carries_on: bool = False
    missed_leg: int = -1
    """The leg that their orders play, since they were late in it."""
    order_rounds: int = 0
    """In this battle."""
    used_orders: bool = False
    """In any."""
    ahead: list[PlannedAnswer] = field(default_factory=list)
    visit: Visit = field(default_factory=Visit)
    pinged_for: int = -1
    owed_ping: str = ""
    """The reason of a ping that has had to wait."""


@dataclass(slots=True, kw_only=True)
class ActivityState:
    """The whole of an activity. Players are in seat order."""

    format: int = 1
    mode: ModeName
    language: str
    zone: str = ""
    difficulty: Difficulty = "normal"
    omen: int = 0
    ref: str = ""
    """The enemy of a fight, the day of a daily, the week of a raid, a festival's ranking, or an event on trial."""
    encounter: str = ""
    raid_hp: tuple[int, int] = (0, 0)
    """What was left of the pool when the sortie ended, and its size."""
    slain_by: int | None = None
    """The leader of another party, which killed the raid's boss during this sortie."""
    guild_id: int | None = None
    private: bool = False
    players: list[Player] = field(default_factory=list)
    size: int = 1
    invited: dict[int, int] = field(default_factory=dict)
    """User ids, and the side that each is asked to."""
    kicked: list[int] = field(default_factory=list)
    run: Run | None = None
    log: list[SavedEvent] = field(default_factory=list)
    """What happened in the last round."""
    scenes: int = 0
    """How many are stored for the battle under way."""
    costs: list[Cost] = field(default_factory=list)
    """What cost the party most, once it has lost."""
    lesson: str = ""
    """The rule that this round's board teaches."""
    taught: int = -1
    """The decision that it was chosen for."""
    statuses: list[str] = field(default_factory=list)
    """Those that this battle has seen."""
    new_statuses: list[str] = field(default_factory=list)
    """Those of them that came in the last round, which the board names."""
    late: list[int] = field(default_factory=list)
    """The seats whose time ran out in the last decision."""
    late_for: Stage = "battle"
    offers_tutorial: bool = False
    version: int = 0
    """The decision number of a lobby or a trade."""
    timed: int = -1
    """The decision that the deadline is for."""
    is_listed: bool = False
    """Whether it is on its server's list of open lobbies."""
    is_slow: bool = False
    pressed_leg: int = 0
    """The last leg of a slow expedition in which anyone pressed."""
    ping_at: float = 0
    """When a ping that was put off is due."""
    camped: bool = False
    scored: bool = True
    closed: Closure = ""
    replay: int = 0
    sequel: int = 0
    """The activity that its Again button opened."""

    @property
    def decision(self) -> int:
        """The number that buttons must carry to count."""
        return self.run.decision if self.run else self.version

    @property
    def is_over(self) -> bool:
        """Whether it was played out or called off."""
        return bool(self.closed or (self.run and self.run.outcome))

    @property
    def present(self) -> list[Player]:
        """The players who have not left, without their companions."""
        return [player for player in self.players if not (player.left or player.hire)]

    @property
    def player_seats(self) -> list[int]:
        """Their seats."""
        return [seat for seat, player in enumerate(self.players) if not (player.left or player.hire)]

    @property
    def has_companions(self) -> bool:
        """Whether it counts for no ranking."""
        return any(player.hire for player in self.players)

    @property
    def names(self) -> dict[int, str]:
        """Heroes' names, by seat."""
        return told_apart({seat: player.name for seat, player in enumerate(self.players)})

    def seat_of(self, user_id: int) -> int | None:
        """A user's seat, unless they have none or have left."""
        for seat, player in enumerate(self.players):
            if player.user_id == user_id and not player.left:
                return seat
        return None


def told_apart(names: Mapping[int, str]) -> dict[int, str]:
    """Heroes' names by seat, where namesakes get the number of their seat."""
    typed = [name.casefold() for name in names.values() if name != NO_NAME]
    return {seat: f"{name} {seat + 1}" if typed.count(name.casefold()) > 1 else name for seat, name in names.items()}


def leg_of(run: Run) -> int:
    """The step that a run is on. The picks after a step belong to the next."""
    return run.step + (run.stage == "pick")


ACTIVITY_CODEC = Codec(ActivityState, ACTIVITY_UPGRADES, is_sparse=True)
