"""A battle's luck. Each roll depends on the seed, the round, the fighter and its purpose, and on no earlier roll.

So a round comes out the same however often it is played, and a forecast can be exact.
"""

from enum import IntEnum
from typing import NamedTuple

from bot.engine.dice import Dice

_MASK = (1 << 64) - 1


class Purpose(IntEnum):
    """What a roll is for."""

    ORDER = 0
    ACTION = 1
    MIND = 2
    CHANCE = 3
    CARDS = 4


class Rolls(NamedTuple):
    """Those of one fighter's action, each from 0 up to 1."""

    landing: float
    spread: float
    crit: float


class Luck:
    """The rolls of one battle."""

    __slots__ = ("seed",)

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def dice(self, round: int, fighter: int, purpose: Purpose, detail: int = 0) -> Dice:
        """Fresh dice for one occasion. `detail` tells apart several of one purpose."""
        occasion = ((detail * 4096 + round) * 4096 + fighter) * 8 + purpose
        # SplitMix64, since `Dice` gives nearly equal first rolls for neighbouring states.
        mixed = (self.seed * 0xD1342543DE82EF95 + (occasion + 1) * 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return Dice((mixed ^ mixed >> 31) >> 16)

    def action(self, round: int, fighter: int) -> Rolls:
        """The rolls of whichever action a fighter takes in a round."""
        dice = self.dice(round, fighter, Purpose.ACTION)
        return Rolls(dice.roll(), dice.roll(), dice.roll())

    def foresee(self, round: int, fighter: int) -> Rolls:
        """The same, asked when the round opens, for the board."""
        return self.action(round, fighter)
