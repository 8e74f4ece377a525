"""What the database keeps as JSON, besides heroes."""

import json
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field, ValidationError

from bot.catalog.schema.world import Difficulty
from bot.engine.expedition.state import Run
from bot.engine.heroes.hero import Amount, Gear, Saved

M = TypeVar("M", bound=BaseModel)
Mode = Literal["expedition", "fight", "tutorial", "daily", "raid", "duel", "trade"]
Real = Annotated[float, Field(ge=-1000, le=1000)]
FORMAT = 1


class Profile(Saved):
    format: int = FORMAT
    slot: Annotated[int, Field(ge=1, le=99)] = 1
    pings: bool = True
    till: Amount = 0
    """The token on purchase buttons. It moves with each purchase, so a button works once."""
    heroes_made: Amount = 0
    battles: Amount = 0
    best_drum: Amount = 0
    practice_count: Amount = 0
    practice_best: Amount = 0
    practice_at: Amount = 0
    achievements: list[str] = Field(default_factory=list)
    skill: Real = 25
    doubt: Annotated[float, Field(gt=0, le=1000)] = 25 / 3
    """With `skill`, the duel rating: OpenSkill's mu and sigma."""
    daily_day: Amount = 0
    daily_streak: Amount = 0
    sortie_day: Amount = 0
    sorties_today: Amount = 0
    sorties: Amount = 0
    damaged: list[str] = Field(default_factory=list)
    """Fields that were reset, until the player has been told."""
    raid_prize: Amount = 0
    """Gold from a raid kill, until the player has been told."""


class Server(Saved):
    channels: list[int] = Field(default_factory=list)
    threads: bool = False
    private_solo: bool = False
    language: str | None = None


@dataclass(slots=True)
class Reward:
    """Something to tell a player about what they gained."""

    kind: Literal[
        "item", "sold", "capped", "level", "realm", "skill", "milestone", "zone", "achievement", "record",
        "rating", "unrated", "damage", "kill", "score", "streak", "unscored",
    ]  # fmt: skip
    ref: str = ""
    amount: int = 0


@dataclass(slots=True)
class Earnings:
    xp: int = 0
    gold: int = 0
    spoils: list[Reward] = field(default_factory=list)


@dataclass(slots=True)
class Offer:
    gold: int = 0
    items: dict[str, int] = field(default_factory=dict)
    gear: list[Gear] = field(default_factory=list)
    confirmed: bool = False


@dataclass(slots=True)
class Player:
    user_id: int
    name: str
    slot: int
    kind: str
    level: int
    language: str
    side: int = 0
    left: bool = False
    misses: int = 0
    autopilot: bool = False
    wants_camp: bool = False
    falls: int = 0
    potions: int = 0
    best_drum: int = 0
    latest: Earnings = field(default_factory=Earnings)
    total: Earnings = field(default_factory=Earnings)
    offer: Offer | None = None


class ActivityState(Saved):
    """A lobby, a run or a trade. Players are in seat order."""

    format: int = FORMAT
    mode: Mode
    language: str
    zone: str = ""
    difficulty: Difficulty = "normal"
    ref: str = ""
    """The enemy of a fight, the day of a daily or the week of a raid."""
    encounter: str = ""
    raid_hp: tuple[int, int] = (0, 0)
    """What was left of the pool when the sortie ended, and its size."""
    guild_id: int | None = None
    private: bool = False
    players: list[Player] = Field(default_factory=list)
    size: int = 1
    invited: dict[int, int] = Field(default_factory=dict)
    """User ids, and the side that each is asked to."""
    kicked: list[int] = Field(default_factory=list)
    run: Run | None = None
    version: int = 0
    """The decision number of a lobby or a trade."""
    timed: int = -1
    """The decision that the deadline is for."""
    camped: bool = False
    scored: bool = True
    closed: Literal["", "cancelled", "declined", "expired", "traded", "abandoned"] = ""
    replay: int = 0
    sequel: int = 0

    @property
    def decision(self) -> int:
        return self.run.decision if self.run else self.version

    @property
    def is_over(self) -> bool:
        return bool(self.closed or (self.run and self.run.outcome))

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players if not player.left]

    def seat_of(self, user_id: int) -> int | None:
        return next((seat for seat, one in enumerate(self.players) if one.user_id == user_id and not one.left), None)


def _drop(data: dict[str, Any], trail: tuple[int | str, ...]) -> None:
    """Remove as little as possible: one entry of a list or mapping, or else the whole field."""
    name, *inside = trail
    holder = data.get(str(name))
    if inside and isinstance(holder, list | dict):
        del holder[inside[0]]  # type: ignore[arg-type]
    else:
        data.pop(str(name), None)


def salvage(model: type[M], saved: bytes) -> tuple[M, list[str]]:
    """A record, and the fields that were too damaged to keep. Those have their defaults."""
    try:
        return model.model_validate_json(saved), []
    except ValidationError:
        pass
    try:
        data = json.loads(
            json.dumps(json.loads(saved.decode(errors="replace")), ensure_ascii=False).encode(errors="replace")
        )
    except (ValueError, RecursionError):
        data = None
    lost: list[str] = []
    while isinstance(data, dict):
        try:
            return model.model_validate_json(json.dumps(data)), lost or ["*"]
        except ValidationError as error:
            if not (trail := error.errors()[0]["loc"]):
                break
            _drop(data, trail)
            lost = list(dict.fromkeys([*lost, str(trail[0])]))
    return model(), ["*"]
