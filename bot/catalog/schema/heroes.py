"""Classes, their skills and their upgrades."""

from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field

from bot.catalog.schema.language import Action, Entry, Kind, School, Trait
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.values import (
    BuildId,
    Chance,
    ClassId,
    Few,
    Icon,
    Id,
    Model,
    Name,
    Number,
    OwnerId,
    Positive,
    Power,
    Rate,
    SkillId,
    Small,
    Text,
    UpgradeId,
)

Tag = Literal["single", "boss", "crowd", "dense", "long", "piece", "early", "late", "sturdy", "party", "drum"]
Rarity = Literal["common", "rare", "legendary"]
Setting = Literal["solo", "duel", "one_foe", "one_battle"]


class Strike(Model):
    """The class's free Attack, which every upgrade reshapes."""

    name: Name
    power: Power
    school: School


class Milestone(Trait):
    """What a class gains by itself at a level."""

    level: Few
    text: Text
    picks: tuple[UpgradeId, ...] = ()


class HeroClass(Entry):
    """A kind of hero: its stats, their growth and its Attack."""

    icon: Icon
    role: Id
    order: Small = 99
    strike: Strike
    attack: Annotated[tuple[Positive, ...], Field(min_length=1)]
    """Attack at level 1, 2 and so on."""
    attack_growth: Power
    """Past the end of `attack`: the share of its first figure that each level adds."""
    hp: Positive
    hp_growth: Power
    defence: Number
    defence_growth: Power
    speed: Positive
    crit: Chance
    duel_hp: Power = FULL
    """Its HP in a duel, as a share of the usual."""
    team_duel_hp: Power = FULL
    """A further share when it has a partner, since what helps a whole side then counts twice."""
    milestones: tuple[Milestone, ...] = ()


class Skill(Action):
    """An action that takes a card and some MP."""

    owner: ClassId
    kind: Kind = field()
    school: School
    cost: Annotated[Few, Field(le=5)]
    level: Few = 1
    realm: Small = 0
    breaking: Power = FULL
    """How much of its damage counts toward breaking a move."""


class Build(Entry):
    """A way to play that some upgrades and totems add up to."""

    icon: Icon


class Draftable(Entry):
    """What upgrades and totems have in common."""

    brief: Annotated[Text, Field(max_length=60)] = ""
    """A short whole phrase, for the draft of a large party."""
    tags: tuple[Tag, ...] = ()
    rarity: Rarity = "common"
    build: BuildId | None = None
    weight: Positive = 10
    useless_in: tuple[Setting, ...] = ()
    """Where it would do nothing, and so is not offered."""
    skills: tuple[SkillId, ...] = ()
    """It is offered only to a hero who has one of these equipped."""
    worth: Rate = 0
    """For the autopilot: how much stronger the hero gets, beyond what the strike's damage shows."""


class Upgrade(Trait, Draftable):
    """A pick of the draft. It lasts for one run."""

    owner: OwnerId
    """A class, or a role that several classes may share."""
    needs: tuple[UpgradeId, ...] = ()
    repeatable: bool = False
    level: Few = 1
