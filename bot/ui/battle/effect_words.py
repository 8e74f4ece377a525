"""What an action does beside its damage, in a few plain words such as "slows you"."""

from collections.abc import Iterable, Sequence

from bot.catalog.schema.language import Status
from bot.engine.model import events
from bot.engine.model.events import Event
from bot.ui.battle import shares
from bot.ui.battle.round_view import RoundView

_BY_MOD = (
    ("taken", "exposes", "protects"),
    ("dealt", "strengthens", "weakens"),
    ("attack", "strengthens", "weakens"),
    ("attack_flat", "strengthens", "weakens"),
    ("defence", "protects", "exposes"),
    ("defence_flat", "protects", "exposes"),
    ("hit", "strengthens", "blinds"),
    ("dodge", "hides", "exposes"),
    ("thorns", "thorns", ""),
    ("speed", "quickens", "slows"),
)
"""The first of these that a status changes gives its words: for a rise, and for a fall."""


def _gist(status: Status) -> str:
    if status.grants:
        return status.grants
    if status.ticks:
        return "mends" if status.ticks == "heal" else "afflicts"
    for mod, rise, fall in _BY_MOD:
        if change := getattr(status.mods, mod):
            return (rise if change > 0 else fall) or "marks"
    return "marks"


def _whom(view: RoundView, actor: int, reached: Sequence[int]) -> str:
    tr = view.tr
    if len(reached) > 1:
        is_own_side = view.context.fighters[reached[0]].side == view.context.fighters[actor].side
        return tr("whom.own_side" if is_own_side else "whom.all")
    (who,) = reached
    if who == view.seat:
        return tr("whom.you")
    if who == actor:
        return tr("whom.itself")
    return tr("whom.it") if actor == view.seat and who == view.target.index else view.short_name(who)


def _status_line(view: RoundView, event: events.StatusGiven, actor: int) -> tuple[str, dict[str, object]]:
    """What the reader sets up for later has to be weighed against damage now, so it comes with its size."""
    tr = view.tr
    status = tr.pack.statuses[event.status]
    facts: dict[str, object] = {"what": tr.name(f"statuses.{event.status}")}
    rise = status.mods.dealt if event.who == actor else status.mods.taken
    if actor == view.seat and rise > 0 and not status.grants:
        return "sets_up", facts | {"share": tr.percent(rise)}
    is_hero = view.names.is_hero(event.who)
    # A hero has no announced move to put off, so a delay costs it a turn.
    return "stunned" if status.grants == "delayed" and is_hero else _gist(status), facts


def _line_of(view: RoundView, event: Event, actor: int) -> tuple[str, dict[str, object]] | None:
    """The key under `does`, and its facts."""
    match event:
        case events.StatusGiven():
            status = view.tr.pack.statuses[event.status]
            is_pointless = status.ticks == "fuse" or (status.grants == "cover" and event.who == actor)
            return None if is_pointless else _status_line(view, event, actor)
        case events.FuseLit() if view.is_here(event.who):
            return "fuse", {"share": view.share(event.amount, event.who), "count": event.rounds - 1}
        case events.Healed():
            return "heals", {}
        case events.Armoured():
            return "armours" if event.who != actor else "gains_armour", {}
        case events.Guarded() if not view.names.is_hero(actor):
            return "blocks", {"share": view.tr.percent(event.rate)}
        case events.Evaded() if not view.names.is_hero(actor):
            return "evades", {}
        case events.Revived():
            return "raises", {}
        case events.Summoned():
            return "summons", {}
        case events.Shattered():
            return "spends_armour" if event.who == actor == view.seat else "shatters", {}
        case events.Cleared():
            return "clears", {"what": view.tr.name(f"statuses.{event.status}")}
        case events.Stolen() | events.Discarded():
            return "takes_card", {}
        case events.Drew():
            return "draws", {"count": event.count}
        case events.MpChanged():
            return "gives_mp" if event.change > 0 else "drains_mp", {"count": abs(event.change)}
        case events.BeatsAdded():
            return "beats", {"count": event.count}
        case events.DrumDropped(cause="hushed"):
            return "hushes", {}
        case events.Hurt(cause="recoil") if not view.names.is_hero(actor):
            return "recoils", {}
    return None


def effect_words(view: RoundView, actor: int, happened: Iterable[Event]) -> list[str]:
    """A phrase for each thing that `actor` does in these events. What it does to several alike is told once."""
    reached: dict[tuple[str, str], list[int]] = {}
    facts: dict[tuple[str, str], dict[str, object]] = {}
    points: dict[tuple[str, int], int] = {}
    for event in happened:
        is_own = isinstance(event, events.FighterEvent) and getattr(event, "by", actor) == actor
        if not (is_own and isinstance(event, events.FighterEvent) and (line := _line_of(view, event, actor))):
            continue
        kind = (line[0], str(line[1].get("what", "")))
        who = event.who if view.is_here(event.who) else actor
        facts.setdefault(kind, line[1])
        if who not in reached.setdefault(kind, []):
            reached[kind].append(who)
        points[line[0], who] = points.get((line[0], who), 0) + getattr(event, "amount", 0)
    phrases = []
    # A tight board has room for the first alone, and a heal undoes the reader's work.
    for kind, whom in sorted(reached.items(), key=lambda entry: entry[0][0] != "heals"):
        shown = view.seat if view.seat in whom else whom[0]
        size = shares.gain(view.tr, points[kind[0], shown], view.context.fighters[shown])
        phrases.append(view.tr(f"does.{kind[0]}", **{"who": _whom(view, actor, whom), "share": size} | facts[kind]))
    return list(dict.fromkeys(phrases))
