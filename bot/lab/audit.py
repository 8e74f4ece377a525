"""Checks from a round's events that every enemy did what the board showed, or that the log says why not."""

from collections.abc import Iterable

from bot.engine.mechanics.view import PublicView
from bot.engine.model.events import (
    Acted,
    BattleEnded,
    Countered,
    Covered,
    Event,
    Hit,
    Hurried,
    Immune,
    Missed,
    PhaseBegan,
    Prevented,
    RoundOpened,
    Shared,
    TargetGone,
    Taunted,
    Triggered,
)
from bot.engine.model.fighters import Intent

_BEGIN_SOMETHING_ELSE = frozenset(
    {
        Acted,
        Triggered,
        Hurried,
        RoundOpened,
        PhaseBegan,
        Countered,
        BattleEnded,
    }
)
_Pair = tuple[int, int]
"""Who strikes, and whom."""


def _announced(intent: Intent) -> dict[_Pair, int]:
    shown: dict[_Pair, int] = {}
    for blow in intent.blows:
        pair = (blow.source, blow.target)
        shown[pair] = shown.get(pair, 0) + (round(blow.amount * intent.roll) or 1)
    return shown


def _excused(view: PublicView, shown: dict[_Pair, int], turn: Iterable[Event]) -> set[_Pair]:
    excused: set[_Pair] = set()
    for event in turn:
        if isinstance(event, (Missed, Immune, TargetGone)):
            excused.add((event.by, event.who))
        elif isinstance(event, Prevented):
            excused.update((source, target) for source, target in shown if source == event.who)
        elif isinstance(event, Shared):
            excused.update((event.by, hero.index) for hero in view.field.heroes)
        elif isinstance(event, (Taunted, Covered)):
            # The blows land on another hero, against another defence.
            excused.update((source, target) for source, _ in shown for target in (event.spared, event.who))
    return excused


def _blows_match(view: PublicView, intent: Intent, following: list[Event]) -> bool:
    shown = _announced(intent)
    dealt: dict[_Pair, int] = {}
    others = []
    for event in following:
        if type(event) is Hit:
            pair = (event.by, event.who)
            dealt[pair] = dealt.get(pair, 0) + event.raw
        elif type(event) in _BEGIN_SOMETHING_ELSE:
            break
        else:
            others.append(event)
    if dealt == shown:
        return True
    excused = _excused(view, shown, others)
    return all(pair in excused or dealt.get(pair) == shown.get(pair) for pair in shown | dealt)


def is_kept(view: PublicView, enemy: int, intent: Intent, happened: list[Event]) -> bool:
    """Whether an enemy kept to its intent in the round that these events tell."""
    for place, event in enumerate(happened, 1):
        if type(event) is Acted and event.who == enemy:
            is_same_move = event.ref == intent.move and event.target == intent.target
            return is_same_move and _blows_match(view, intent, happened[place:])
        if type(event) is Prevented and event.who == enemy and event.echoing < 0:
            return True
        if type(event) is RoundOpened:
            break
    return False
