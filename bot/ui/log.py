"""Turns a round's events into lines: one for each action, however many projectiles it had."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.catalog.schema.numbers import write_rate
from bot.engine.model.events import Event, Hit, Note
from bot.ui.lineup import FighterNames
from bot.ui.screen import dotted, small

PASSING, ROUTINE, NOTABLE, BANNER = range(4)
_WORTH_MOURNING = 3
"""The count from which a dropped drum is told in full size."""
_SILENT = frozenset({"round", "ended", "warned"})
_ADDED_UP = frozenset({"healed", "armoured", "shattered", "hurt", "drew", "beats"})


@dataclass(slots=True)
class Line:
    head: str
    weight: int = ROUTINE
    actor: int = -1
    triggers: list[str] = field(default_factory=list)
    notes: dict[tuple[str, str, int], list[int]] = field(default_factory=dict)
    """Whom each thing happened to, so that what befell several alike is told once."""
    hits: list[Hit] = field(default_factory=list)


def _hit_summary(lineup: FighterNames, hits: list[Hit]) -> str:
    tr, targets = lineup.tr, {hit.who for hit in hits}
    target = lineup.names[hits[0].who] if len(targets) == 1 else tr("log.targets", count=len(targets))
    total, count = sum([hit.amount for hit in hits]), sum([hit.hits for hit in hits])
    marks = [tr("log.hits", count=count)] if count > len(targets) else []
    marks += [tr("log.crit")] if hits[0].crit else []
    marks += [tr("log.doubled")] if hits[0].doubled else []
    if blocked := sum([hit.blocked for hit in hits]):
        marks.append(tr("log.blocked", amount=blocked))
    if soaked := sum([hit.soaked for hit in hits]):
        marks.append(tr("log.soaked", amount=soaked))
    if marks:
        return tr("log.hit_with", target=target, amount=total, marks=tr.listed(marks))
    return tr("log.hit", target=target, amount=total)


def _what(lineup: FighterNames, note: Note) -> str:
    """The word for a note's `ref`."""
    tr = lineup.tr
    match note.kind:
        case "status" | "resisted" | "cleared":
            return tr.titled(f"statuses.{note.ref}")
        case "prevented" if note.ref in tr.pack.statuses:
            return tr.titled(f"statuses.{note.ref}")
        case "hurt":
            return tr.titled(note.ref) if "." in note.ref else tr(f"cause.{note.ref}")
        case "drum_dropped" | "prevented":
            return tr(f"cause.{note.ref}")
        case "stolen":
            return tr.name(f"skills.{note.ref}")
        case "adapted":
            return tr(f"school.{note.ref}")
        case "guarded":
            return write_rate(note.amount)
        case "mp":
            return f"{note.amount:+}"
        case "taunted" | "covered":
            return lineup.names[note.amount]
    return ""


def _banner(lineup: FighterNames, note: Note) -> str:
    tr, who = lineup.tr, lineup.names[note.who]
    if note.kind == "phase":
        path = f"enemies.{lineup.fighter(note.who).kind}.phases.{note.amount - 1}"
        return tr("log.phase", who=who, what=tr.name(path), text=tr.text(path))
    path, by = f"counters.{note.ref}", lineup.names[note.by]
    if note.kind == "countered":
        return tr("log.countered", who=who, by=by, what=tr.name(path), text=tr.text(path))
    key = "log.counter_broken" if note.amount else "log.counter_ended"
    return tr(key, who=who, by=by, what=tr.name(path))


def _lines(lineup: FighterNames, events: Sequence[Event]) -> list[Line]:
    tr, lines = lineup.tr, list[Line]()
    line: Line | None = None
    for event in events:
        if isinstance(event, Hit):
            if line is None:
                lines.append(line := Line(lineup.names[event.by], actor=event.by))
            line.hits.append(event)
        elif event.kind in _SILENT:
            line = None
        elif event.kind == "triggered":
            # A build can set off half a dozen of its own upgrades in a row. They share a line.
            if not (line and line.triggers and line.actor == event.who):
                lines.append(line := Line("", PASSING if lineup.is_hero(event.who) else ROUTINE, event.who))
            line.triggers.append(tr.name(event.ref))
        elif event.kind in ("acted", "hurried"):
            what = lineup.action(event.who, event.ref) if event.kind == "acted" else ""
            head = tr(f"log.{event.kind}", who=lineup.names[event.who], what=what, amount=event.amount)
            lines.append(line := Line(head, actor=event.who))
        elif event.kind in ("phase", "countered", "counter_broken"):
            lines.append(Line(_banner(lineup, event), BANNER))
            line = None
        else:
            line = _add_note(lineup, lines, line, event)
    return lines


def _take_earlier(line: Line, note: Note, what: str) -> int:
    """Remove what the line already says of the same thing and fighter, and return its amount."""
    for key, whom in line.notes.items():
        if key[:2] == (note.kind, what) and note.who in whom:
            whom.remove(note.who)
            if not whom:
                del line.notes[key]
            return key[2]
    return 0


def _add_note(lineup: FighterNames, lines: list[Line], line: Line | None, note: Note) -> Line | None:
    """Add a note to the open line, or give it one of its own. Returns the line that is open afterwards."""
    if note.kind == "prevented" and note.ref in ("dead", "no_target"):
        return line  # The line on which someone fell has already said why.
    key = (note.kind, _what(lineup, note), note.amount)
    if note.kind in ("drum", "drum_dropped", "left") or (note.kind == "prevented" and note.by < 0):
        is_minor = note.kind == "drum_dropped" and note.amount < _WORTH_MOURNING
        lines.append(Line("", ROUTINE if is_minor else NOTABLE, notes={key: [note.who]}))
        return line if note.kind == "drum" or note.ref in ("switched", "hushed", "spent") else None
    is_tick = note.kind == "hurt" and "." in note.ref
    if line is None or (is_tick and line.actor >= 0):
        lines.append(line := Line(""))
    if note.kind == "fell":
        key = (note.kind, "", note.who)
    elif note.kind in _ADDED_UP:
        key = (note.kind, key[1], note.amount + _take_earlier(line, note, key[1]))
    if note.who not in (whom := line.notes.setdefault(key, [])):
        whom.append(note.who)
    if note.kind == "fell":
        line.weight = NOTABLE
    return line


def _worded(lineup: FighterNames, line: Line) -> str:
    tr, head, parts = lineup.tr, line.head, []
    if line.triggers:
        head = tr("log.triggered", who=lineup.names[line.actor], what=tr.listed(list(dict.fromkeys(line.triggers))))
    if line.hits:
        head = f"{head} {_hit_summary(lineup, line.hits)}"
    for (kind, what, amount), whom in list(line.notes.items())[:6]:
        key = f"log.own.{kind}" if whom == [line.actor] and f"log.own.{kind}" in tr.english else f"log.{kind}"
        parts.append(tr(key, who=tr.listed([lineup.names[index] for index in whom]), what=what, amount=amount))
    text = dotted(head, *parts)
    return text if line.weight > ROUTINE else small(text)


def log_lines(lineup: FighterNames, events: Sequence[Event], room: int = 10_000) -> list[str]:
    """When there is not room for all, the lightest lines go first, and among equals the oldest."""
    lines = _lines(lineup, events)
    if len(lines) > room:
        kept = sorted(range(len(lines)), key=lambda place: (-lines[place].weight, -place))[: max(0, room)]
        lines = [lines[place] for place in sorted(kept)]
    return [_worded(lineup, line) for line in lines]


def rounds_of(events: Sequence[Event]) -> list[list[Event]]:
    """A whole battle's events, round by round."""
    rounds: list[list[Event]] = [[]]
    for event in events:
        if isinstance(event, Note) and event.kind == "round" and event.amount > 1:
            rounds.append([])
        rounds[-1].append(event)
    return rounds
