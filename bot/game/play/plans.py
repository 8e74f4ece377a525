"""Answers that a player of a slow expedition gives ahead, so that a pick and a vote take one visit."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace

from bot.engine import expedition
from bot.engine.expedition.state import Run
from bot.engine.model.inputs import Input
from bot.game.activity import Activity
from bot.game.messages import Refusal
from bot.game.records.activity_state import PlannedAnswer


def _option(run: Run, seat: int, place: int) -> str:
    """What stands in a place of the open decision. The others' choices can still change that, though they seldom do."""
    options = run.members[seat].offer if run.stage == "pick" else [f"{path.kind}{path.lane}" for path in run.paths]
    return options[place] if place < len(options) else ""


def plan_for(run: Run, seat: int, place: int) -> PlannedAnswer:
    """A pick or a vote in a decision that is still to come, or a refusal."""
    if not (option := _option(run, seat, place)):
        raise Refusal("unknown_choice")
    return PlannedAnswer(run.decision, place, option)


def planned_input(run: Run, seat: int, ahead: Sequence[PlannedAnswer]) -> Input | None:
    """A seat's answer to the open decision, if it gave one and the option is still the one that it saw."""
    if not ahead or run.stage not in ("pick", "path"):
        return None
    plan = ahead[0]
    if plan.decision != run.decision or plan.option != _option(run, seat, plan.place):
        return None
    return Input(seat, run.stage, str(plan.place))


def _without_suppositions(ahead: Run, now: Run, seat: int) -> Run:
    """The others were played to get there, but have not really done any of that."""
    ahead.news = [news for news in ahead.news if news.seat == seat]
    for other, member in enumerate(now.members):
        if other != seat:
            ahead.members[other] = replace(member, answer=None)
    return ahead


def next_decision(activity: Activity, seat: int) -> Run | None:
    """A copy of the run at the next pick or vote that a seat has not answered, up to the next fork."""
    if activity.run.stage not in ("pick", "rest", "merchant", "path"):
        return None
    run = deepcopy(replace(activity.run, battle=None, setup=None, inputs=[], news=[]))
    ahead = list(activity.state.players[seat].ahead)
    while True:
        move = None
        if run.members[seat].answer is None:
            move = planned_input(run, seat, ahead)
            if move is None:
                return _without_suppositions(run, activity.run, seat) if run.stage in ("pick", "path") else None
            ahead.pop(0)
        if run.stage == "path":
            return None
        other = expedition.waiting_for(activity.pinned_pack, run)[0]
        passing = Input(other, "pick", "0") if run.stage == "pick" else Input(other, "abstain")
        expedition.play(activity.pinned_pack, run, move or passing)
