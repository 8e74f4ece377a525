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
Brief = Annotated[Text, Field(max_length=60)]
"""A short whole phrase, for the draft of a party."""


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
    """An action that takes a card, and some MP or beats."""

    owner: ClassId | None = None
    """Left out, no class learns it, and any can be offered it in a draft."""
    brief: Brief = ""
    kind: Kind = field()
    school: School
    cost: Annotated[Small, Field(le=5)]
    beats: Small = 0
    """What it takes off the drum."""
    level: Few = 1
    realm: Small = 0
    breaking: Power = FULL
    """How much of its damage counts toward breaking a move."""
    worth: Rate = 0
    """For the autopilot: how much stronger a hero is with it than with an average skill."""

    def check(self) -> None:
        if not (self.cost or self.beats):
            raise ValueError("a skill has a 'cost' of at least 1, unless it takes 'beats'")


class Build(Entry):
    """A way to play that some upgrades and totems add up to."""

    icon: Icon


class Draftable(Entry):
    """What upgrades and totems have in common."""

    brief: Brief = ""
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
