"""Random streams that are small enough to save and the same in every process and Python version.

An `i64` is an `int` until it is compiled. Then it wraps round, which changes none of the low bits that are kept.
"""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Final, TypeVar

from mypy_extensions import i64, mypyc_attr

from bot.catalog.schema.numbers import FULL

T = TypeVar("T")
_MASK: Final = (1 << 48) - 1
_UNIT: Final = 1 / (1 << 48)


def derive(*names: object) -> int:
    """A seed of its own for each purpose, so that one more roll in one place changes no other."""
    return int.from_bytes(blake2b(repr(names).encode(), digest_size=6).digest())


@mypyc_attr(allow_interpreted_subclasses=True)
class Dice:
    """One stream of rolls."""

    __slots__ = ("state",)

    def __init__(self, state: int) -> None:
        self.state = state

    def roll(self) -> float:
        """From 0 up to 1. This is the generator of POSIX `drand48`."""
        state: i64 = self.state
        self.state = (state * 0x5DEECE66D + 11) & _MASK
        return self.state * _UNIT

    def under(self, rate: float) -> bool:
        """True at this rate. It always takes a roll."""
        return self.roll() * FULL < rate

    def chance(self, rate: float) -> bool:
        """True at this rate. A certainty takes no roll."""
        return rate >= FULL or self.under(rate)

    def around_one(self, spread: int) -> float:
        """A factor that is within `spread` of 1."""
        return 1 + (2 * self.roll() - 1) * spread / FULL

    def below(self, limit: int) -> int:
        """A whole number from 0 up to `limit`."""
        return int(self.roll() * limit)

    def choice(self, options: Sequence[T]) -> T:
        """Any option, evenly."""
        return options[int(self.roll() * len(options))]

    def weighted(self, weights: Mapping[T, float]) -> T:
        """An option, drawn by weight."""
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
            option = self.weighted(left)
            drawn.append(option)
            del left[option]
        return drawn


def stream(*names: object) -> Dice:
    """The stream of rolls that goes by these names."""
    return Dice(derive(*names))
