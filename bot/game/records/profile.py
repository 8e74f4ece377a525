"""A user's profile and a server's settings, and the codecs of those and of heroes."""

from typing import Annotated, Literal

from pydantic import Field

from bot import FORMAT
from bot.catalog.schema.life import Stance
from bot.engine.heroes.hero import Amount, Hero, Saved
from bot.engine.heroes.side_income import ErrandResult
from bot.game.records.codec import Codec
from bot.game.records.upgrades import PROFILE_UPGRADES

_NOTICES_KEPT = 10


class Notice(Saved):
    """A line's key, and what fills its placeholders."""

    key: str
    facts: dict[str, int | str] = Field(default_factory=dict)


class CompanionJob(Saved):
    """What a hero has done as someone's companion, until its owner has read that."""

    activity: Amount = 0
    zone: str = ""
    wins: Amount = 0
    damage: Amount = 0
    combos: Amount = 0
    fee: Amount = 0


class QuestProgress(Saved):
    """One quest. Its receipt names its day or week."""

    key: str = ""
    receipt: str = ""
    done: Amount = 0
    is_finished: bool = False


class ErrandTrip(Saved):
    """An errand, with what each of its choices will bring."""

    key: str = ""
    slot: Amount = 1
    due_at: Amount = 0
    results: Annotated[dict[str, ErrandResult], Field(min_length=1)]
    reminds: bool = False


class Parcel(Saved):
    """A festival's prize, until it is collected."""

    hero_id: Amount = 0
    gold: Amount = 0
    items: dict[str, Amount] = Field(default_factory=dict)
    title: str = ""


class FestivalRecord(Saved):
    """A player's part in one holding of a festival."""

    hero_id: Amount = 0
    """That of their best run."""
    paid: list[str] = Field(default_factory=list)
    """The prizes that they have been given."""


class Profile(Saved):
    """What a user keeps apart from their heroes."""

    format: int = FORMAT
    slot: Annotated[int, Field(ge=1, le=99)] = 1
    pings: bool = True
    pictures: bool = True
    locale: str = ""
    """Their Discord language when they last played, for pings."""
    token: Amount = 0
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
    titles: list[str] = Field(default_factory=list)
    """Those that were given, and not earned by their own sources."""
    unnamed_until: Amount = 0
    """An admin has renamed a hero of theirs, so until then they can choose no name."""
    omens: dict[str, dict[str, Amount]] = Field(default_factory=dict)
    """The highest that they have won, by class and zone."""
    rating_mean: float = Field(default=25, ge=-1000, le=1000)
    rating_deviation: float = Field(default=25 / 3, gt=0, le=1000)
    daily_day: Amount = 0
    daily_streak: Amount = 0
    sortie_day: Amount = 0
    sorties_today: Amount = 0
    sorties: Amount = 0
    used_on: Amount = 0
    used: dict[str, Amount] = Field(default_factory=dict)
    """How much of each daily limit was used on that day."""
    stance: Stance = "helpful"
    orders_drink: bool = False
    pinged_at: Amount = 0
    """When they were last called to a slow expedition."""
    hired: list[str] = Field(default_factory=list)
    """The companions of their next run."""
    jobs: list[CompanionJob] = Field(default_factory=list)
    quests: list[QuestProgress] = Field(default_factory=list)
    errand: ErrandTrip | None = None
    errands_run: Amount = 0
    raid_tier: Amount = 0
    band_level: Amount = 0
    """With `raid_tier`, the highest that they have helped to reach."""
    festivals: dict[str, FestivalRecord] = Field(default_factory=dict)
    """By the name of each holding's ranking."""
    parcels: list[Parcel] = Field(default_factory=list)
    is_public: bool = True
    damaged: list[str] = Field(default_factory=list)
    """Fields that were reset, until the player has been told."""
    notices: list[Notice] = Field(default_factory=list)
    """What has befallen the player while they were away, until they have been told."""

    def leave_notice(self, key: str, **facts: int | str) -> None:
        """Tell the player this line with the answer to their next request."""
        self.notices = [*self.notices, Notice(key=key, facts=facts)][-_NOTICES_KEPT:]

    def use(self, limit: str, day: int, most: int) -> bool:
        """Use up one of a day's `most`. False if none is left."""
        if self.used_on != day:
            self.used_on = day
            self.used = {}
        if self.used.get(limit, 0) >= most:
            return False
        self.used[limit] = self.used.get(limit, 0) + 1
        return True

    @property
    def hero_stamp(self) -> str:
        """Names the hero that is being played, for buttons that must not act on another."""
        return f"{self.slot}.{self.heroes_made}"

    @property
    def rating(self) -> int:
        """The duel rating that players see. A newcomer has 1,000."""
        return round(40 * self.rating_mean)


Trouble = Literal["announce", "lobby_role", "ping"]


class ServerSettings(Saved):
    """What a server's managers have chosen."""

    format: int = 1
    channels: list[int] = Field(default_factory=list)
    """Where boards may open. With none listed, anywhere."""
    closed_channels: list[int] = Field(default_factory=list)
    """Where they may not, whatever `channels` says."""
    threads: bool = False
    private_solo: bool = False
    pictures: bool = True
    language: str | None = None
    announce: int | None = None
    announced_at: float = 0
    lobby_role: int | None = None
    role_pinged_at: float = 0
    troubles: dict[str, bool] = Field(default_factory=dict)
    """What the bot has been unable to do here, and whether a manager has been told."""

    @property
    def open_channels(self) -> list[int]:
        """Those of `channels` that have not been closed."""
        return [channel for channel in self.channels if channel not in self.closed_channels]


PROFILE_CODEC = Codec(Profile, PROFILE_UPGRADES)
HERO_CODEC = Codec(Hero, upgrades={})
SETTINGS_CODEC = Codec(ServerSettings, upgrades={})
