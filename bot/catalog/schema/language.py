"""The small language that skills, moves, upgrades, statuses and potions are written in."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator, with_config

from bot.catalog.schema.conditions import Gauge, When
from bot.catalog.schema.values import (
    FULL,
    Chance,
    Change,
    EnemyId,
    Few,
    Icon,
    Model,
    Name,
    Number,
    Points,
    Power,
    Rate,
    Small,
    StatusId,
    Text,
)

School = Literal["physical", "fire", "frost", "shadow", "storm", "nature", "holy", "sound"]
Kind = Literal["attack", "defence", "support"]
EffectName = Literal[
    "strike", "damage", "echo", "recoil", "detonate", "heal", "revive", "armour", "shatter", "guard",
    "status", "shift", "clear", "cleanse", "dispel", "draw", "steal", "mp", "beats", "hush", "summon",
]  # fmt: skip
Recipient = Literal[
    "self", "target", "foes", "other_foes", "random_foe", "allies", "other_allies", "neediest", "ward", "fallen"
]
Moment = Literal[
    "battle_start", "round_start", "round_end", "hit", "crit", "kill", "skill", "heal",
    "struck", "block", "drum", "death",
]  # fmt: skip

BLOWS: frozenset[EffectName] = frozenset({"strike", "damage", "echo"})
AT_FOES: frozenset[Recipient] = frozenset({"target", "foes", "other_foes", "random_foe"})
_ON_SELF: frozenset[EffectName] = frozenset(
    {"recoil", "armour", "guard", "shift", "draw", "mp", "beats", "summon", "cleanse"}
)
_DEFAULT_WHOM: dict[str, Recipient] = {"heal": "neediest", "revive": "fallen", **dict.fromkeys(_ON_SELF, "self")}
_NEEDS: dict[EffectName, tuple[str, ...]] = {
    **dict.fromkeys(("strike", "guard"), ("power",)),
    **dict.fromkeys(("damage", "echo", "recoil", "heal", "revive", "armour"), ("power", "flat")),
    **dict.fromkeys(("status", "clear", "detonate"), ("status",)),
    **dict.fromkeys(("draw", "steal", "mp", "beats"), ("count",)),
    "shift": ("among",),
    "summon": ("enemy",),
}


@with_config(ConfigDict(extra="forbid"))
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

    @cached_property
    def changes(self) -> tuple[tuple[str, Any], ...]:
        return tuple((field.name, value) for field in fields(self) if (value := getattr(self, field.name)))


class Effect(Model):
    """One thing that happens. Its amount is `flat`, plus `power` of `of`, times the gauge `per`."""

    do: EffectName
    to: Recipient = "target"
    flat: Number = 0
    """A base figure, which an encounter scales."""
    power: Power = 0
    of: Literal["attack", "defence", "armour", "own_max_hp", "max_hp", "missing_hp", "last_hit"] = "attack"
    per: Gauge | None = None
    hits: Few = 1
    ignore_defence: Chance = 0
    status: StatusId | None = None
    among: tuple[StatusId, ...] = ()
    stacks: Few = 1
    rounds: Small = 0
    """How long a status lasts, this round included. 0 is the whole battle."""
    count: Change = 0
    enemy: EnemyId | None = None
    chance: Chance = FULL
    when: When = ()

    @model_validator(mode="before")
    @classmethod
    def _aim_by_default(cls, data: object) -> object:
        if isinstance(data, dict) and "to" not in data:
            return {**data, "to": _DEFAULT_WHOM.get(str(data.get("do")), "target")}
        return data

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        needs = _NEEDS.get(self.do, ())
        if needs and not any(getattr(self, name) for name in needs):
            raise ValueError(f"'{self.do}' needs {' or '.join(needs)}")
        if self.do in BLOWS and self.to not in AT_FOES:
            raise ValueError(f"'{self.do}' is aimed at foes; use 'recoil' to hurt one's own side")
        if self.do == "guard" and self.power > FULL:
            raise ValueError("a guard takes off at most 100%")
        return self


Effects = Annotated[tuple[Effect, ...], Field(max_length=8)]


class Trigger(Model):
    """Effects that happen by themselves. Their `target` is the other fighter of that moment."""

    at: Moment
    effects: Effects
    when: When = ()
    chance: Chance = FULL
    once: bool = False
    special: bool = False
    name: Name | None = None
    """What the log calls it. Left out, it goes by its owner's name."""


class Boost(Model):
    """More damage while a condition holds."""

    when: When
    dealt: Rate


class Entry(Model):
    name: Name
    text: Text = ""


class Trait(Model):
    """Anything that a fighter can carry."""

    mods: Mods = Mods()
    triggers: tuple[Trigger, ...] = ()
    boosts: tuple[Boost, ...] = ()


class Status(Trait, Entry):
    icon: Icon
    harmful: bool = False
    max_stacks: Few = 1
    ticks: Literal["damage", "heal"] | None = None
    """Each round, the amount that it was applied with, for each stack."""
    grants: Literal["frozen", "stunned", "invulnerable", "taunt", "cover", "steady_drum"] | None = None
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
        return any(effect.do in BLOWS for effect in self.effects)
