"""A board must not silt up. These are ceilings on the median board, and on the 95th percentile."""

import statistics

import pytest

from bot.engine import expedition
from bot.engine.combat.forecast import forecast
from bot.engine.dice import Dice
from bot.engine.mechanics.actions import action_of
from bot.engine.policies.skilled import Skilled
from bot.lab.simulator import Scenario, Stage
from bot.ui.battle.round_view import RoundView
from bot.ui.boards.by_stage import draw_board, own_view
from bot.ui.translator import Translator
from tests.ui.boards import activity_of, measure

LIMITS = {
    "alone": {"figures": (22, 28), "symbols": (10, 14), "lines": (17, 21), "buttons": (13, 16)},
    "two": {"figures": (24, 32), "symbols": (12, 16), "lines": (18, 22), "buttons": (14, 17)},
    "four": {"figures": (30, 40), "symbols": (14, 18), "lines": (21, 26), "buttons": (14, 17)},
    "own view": {"figures": (28, 36), "symbols": (14, 18), "lines": (21, 26), "buttons": (13, 16)},
}
SIZES = {"alone": 1, "two": 2, "four": 4, "own view": 3}


def rounds_played(pack, size):
    """An expedition in each zone and two more, at one decision of each round."""
    for number, zone in enumerate([*pack.zone_order, *pack.zone_order[:2]]):
        run = Stage(pack, Scenario(zone, party=size)).run(number)
        activity = activity_of(pack, run)
        expedition.begin(pack, run)
        while seats := expedition.waiting_for(pack, run):
            if run.stage == "battle" and len(seats) == 1 + run.decision % size:
                yield activity, seats[0]
            for move in Skilled().decide(pack, run, seats[0], Dice(run.decision)):
                activity.state.log = expedition.play(pack, run, move).events or activity.state.log


@pytest.mark.parametrize("language", ["en", "zh-CN"])
@pytest.mark.parametrize("kind", LIMITS)
def test_a_board_holds_no_more_than_a_phone_and_a_reader_can(catalog, kind, language):
    tr = Translator(catalog, language)
    counts = [
        measure(own_view(tr, activity, seat + 1) if kind == "own view" else draw_board(tr, activity))
        for activity, seat in rounds_played(catalog.pack, SIZES[kind])
    ]
    assert len(counts) > 80
    for name, (usual, most) in LIMITS[kind].items():
        values = sorted(one[name] for one in counts)
        assert statistics.median_low(values) <= usual, name
        assert values[len(values) * 95 // 100] <= most, name


@pytest.mark.parametrize("size", [1, 2])
def test_the_strikes_that_are_not_forecast_would_fell_no_other_enemy(catalog, size):
    spared = 0
    for activity, seat in rounds_played(catalog.pack, size):
        context = expedition.context_of(catalog.pack, activity.run)
        view = RoundView(Translator(catalog, "en"), activity, context, seat)
        strikes = [choice for choice in view.choices if action_of(catalog.pack, choice).hurts]
        for foe in context.foes(view.reader):
            every = [forecast(context, choice, foe.index) for choice in strikes]
            played = view.strikes_at(foe)
            spared += len(every) - len(played)
            assert [one for one in every if foe.index in one.result.fallen and one not in played] == []
    assert spared
