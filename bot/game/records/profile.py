"""A user's profile and a server's settings."""

from typing import Annotated

from pydantic import ConfigDict, Field

from bot import FORMAT
from bot.engine.heroes.hero import Amount, Saved


class Profile(Saved):
    """What a user keeps apart from their heroes. An alias is the name that a field is stored under."""

    model_config = ConfigDict(serialize_by_alias=True)

    format: int = FORMAT
    slot: Annotated[int, Field(ge=1, le=99)] = 1
    pings: bool = True
    token: Amount = Field(default=0, alias="till")
    """Purchase buttons carry it. It moves with each purchase, so a button works once."""
    hurry: bool | None = None
    """How the player last set that switch."""
    lessons: list[str] = Field(default_factory=list)
    """The rules that a board has taught them."""
    heroes_made: Amount = 0
    battles: Amount = 0
    best_drum: Amount = 0
    practice_count: Amount = 0
    practice_best: Amount = 0
    practice_at: Amount = 0
    achievements: list[str] = Field(default_factory=list)
    omens: dict[str, dict[str, Amount]] = Field(default_factory=dict)
    """The highest that they have won, by class and zone."""
    rating_mean: float = Field(default=25, alias="skill", ge=-1000, le=1000)
    rating_deviation: float = Field(default=25 / 3, alias="doubt", gt=0, le=1000)
    daily_day: Amount = 0
    daily_streak: Amount = 0
    sortie_day: Amount = 0
    sorties_today: Amount = 0
    sorties: Amount = 0
    damaged: list[str] = Field(default_factory=list)
    """Fields that were reset, until the player has been told."""
    raid_prize: Amount = 0
    """Gold from a raid kill, until the player has been told."""
    raid_level: Amount = 0
    """The level that its XP brought, if it brought one."""

    @property
    def hero_stamp(self) -> str:
        """Names the hero that is being played, for buttons that must not act on another."""
        return f"{self.slot}.{self.heroes_made}"

    @property
    def rating(self) -> int:
        """The duel rating that players see. A newcomer has 1,000."""
        return round(40 * self.rating_mean)


class ServerSettings(Saved):
    """What a server's managers have chosen."""

    channels: list[int] = Field(default_factory=list)
    """Where boards may open. With none listed, anywhere."""
    closed_channels: list[int] = Field(default_factory=list)
    """Where they may not, whatever `channels` says."""
    threads: bool = False
    private_solo: bool = False
    language: str | None = None

    @property
    def open_channels(self) -> list[int]:
        """Those of `channels` that have not been closed."""
        return [channel for channel in self.channels if channel not in self.closed_channels]
