import random

import pytest

from bot.lab.margins import Band, Figure, ratio_of, wilson_interval


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize(
    ("rate", "cells", "verdict"),
    [(0.5, 1, "in"), (0.54, 1, "close"), (0.57, 1, "close"), (0.6, 1, "out"), (0.6, 500, "close"), (0.3, 500, "out")],
)
def test_a_verdict_allows_for_chance_and_for_the_number_of_cells(rate, cells, verdict):
    assert Band(0.45, 0.55).judge(Figure(rate, 0.015), cells=cells) == verdict


def test_a_report_of_cells_on_the_edge_of_their_band_seldom_has_a_miss():
    dice = random.Random(1)

    def cell():
        return ratio_of([(sum(dice.random() < 0.55 for _ in range(24)), 24) for _ in range(8)])

    reports = [[Band(0.45, 0.55).judge(cell(), cells=30) for _ in range(30)] for _ in range(100)]
    assert sum("out" in verdicts for verdicts in reports) <= 5


def test_one_batch_says_nothing():
    assert Band(0.45, 0.55).judge(ratio_of([(0, 24)])) == "close"
