"""Checks from a round's events that every enemy did what the board showed, or that the log says why not."""

from collections.abc import Sequence

from bot.engine.mechanics.formulas import damage_range
from bot.engine.mechanics.view import PublicView
from bot.engine.model.events import Event, Hit, Note
from bot.engine.model.state import Intent

_BEGINS_SOMETHING_ELSE = frozenset({"acted", "triggered", "hurried", "round", "phase", "countered", "ended"})
_EXCUSES = frozenset({"missed", "immune", "target_gone"})


def _blows_match(view: PublicView, intent: Intent, events: Sequence[Event], start: int) -> bool:
    shown: dict[tuple[int, int], tuple[int, int]] = {}
    for blow in intent.blows:
        low, high = damage_range(view, blow.amount)
        before = shown.get((blow.source, blow.target), (0, 0))
        shown[blow.source, blow.target] = (before[0] + low, before[1] + high)
    dealt: dict[tuple[int, int], int] = {}
    excused: set[tuple[int, int]] = set()
    for event in events[start:]:
        if isinstance(event, Hit):
            dealt[event.by, event.who] = dealt.get((event.by, event.who), 0) + event.raw
        elif event.kind in _BEGINS_SOMETHING_ELSE:
            break
        elif event.kind in _EXCUSES:
            excused.add((event.by, event.who))
        elif event.kind == "prevented":
            excused.update(pair for pair in shown if pair[0] == event.who)
        elif event.kind in ("taunted", "covered"):
            # The blows land on another hero, against another defence.
            sources = {source for source, _ in shown}
            excused.update((source, target) for source in sources for target in (event.amount, event.who))
    for pair, (low, high) in shown.items():
        if pair not in excused and not low <= dealt.get(pair, 0) <= high:
            return False
    return all(pair in shown or pair in excused for pair in dealt)


def is_kept(view: PublicView, enemy: int, intent: Intent, events: Sequence[Event]) -> bool:
    for place, event in enumerate(events):
        if type(event) is not Note:
            continue
        if event.kind == "round":
            break
        if event.who == enemy and event.kind == "prevented" and event.by < 0:
            return True
        if event.who == enemy and event.kind == "acted":
            return (
                event.ref == intent.move and event.by == intent.target and _blows_match(view, intent, events, place + 1)
            )
    return False
