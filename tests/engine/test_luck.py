from statistics import correlation, fmean

import pytest

from bot.engine.luck import Luck, Purpose

NEIGHBOURS = {
    "seeds": lambda number: Luck(number).dice(1, 0, Purpose.ACTION),
    "rounds": lambda number: Luck(1).dice(number, 0, Purpose.ACTION),
    "fighters": lambda number: Luck(1).dice(1, number, Purpose.ACTION),
    "details": lambda number: Luck(1).dice(1, 0, Purpose.CHANCE, number),
}


@pytest.mark.parametrize("dice_of", NEIGHBOURS.values(), ids=NEIGHBOURS)
def test_neighbours_have_unrelated_first_rolls(dice_of):
    rolls = [dice_of(number).roll() for number in range(4000)]
    assert fmean(rolls) == pytest.approx(0.5, abs=0.02)
    assert abs(correlation(rolls, rolls[1:] + rolls[:1])) < 0.05


def test_a_roll_does_not_depend_on_what_was_rolled_before():
    used = Luck(7)
    for purpose in (Purpose.ORDER, Purpose.ACTION, Purpose.MIND, Purpose.CHANCE, Purpose.CARDS):
        used.dice(3, 1, purpose).roll()
    assert used.action(3, 1) == Luck(7).action(3, 1) == used.foresee(3, 1)
