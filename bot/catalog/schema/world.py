"""Zones, what happens in them and what is found there."""

from dataclasses import field
from typing import Annotated, Literal, get_args

from pydantic import Field

from bot.catalog.schema.conditions import AchievementWhen, EventWhen
from bot.catalog.schema.enemies import MAX_ENEMIES, Rank
from bot.catalog.schema.language import Action, Entry, Trait
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.scenery import Scenery
from bot.catalog.schema.values import (
    Chance,
    Count,
    EnemyId,
    Factor,
    Few,
    GearSetId,
    Icon,
    Id,
    ItemId,
    Model,
    Name,
    Number,
    Points,
    Positive,
    Power,
    Small,
    StatusId,
    Text,
    ZoneId,
)

Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
Slot = Literal["weapon", "helm", "armour", "gloves", "boots", "charm"]
Quality = Literal["common", "fine", "mythic"]
Perk = Literal["hp", "attack", "defence", "speed", "crit", "hit", "dodge", "xp", "gold"]

MAX_PARTY = 4
ByPartySize = Annotated[tuple[Factor, ...], Field(min_length=MAX_PARTY, max_length=MAX_PARTY)]


class Kit(Model):
    """The strength that a zone recommends."""

    level: Few
    gear: GearSetId | None = None
    """A gear set, worn whole."""
    forge: Small = 0
    """Forge levels in all, spread evenly over the set."""


class Recommendations(Model):
    """The strength that a zone is balanced for, on each difficulty."""

    easy: Kit
    normal: Kit
    hard: Kit


class Zone(Entry):
    """A place that expeditions go to."""

    icon: Icon
    level: Few
    """Its first level, which is also its enemies' level and its place among the zones."""
    reward: Positive
    """The gold of one ordinary fight. Events, and heroes of other levels, are paid in proportion."""
    potion: ItemId
    """What a recommended belt is filled with."""
    wares: Annotated[tuple[ItemId, ...], Field(min_length=1)]
    recommend: Recommendations
    scenery: Scenery = field(default_factory=Scenery)
    easy_attack: Factor = 1
    party_hp: ByPartySize = (1, 1, 1, 1)
    party_attack: ByPartySize = (1, 1, 1, 1)
    party_boss_attack: ByPartySize = (1, 1, 1, 1)
    """Further factors on the party table, for one to four heroes. A boss battle has the last, and others the second."""

    def kit_for(self, difficulty: Difficulty) -> Kit:
        """The strength that is recommended on a difficulty."""
        kit: Kit = getattr(self.recommend, difficulty)
        return kit


class Encounter(Model):
    """Enemies that stand together, and the factors that scale them to their zone."""

    zone: ZoneId
    rank: Rank = "normal"
    use: Literal["expedition", "first", "tutorial", "raid"] = "expedition"
    """A `first` one is a newcomer's first battle, and is in no other draw."""
    enemies: Annotated[tuple[EnemyId, ...], Field(min_length=1, max_length=MAX_ENEMIES)]
    hp: Factor
    attack: Factor
    defence: Number
    follower_hp: Factor = 1
    """A further factor on the HP of followers, those that are called later included."""
    second: bool = False
    """A boss that is drawn only once every hero of the party has cleared the zone."""


class Outcome(Model):
    """One way in which the choice of an event may turn out."""

    text: Text
    weight: Positive = 1
    to: Literal["all", "one"] = "all"
    heal: Chance = 0
    hurt: Chance = 0
    gold: Number = 0
    """In ordinary fights' worth."""
    item: ItemId | None = None
    loot: bool = False
    """One of the zone's wares."""
    upgrade: bool = False
    boon: StatusId | None = None
    """A status, good or bad, for the rest of the expedition."""
    fight: Literal["normal", "elite"] | None = None
    merchant: bool = False
    totem: bool = False
    """A draft of totems for everyone, after any fight."""
    curse: bool = False
    """One at random."""
    lift: bool = False
    """Ends the oldest curse."""


class Choice(Model):
    """One answer to an event."""

    name: Name
    text: Text = ""
    when: EventWhen = ()
    cost: Number = 0
    """Gold from each hero, in ordinary fights' worth."""
    outcomes: Annotated[tuple[Outcome, ...], Field(min_length=1)]


class Event(Entry):
    """A scene on the road, with choices that the party votes on."""

    icon: Icon
    zones: tuple[ZoneId, ...] = ()
    """Left out, it happens anywhere."""
    when: EventWhen = ()
    weight: Positive = 10
    choices: Annotated[dict[Id, Choice], Field(min_length=2, max_length=4)]

    def check(self) -> None:
        if all(choice.when or choice.cost for choice in self.choices.values()):
            raise ValueError("one choice must be free and have no condition, or a party could be stuck")


class RelicRule(Trait):
    """What a piece of gear does in battle, beside its figures."""

    text: Text


class Item(Action):
    """Anything that a hero can own. A potion uses the fields of an action."""

    type: Literal["potion", "gear", "treasure", "satchel"]
    icon: Icon
    price: Positive
    sell: Count | None = None
    """Left out, a share of the price."""
    shop: bool = False
    keepsake: bool = False
    """It cannot be sold or traded, takes no room in the bag, and outlives the festival that gave it."""
    level: Few = 1
    slot: Slot | None = None
    quality: Quality = "common"
    set: Id | None = None
    points: dict[Literal["hp", "attack", "defence", "speed"], Points] = field(default_factory=dict)
    perks: dict[Perk, Power] = field(default_factory=dict)
    space: Small = 0
    rule: RelicRule | None = None

    def check(self) -> None:
        needs = {"potion": "effects", "gear": "slot", "satchel": "space"}.get(self.type)
        if needs and not getattr(self, needs):
            raise ValueError(f"an item of type {self.type} needs '{needs}'")


class Affix(Model):
    """A random bonus on gear that is found."""

    name: Name
    perk: Perk
    low: Power
    high: Power
    weight: Positive = 10

    def check(self) -> None:
        if not self.low <= self.high <= FULL:
            raise ValueError("'low' must not be above 'high', nor 'high' above 100%")


class Achievement(Entry):
    """A feat that is paid once, when all its conditions hold."""

    icon: Icon
    when: Annotated[AchievementWhen, Field(min_length=1)]
    gold: Count = 0
