"""Life in a server: errands, quests, titles and mercenaries."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from bot.catalog.schema.conditions import AchievementWhen, FactName
from bot.catalog.schema.language import Entry
from bot.catalog.schema.values import (
    AchievementId,
    ClassId,
    Count,
    Factor,
    FestivalId,
    Few,
    Icon,
    Id,
    Model,
    Name,
    Number,
    OmenId,
    OneOrMany,
    Positive,
    Power,
    Small,
    Text,
    ZoneId,
)
from bot.catalog.schema.world import Difficulty

Stance = Literal["bold", "careful", "helpful"]
STANCES: tuple[Stance, ...] = get_args(Stance)
Period = Literal["day", "week"]


class ErrandOutcome(Model):
    """One way in which an errand may end. Gold and XP are shares of what its length pays."""

    text: Text
    weight: Positive = 1
    gold: Power = 0
    xp: Power = 0
    potion: bool = False
    """That of the hero's own zone."""


class ErrandChoice(Model):
    """One answer to an errand's story."""

    name: Name
    text: Text = ""
    outcomes: Annotated[tuple[ErrandOutcome, ...], Field(min_length=1)]


class Errand(Entry):
    """A few hours away. Its `text` is read at setting out, and its `story` on the return."""

    icon: Icon
    hours: Few
    story: Text
    choices: Annotated[dict[Id, ErrandChoice], Field(min_length=2, max_length=3)]


class Quest(Entry):
    """A way of playing that is asked for, for a day or a week."""

    icon: Icon
    period: Period = "day"
    when: Annotated[AchievementWhen, Field(min_length=1)]
    """What a battle or a run must meet to count."""
    counts: FactName | None = None
    """What it adds, such as `battle.breaks`. Left out, it adds one."""
    goal: Positive = 1
    needs: AchievementWhen = ()
    """What must be true of the hero for it to be given."""
    zones: tuple[ZoneId, ...] = ()
    """Left out, play anywhere counts."""

    @property
    def places(self) -> set[str]:
        """The zones that it is tied to, by `zones` or by a condition."""
        named = [one.entry for one in self.when if (one.gauge, one.comparison) == ("zone", "==") and one.entry]
        return {*self.zones, *named}

    def check(self) -> None:
        if any(condition.subject != "hero" for condition in self.needs):
            raise ValueError("'needs' can only ask about the hero, such as 'hero.level >= 3'")


class Title(Model):
    """What a player may wear after their name. Any one of its sources grants it. With none, it can only be given."""

    name: Name
    achievement: AchievementId | None = None
    omen: Small = 0
    raid_tier: Small = 0
    band_level: Small = 0


class Mercenary(Entry):
    """A companion whom anyone can hire."""

    kind: ClassId
    stance: Stance


class SlowRules(Model):
    """Slow expeditions."""

    hours: Factor
    at_once: Annotated[Few, Field(le=4)]
    paid_rounds: Count
    ping_hours: Factor
    visit_minutes: Few


class BandRules(Model):
    """Warbands."""

    size: Annotated[Few, Field(le=25)]
    leader_days: Few
    active_days: Few
    wins_per_member: Few
    least_members: Few
    reward: Number
    levels: tuple[Count, ...]
    banners: Annotated[tuple[Icon, ...], Field(min_length=1, max_length=25)]


class FestivalRules(Model):
    """Festivals."""

    turned_off: Annotated[tuple[FestivalId, ...], OneOrMany]
    grace_hours: Small
    scores: Annotated[dict[Difficulty, Few], Field(min_length=3)]


class Life(Model):
    """The figures of life in a server. The values are in `content/rules/life.yaml`, with what they mean."""

    slow: SlowRules
    bands: BandRules
    festivals: FestivalRules
    hire_fee: Number
    paid_hires: Small
    errand_pay: Number
    errand_pay_per_hour: Number
    daily_quests: Annotated[Few, Field(le=4)]
    quest_pay: dict[Period, Number]
    tier_hp: Power
    tier_attack: Power
    tier_rules: tuple[OmenId, ...]
    announce_minutes: Few
    lobby_ping_minutes: Few
    week_of_play: Factor
    large_grant: Factor
    barred_words: tuple[Name, ...]
    rename_days: Count
