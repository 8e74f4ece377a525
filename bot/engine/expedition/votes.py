"""Answers to a decision outside a battle, and which of them wins."""

from collections import Counter

from bot.catalog.schema.pack import Pack
from bot.engine.expedition import rests, road_events
from bot.engine.expedition.state import News, Run, Stage
from bot.engine.model.inputs import IllegalMove, Input

_VERBS: dict[Stage, str] = {"pick": "pick", "path": "path", "event": "choice", "rest": "choice", "merchant": "next"}


def answers(pack: Pack, run: Run, seat: int) -> list[str]:
    """What a seat may answer outside a battle."""
    if run.stage == "event":
        choices = road_events.choices_of(pack, run)
        return [key for key, choice in choices.items() if road_events.is_open(pack, run, choice)]
    if run.stage == "rest":
        return rests.rest_answers(run.members[seat])
    if run.stage == "merchant":
        return [""]
    options = run.members[seat].offer if run.stage == "pick" else run.paths
    return [str(index) for index in range(len(options))]


def record_answer(pack: Pack, run: Run, move: Input) -> None:
    """Take a seat's pick or vote, in place of any earlier one."""
    member = run.members[move.seat]
    if move.verb == "abstain" and run.stage != "pick":
        member.answer = ""
    elif move.verb == "undo":
        member.answer = None
    elif move.verb == _VERBS[run.stage] and move.ref in answers(pack, run, move.seat):
        member.answer = move.ref
    elif move.verb == "choice":
        raise IllegalMove("closed_choice")
    else:
        raise IllegalMove("unknown_choice")


def settle_vote(pack: Pack, run: Run) -> str:
    """The most votes win, and the leader breaks ties. With no votes, the party takes a way that costs nothing."""
    allowed = answers(pack, run, run.leader)
    counts = Counter(member.answer for member in run.party if member.answer in allowed)
    if not counts and run.stage == "event":
        choices = road_events.choices_of(pack, run)
        return [key for key in allowed if not choices[key].cost][-1]
    leaders_answer = run.members[run.leader].answer
    winner = max(allowed, key=lambda option: (counts[option], option == leaders_answer))
    if counts and list(counts.values()).count(counts[winner]) > 1:
        run.news.append(News("leader_decided" if winner == leaders_answer else "tie", run.leader))
    return winner
