"""The sum of what a fighter carries. It is derived from the fighter's picks, phase and statuses."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.catalog.schema.language import Boost, Mods, Moment, Trigger


class Shape(NamedTuple):
    """Where the projectiles of a strike go. Shares are of one projectile's damage."""

    projectiles: int
    strength: float
    piercing_strength: float
    pierce: int
    bounces: int
    bounce: float
    burst: float
    shards: int
    shard: float
    shard_burst: float


class Hook(NamedTuple):
    """A trigger on a fighter."""

    key: str
    """Unique on its fighter, to remember that it has fired."""
    name: str
    """The content part whose name the log uses."""
    trigger: Trigger
    number: int
    """Its key as a number, which gives it rolls of its own."""


@dataclass(slots=True)
class Traits:
    """Fighters that carry the same things share one of these, so it is never changed."""

    mods: Mods
    shape: Shape
    hooks: dict[Moment, list[Hook]]
    boosts: list[Boost]
    grants: dict[str, str]
    """What its statuses grant, and which status grants it."""
    stun: str
    """The status that costs it its next action, if any."""
    plain: "Traits | None" = None
    """Those of the same fighter without its statuses, unless these are they."""
    variants: dict[object, "Traits"] = field(default_factory=dict)
    """Those that statuses have made of these."""


class HasTraits:
    """Gives a dataclass `traits` without making it a field, since it is no part of the state."""

    __slots__ = ("traits",)
    traits: Traits
