"""The small language that skills, moves, upgrades, statuses and potions are written in."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Literal, TypeVar

from pydantic import ConfigDict, with_config

from bot.catalog.schema.conditions import When
from bot.catalog.schema.effects import BLOWS, Effects
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.values import (
    Chance,
    Change,
    Few,
    Icon,
    Model,
    Name,
    Points,
    Power,
    Rate,
    Small,
    Text,
)

T = TypeVar("T")

School = Literal["physical", "fire", "frost", "shadow", "storm", "nature", "holy", "sound"]
Kind = Literal["attack", "defence", "support"]
Grant = Literal["frozen", "stunned", "delayed", "held", "hunted", "invulnerable", "taunt", "cover", "steady_drum"]
Moment = Literal[
    "battle_start", "round_start", "round_end", "hit", "crit", "kill", "skill", "heal",
    "struck", "block", "drum", "death",
    "attack", "guard", "crash", "potion", "miss", "drop", "break", "broken", "combo",
]  # fmt: skip


def _quick_to_read(kind: type[T]) -> type[T]:
    """Take a dataclass's defaults off the class. CPython reads a field far faster if nothing there has its name."""
    for name in vars(kind).keys() & kind.__annotations__.keys():
        delattr(kind, name)
    return kind


@with_config(ConfigDict(extra="forbid"))
@_quick_to_read
@dataclass(unsafe_hash=True)
class Mods:
    """Standing changes to a fighter. Those of its picks, statuses and phase add up."""

    attack: Rate = 0
    defence: Rate = 0
    speed: Rate = 0
    max_hp: Rate = 0
    attack_flat: Points = 0
    defence_flat: Points = 0
    crit: Rate = 0
    crit_damage: Rate = 0
    hit: Rate = 0
    dodge: Rate = 0
    dealt: Rate = 0
    taken: Rate = 0
    ignore_defence: Rate = 0
    healing: Rate = 0
    armour_gain: Rate = 0
    over_time: Rate = 0
    lifesteal: Rate = 0
    thorns: Rate = 0
    adapts: Rate = 0
    specials: Rate = 0
    mp_regen: Change = 0
    hurry_cost: Change = 0
    attack_damage: Rate = 0
    skill_damage: Rate = 0
    crash_damage: Rate = 0
    breaking: Rate = 0
    free_switch: Small = 0
    # The shape of a strike.
    bonus: Rate = 0
    penalty: Rate = 0
    level_bonus: Rate = 0
    per_beat: Rate = 0
    from_defence: Rate = 0
    from_armour: Rate = 0
    shots: Small = 0
    projectiles: Small = 0
    pierce: Small = 0
    pierce_penalty: Rate = 0
    bounces: Small = 0
    bounce_bonus: Rate = 0
    burst: Power = 0
    burst_bonus: Rate = 0
    shards: Small = 0
    shard_power: Power = 0
    shard_bonus: Rate = 0
    shard_burst: Power = 0
    focus: Power = 0
    focus_stacks: Small = 0

    def plus(self, others: Iterable[tuple["Mods", int]]) -> "Mods":
        """These, with others added so many times each. It skips the slow constructor, since the engine makes many."""
        totals = self.__dict__.copy()
        totals.pop("changes", None)
        for other, times in others:
            for name, change in other.changes:
                totals[name] += change * times
        mods = Mods.__new__(Mods)
        mods.__dict__ = totals
        return mods

    @cached_property
    def changes(self) -> tuple[tuple[str, Any], ...]:
        """The name and value of each mod that is not zero."""
        return tuple((field.name, value) for field in fields(self) if (value := getattr(self, field.name)))


class Trigger(Model):
    """Effects that happen by themselves. Their `target` is the other fighter of that moment."""

    at: Moment
    effects: Effects
    when: When = ()
    chance: Chance = FULL
    once: bool = False
    every: Few = 1
    """It fires only each so many times that its conditions hold."""
    special: bool = False
    name: Name | None = None
    """What the log calls it. Left out, it goes by its owner's name."""


class Boost(Model):
    """More damage while a condition holds, or with one school."""

    when: When = ()
    dealt: Rate
    school: School | None = None


class Entry(Model):
    """Anything that has a name and a description."""

    name: Name
    text: Text = ""


class Trait(Model, mixin=True):
    """Anything that a fighter can carry."""

    mods: Mods = Mods()
    triggers: tuple[Trigger, ...] = ()
    boosts: tuple[Boost, ...] = ()


class Status(Trait, Entry):
    """Something that lies on a fighter for some rounds, or for the battle."""

    icon: Icon
    harmful: bool = False
    max_stacks: Few = 1
    ticks: Literal["damage", "heal", "fuse"] | None = None
    """Each round, the amount that it was applied with, for each stack. A fuse deals it once, as it runs out."""
    grants: Grant | None = None
    worth: Power = 0
    """For the autopilot: what one stack on one fighter is worth each round, as a share of one Attack."""


class Action(Entry):
    """What skills, enemy moves and potions have in common."""

    kind: Kind = "support"
    effects: Effects = ()
    hit: Rate = 0
    crit: Rate = 0
    cooldown: Small = 0
    uses: Small = 0
    """Times a battle. 0 is no limit."""

    @cached_property
    def hurts(self) -> bool:
        """Whether any of its effects is a blow."""
        return any(effect.do in BLOWS for effect in self.effects)
