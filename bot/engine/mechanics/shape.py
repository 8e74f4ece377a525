"""The shape of a strike: where the projectiles of one shot go along a row of enemies."""

import itertools
from functools import lru_cache
from typing import Final, NamedTuple

from bot.catalog.schema.language import Mods
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.rules import Combat
from bot.engine.model.traits import Shape

SHAPING_MODS: Final = frozenset(
    {"projectiles", "penalty", "pierce_penalty", "pierce", "bounces", "bounce_bonus", "burst", "burst_bonus"}
    | {"shards", "shard_power", "shard_bonus", "shard_burst"}
)
"""Those that `shape_of` reads."""


class Impact(NamedTuple):
    """What one shot does to one enemy."""

    place: int
    share: float
    """Of one projectile's damage."""
    hits: int


def shape_of(mods: Mods, combat: Combat) -> Shape:
    """The shape that these mods give a strike."""

    def left_after(penalty: int) -> float:
        return 1 - max(0, min(penalty, combat.penalty_cap)) / FULL

    return Shape(
        projectiles=1 + mods.projectiles,
        strength=left_after(mods.penalty),
        piercing_strength=left_after(mods.penalty + mods.pierce_penalty),
        pierce=mods.pierce,
        bounces=mods.bounces,
        bounce=combat.bounce / FULL * (1 + mods.bounce_bonus / FULL),
        burst=mods.burst / FULL * (1 + mods.burst_bonus / FULL),
        shards=mods.shards,
        shard=mods.shard_power / FULL * (1 + mods.shard_bonus / FULL),
        shard_burst=mods.shard_burst / FULL,
    )


@lru_cache(maxsize=4096)
def shot(shape: Shape, row: int, aim: int) -> tuple[Impact, ...]:
    """What one shot does to a row of this many enemies, starting with the one that it is aimed at."""
    shares = [0.0] * row
    hits = [0] * row

    def land(place: int, share: float, burst: float = 0, bursts_here: bool = True) -> None:
        shares[place] += share
        hits[place] += 1
        for near in range(max(0, place - 1), min(row, place + 2)):
            if near != place or bursts_here:
                shares[near] += share * burst

    for projectile in range(shape.projectiles):
        first = (aim + projectile) % row
        behind = range(first + 1, min(row, first + 1 + shape.pierce))
        strength = shape.piercing_strength if behind else shape.strength
        for place in [first, *behind]:
            land(place, strength, shape.burst)
        others = [(first + step) % row for step in range(1, row)]
        for place in itertools.islice(itertools.cycle(others), shape.bounces):
            land(place, strength * shape.bounce)
        for place in itertools.islice(itertools.cycle(others or [first]), shape.shards):
            land(place, strength * shape.shard, shape.shard_burst, bursts_here=False)
    places = [(aim + step) % row for step in range(row)]
    return tuple(Impact(place, shares[place], hits[place]) for place in places if shares[place] > 0)


@lru_cache(maxsize=1024)
def reach_of(shape: Shape, row: int) -> float:
    """All that one shot at the first of a row deals, in projectiles."""
    return sum([impact.share for impact in shot(shape, row, 0)])
