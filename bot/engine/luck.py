"""A battle's luck. Each roll depends on the seed, the round, the fighter and its purpose, and on no earlier roll.

So a round comes out the same however often it is played, and a forecast can be exact.
"""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from bot.engine.dice import Dice

_MASK: Final = (1 << 64) - 1
_STEP: Final = 0x9E3779B97F4A7C15


class Purpose:
    """What a roll is for. These are plain numbers, since every roll reads one and an enum's are slow to read."""

    ORDER: Final = 0
    ACTION: Final = 1
    MIND: Final = 2
    CHANCE: Final = 3
    CARDS: Final = 4


@dataclass(slots=True)
class Rolls:
    """Those of one fighter's action, each from 0 up to 1."""

    landing: float
    spread: float
    crit: float


def rolls_of(dice: Dice) -> Rolls:
    """The next rolls of some dice, for an action."""
    return Rolls(dice.roll(), dice.roll(), dice.roll())


@mypyc_attr(allow_interpreted_subclasses=True)
class Luck:
    """The rolls of one battle."""

    __slots__ = ("_actions", "_offset", "seed")

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._offset = (seed * 0xD1342543DE82EF95 + _STEP) & _MASK
        self._actions: dict[int, Rolls] = {}

    def dice(self, round: int, fighter: int, purpose: int, detail: int = 0) -> Dice:
        """Fresh dice for one occasion. `detail` tells apart several of one purpose."""
        occasion = ((detail * 4096 + round) * 4096 + fighter) * 8 + purpose
        # SplitMix64, since `Dice` gives nearly equal first rolls for neighbouring states.
        mixed = (self._offset + occasion * _STEP) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return Dice((mixed ^ mixed >> 31) >> 16)

    def action(self, round: int, fighter: int) -> Rolls:
        """The rolls of whichever action a fighter takes in a round."""
        return self.foresee(round, fighter)

    def foresee(self, round: int, fighter: int) -> Rolls:
        """The same, asked when the round opens, for the board."""
        occasion = round * 4096 + fighter
        if occasion not in self._actions:
            self._actions[occasion] = rolls_of(self.dice(round, fighter, Purpose.ACTION))
        return self._actions[occasion]
