"""Turns a round's events into lines: one for each action, however many projectiles it had."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.catalog.values import percent
from bot.engine.events import Event, Hit, Note
from bot.ui.cast import Cast
from bot.ui.screen import dotted, small

ROUTINE, NOTABLE, BANNER = range(3)
_OPENS_A_LINE = frozenset({"acted", "triggered", "hurried"})
_SILENT = frozenset({"round", "ended", "warned"})


@dataclass(slots=True)
class Line:
    head: str
    weight: int = ROUTINE
    actor: int = -1
    parts: list[str] = field(default_factory=list)
    hits: list[Hit] = field(default_factory=list)


def _hit_summary(cast: Cast, hits: list[Hit]) -> str:
    words, targets = cast.words, {hit.who for hit in hits}
    target = cast.names[hits[0].who] if len(targets) == 1 else words("log.targets", count=len(targets))
    total, count = sum([hit.amount for hit in hits]), sum([hit.hits for hit in hits])
    marks = [words("log.hits", count=count)] if count > len(targets) else []
    marks += [words("log.crit")] if hits[0].crit else []
    marks += [words("log.doubled")] if hits[0].doubled else []
    if blocked := sum([hit.blocked for hit in hits]):
        marks.append(words("log.blocked", amount=blocked))
    if soaked := sum([hit.soaked for hit in hits]):
        marks.append(words("log.soaked", amount=soaked))
    if marks:
        return words("log.hit_with", target=target, amount=total, marks=words.listed(marks))
    return words("log.hit", target=target, amount=total)


def _what(cast: Cast, note: Note) -> str:
    """The word for a note's `ref`."""
    words = cast.words
    match note.kind:
        case "status" | "resisted" | "cleared":
            return words.titled(f"statuses.{note.ref}")
        case "prevented" if note.ref in words.pack.statuses:
            return words.titled(f"statuses.{note.ref}")
        case "hurt":
            return words.titled(note.ref) if "." in note.ref else words(f"cause.{note.ref}")
        case "drum_dropped" | "prevented":
            return words(f"cause.{note.ref}")
        case "stolen":
            return words.name(f"skills.{note.ref}")
        case "adapted":
            return words(f"school.{note.ref}")
        case "guarded":
            return percent(note.amount)
        case "mp":
            return f"{note.amount:+}"
        case "taunted" | "covered":
            return cast.names[note.amount]
    return ""


def _banner(cast: Cast, note: Note) -> str:
    words, who = cast.words, cast.names[note.who]
    if note.kind == "phase":
        path = f"enemies.{cast.fighter(note.who).kind}.phases.{note.amount - 1}"
        return words("log.phase", who=who, what=words.name(path), text=words.text(path))
    path, by = f"counters.{note.ref}", cast.names[note.by]
    if note.kind == "countered":
        return words("log.countered", who=who, by=by, what=words.name(path), text=words.text(path))
    key = "log.counter_broken" if note.amount else "log.counter_ended"
    return words(key, who=who, by=by, what=words.name(path))


def _lines(cast: Cast, events: Sequence[Event]) -> list[Line]:
    words, lines = cast.words, list[Line]()
    line: Line | None = None
    for event in events:
        if isinstance(event, Hit):
            if line is None:
                lines.append(line := Line(cast.names[event.by], actor=event.by))
            line.hits.append(event)
            continue
        kind = event.kind
        if kind in _SILENT:
            line = None
            continue
        who = cast.names[event.who]
        if kind in _OPENS_A_LINE:
            what = cast.action(event.who, event.ref) if kind == "acted" else ""
            what = words.name(event.ref) if kind == "triggered" else what
            head = words(f"log.{kind}", who=who, what=what, amount=event.amount) if what != who else who
            lines.append(line := Line(head, actor=event.who))
        elif kind in ("phase", "countered", "counter_broken"):
            lines.append(Line(_banner(cast, event), BANNER))
            line = None
        else:
            own = line is not None and line.actor == event.who and f"log.own.{kind}" in words.english
            part = words(
                f"log.own.{kind}" if own else f"log.{kind}", who=who, what=_what(cast, event), amount=event.amount
            )
            is_tick = kind == "hurt" and "." in event.ref
            if kind in ("drum", "drum_dropped", "left") or (kind == "prevented" and event.by < 0):
                lines.append(Line(part, ROUTINE if event.ref in ("dead", "no_target") else NOTABLE))
                line = line if kind == "drum" or event.ref in ("switched", "hushed", "spent") else None
            elif line is None or (is_tick and line.actor >= 0):
                lines.append(line := Line("", parts=[part]))
            else:
                line.parts.append(part)
            if kind == "fell" and line:
                line.weight = NOTABLE
    return lines


def log_lines(cast: Cast, events: Sequence[Event], room: int = 10_000) -> list[str]:
    """When there is not room for all, routine lines go first, and among equals the oldest."""
    lines = _lines(cast, events)
    if len(lines) > room:
        kept = sorted(range(len(lines)), key=lambda place: (-lines[place].weight, -place))[: max(0, room)]
        lines = [lines[place] for place in sorted(kept)]
    shown = []
    for line in lines:
        head = f"{line.head} {_hit_summary(cast, line.hits)}" if line.hits else line.head
        text = dotted(head.strip(), *list(dict.fromkeys(line.parts))[:6])
        shown.append(small(text) if line.weight == ROUTINE else text)
    return shown


def rounds_of(events: Sequence[Event]) -> list[list[Event]]:
    """A whole battle's events, round by round."""
    rounds: list[list[Event]] = [[]]
    for event in events:
        if isinstance(event, Note) and event.kind == "round" and event.amount > 1:
            rounds.append([])
        rounds[-1].append(event)
    return rounds
