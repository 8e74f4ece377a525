"""Random streams that are small enough to save and the same in every process and Python version."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

from bot.catalog.schema.numbers import FULL

T = TypeVar("T")
_RANGE = 1 << 48
_MASK = _RANGE - 1
_UNIT = 1 / _RANGE


def derive(*names: object) -> int:
    """A seed of its own for each purpose, so that one more roll in one place changes no other."""
    return int.from_bytes(blake2b(repr(names).encode(), digest_size=6).digest())


@dataclass(slots=True)
class Dice:
    state: int

    def roll(self) -> float:
        """From 0 up to 1. This is the generator of POSIX `drand48`."""
        self.state = state = (self.state * 0x5DEECE66D + 11) & _MASK
        return state * _UNIT

    def chance(self, rate: float) -> bool:
        return rate >= FULL or self.roll() * FULL < rate

    def around_one(self, spread: int) -> float:
        return 1 + (2 * self.roll() - 1) * spread / FULL

    def below(self, limit: int) -> int:
        return int(self.roll() * limit)

    def choice(self, options: Sequence[T]) -> T:
        return options[int(self.roll() * len(options))]

    def weighted(self, weights: Mapping[T, float]) -> T:
        left = self.roll() * sum(weights.values())
        for option, weight in weights.items():
            left -= weight
            if left < 0:
                return option
        return next(iter(weights))

    def distinct(self, weights: Mapping[T, float], count: int) -> list[T]:
        """Up to `count` different options, drawn by weight."""
        left = dict(weights)
        drawn: list[T] = []
        while left and len(drawn) < count:
            drawn.append(self.weighted(left))
            del left[drawn[-1]]
        return drawn


def stream(*names: object) -> Dice:
    return Dice(derive(*names))
