"""The outlines of a horizon. Each fills all that is below it, and rises up to `rise` above `base`."""

import math
from collections.abc import Callable
from random import Random

from bot.catalog.schema.scenery import Skyline
from bot.pictures.canvas import Pen

_FAR_BELOW = 1000


def _hills(pen: Pen, dice: Random, width: int, base: float, rise: float) -> None:
    shift = dice.uniform(0, 100)

    def height(x: float) -> float:
        return rise * (0.2 + 0.12 * math.sin(x / 130 + shift) + 0.06 * math.sin(x / 47 + 3 * shift))

    pen.polygon([(0, _FAR_BELOW), *((x, base - height(x)) for x in range(0, width + 8, 8)), (width, _FAR_BELOW)])


def _forest(pen: Pen, dice: Random, width: int, base: float, rise: float) -> None:
    pen.box(0, base, width, _FAR_BELOW)
    for x in range(0, width + 20, max(12, round(rise / 4))):
        height = rise * dice.uniform(0.5, 1)
        trunk = x + dice.uniform(-10, 10)
        for bough in range(1, 6):
            foot = base - height + height * bough / 4.8
            reach = height * (0.04 + 0.04 * bough)
            pen.polygon(
                [(trunk, max(base - height, foot - height * 0.4)), (trunk + reach, foot), (trunk - reach, foot)]
            )


def _peaks(pen: Pen, dice: Random, width: int, base: float, rise: float) -> None:
    pen.box(0, base, width, _FAR_BELOW)
    for x in range(0, width + 60, max(40, round(rise * 0.9))):
        height = rise * dice.uniform(0.5, 1.1)
        summit = x + dice.uniform(-30, 30)
        slope = [(-1, 0), (-0.5, 0.48), (-0.36, 0.52), (0, 1), (0.2, 0.72), (0.33, 0.7), (1, 0)]
        pen.polygon([(summit + across * height * dice.uniform(0.8, 1), base - up * height + 1) for across, up in slope])


def _shards(pen: Pen, dice: Random, width: int, base: float, rise: float) -> None:
    pen.box(0, base, width, _FAR_BELOW)
    for x in range(0, width + 30, max(20, round(rise / 2.6))):
        height = rise * dice.uniform(0.35, 1.15)
        lean = dice.uniform(-0.3, 0.3)
        outline = [(-0.06, 0), (-0.11, 0.8), (0, 1), (0.11, 0.8), (0.06, 0)]
        pen.polygon([(x + (across + lean * up) * height, base - up * height + 1) for across, up in outline])


def _arches(pen: Pen, dice: Random, width: int, base: float, rise: float) -> None:
    span = rise * 0.62
    top = base - rise * 1.15
    pen.box(0, top, width, _FAR_BELOW)
    for place in range(-1, round(width / span) + 1):
        left = place * span + width / 2 % span
        pen.box(left + span * 0.13, top + span * 0.2, left + span * 0.87, base + span, span * 0.36, cuts=True)
    pen.box(0, base, width, _FAR_BELOW)


SKYLINES: dict[Skyline, Callable[[Pen, Random, int, float, float], None]] = {
    "hills": _hills,
    "forest": _forest,
    "peaks": _peaks,
    "shards": _shards,
    "arches": _arches,
}
