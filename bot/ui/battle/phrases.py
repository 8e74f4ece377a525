"""The words for each event that is part of a line of the log."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.model import events
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.translator import Translator


class Phrase(NamedTuple):
    """The line `log.KEY` with its facts, all but whom it happened to."""

    key: str
    what: str = ""
    amount: int = 0


_PLAIN: dict[type[events.Event], str] = {
    events.Fell: "fell",
    events.Left: "left",
    events.Fled: "fled",
    events.Evaded: "evaded",
    events.Missed: "missed",
    events.Immune: "immune",
    events.TargetGone: "target_gone",
    events.FreeShot: "free_shot",
    events.Summoned: "summoned",
    events.DrumHeld: "drum_held",
}


def cause_of(tr: Translator, cause: str) -> str:
    """What hurt a fighter, stopped it or dropped its drum."""
    status = cause.removeprefix("statuses.")
    is_status = cause != status or not tr.has(f"cause.{cause}")
    return tr.titled(f"statuses.{status}") if is_status else tr(f"cause.{cause}")


def phrase_of(names: FighterNames, event: events.FighterEvent) -> Phrase:
    """What to say of an event."""
    tr = names.tr
    match event:
        case events.TargetGone() if names.is_hero(event.who) and names.field.heroes[event.who].out == "left":
            return Phrase("target_left")
        case events.Healed():
            return Phrase("healed", amount=event.amount)
        case events.Revived():
            return Phrase("revived", amount=event.amount)
        case events.Armoured():
            return Phrase("armoured", amount=event.amount)
        case events.Shattered():
            return Phrase("shattered", amount=event.amount)
        case events.Hurt():
            return Phrase("hurt", cause_of(tr, event.cause), event.amount)
        case events.Guarded():
            return Phrase("guarded", tr.percent(event.rate))
        case events.Blunted():
            return Phrase("blunted", tr.percent(event.rate))
        case events.FuseLit():
            return Phrase("fuse", amount=event.amount)
        case events.StatusGiven():
            return Phrase("status", tr.titled(f"statuses.{event.status}"), event.stacks)
        case events.Resisted():
            return Phrase("resisted", tr.titled(f"statuses.{event.status}"))
        case events.Cleared():
            return Phrase("cleared", tr.titled(f"statuses.{event.status}"))
        case events.Prevented():
            return Phrase("prevented", cause_of(tr, event.cause))
        case events.Adapted():
            return Phrase("adapted", tr(f"school.{event.school}"))
        case events.Taunted():
            return Phrase("taunted", names[event.spared])
        case events.Covered():
            return Phrase("covered", names[event.spared])
        case events.Drew():
            return Phrase("drew", amount=event.count)
        case events.Discarded():
            return Phrase("discarded", amount=event.count)
        case events.Shared():
            return Phrase("shared", amount=event.among)
        case events.Broke():
            return Phrase("broke", names.move(event.who, event.move))
        case events.Stolen():
            return Phrase("stolen", tr.name(f"skills.{event.skill}"))
        case events.MpChanged():
            return Phrase("mp_gained" if event.change > 0 else "mp_lost", amount=abs(event.change))
        case events.BeatsAdded():
            return Phrase("beats", amount=event.count)
        case events.DrumRolled():
            return Phrase("drum", amount=event.count)
        case events.DrumDropped():
            return Phrase("drum_dropped", cause_of(tr, event.cause), event.count)
    return Phrase(_PLAIN[type(event)])


def banner_of(names: FighterNames, event: events.PhaseBegan | events.Countered | events.CounterEnded) -> str:
    """The whole line of an event that changes the battle."""
    tr = names.tr
    if isinstance(event, events.PhaseBegan):
        path = f"enemies.{names.kind(event.who)}.phases.{event.phase - 1}"
        return tr("log.phase", who=names[event.who], what=tr.name(path), text=tr.text(path))
    key = "log.countered"
    if isinstance(event, events.CounterEnded):
        key = "log.counter_broken" if event.broken else "log.counter_ended"
    path = f"counters.{event.counter}"
    return tr(key, who=names[event.who], by=names[event.hero], what=tr.name(path), text=tr.text(path))


def hits_text(names: FighterNames, hits: Sequence[events.Hit]) -> str:
    """All the blows of one action, as one figure."""
    tr = names.tr
    targets = {hit.who for hit in hits}
    target = names[hits[0].who] if len(targets) == 1 else tr("log.targets", count=len(targets))
    marks = []
    if (count := sum([hit.hits for hit in hits])) > len(targets):
        marks.append(tr("log.hits", count=count))
    if hits[0].crit:
        marks.append(tr("log.crit"))
    if hits[0].doubled:
        marks.append(tr("log.doubled"))
    if blocked := sum([hit.blocked for hit in hits]):
        marks.append(tr("log.blocked", amount=blocked))
    if soaked := sum([hit.soaked for hit in hits]):
        marks.append(tr("log.soaked", amount=soaked))
    total = sum([hit.amount for hit in hits])
    return tr("log.hit_with" if marks else "log.hit", target=target, amount=total, marks=tr.listed(marks))
