"""The shape of a strike: where the projectiles of one shot go along a row of enemies."""

from functools import lru_cache
from typing import NamedTuple

from bot.catalog.schema.language import Mods
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.rules import Combat


class Shape(NamedTuple):
    """Shares are of one projectile's damage."""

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


def shape_of(mods: Mods, combat: Combat) -> Shape:
    def after(penalty: int) -> float:
        return 1 - max(0, min(penalty, combat.penalty_cap)) / FULL

    return Shape(
        projectiles=1 + mods.projectiles,
        strength=after(mods.penalty),
        piercing_strength=after(mods.penalty + mods.pierce_penalty),
        pierce=mods.pierce,
        bounces=mods.bounces,
        bounce=combat.bounce / FULL * (1 + mods.bounce_bonus / FULL),
        burst=mods.burst / FULL * (1 + mods.burst_bonus / FULL),
        shards=mods.shards,
        shard=mods.shard_power / FULL * (1 + mods.shard_bonus / FULL),
        shard_burst=mods.shard_burst / FULL,
    )


@lru_cache(maxsize=4096)
def shot(shape: Shape, row: int, aim: int) -> tuple[tuple[int, float, int], ...]:
    """For each enemy that one shot reaches: its place in the row, its share of damage and the hits on it."""
    shares, hits = [0.0] * row, [0] * row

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
        for bounce in range(shape.bounces if others else 0):
            land(others[bounce % len(others)], strength * shape.bounce)
        for shard in range(shape.shards):
            place = others[shard % len(others)] if others else first
            land(place, strength * shape.shard, shape.shard_burst, bursts_here=False)
    reached = [(aim + step) % row for step in range(row)]
    return tuple((place, shares[place], hits[place]) for place in reached if shares[place] > 0)
