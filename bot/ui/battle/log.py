"""The whole log, for Details and replays: a line for each action, however many projectiles it had."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import islice

from bot.engine.model import events
from bot.engine.model.events import Event
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.battle.phrases import Phrase, banner_of, hits_text, phrase_of
from bot.ui.markup import dotted, small

_ADDED_UP = (
    events.Healed,
    events.Armoured,
    events.Shattered,
    events.Hurt,
    events.Drew,
    events.BeatsAdded,
    events.MpChanged,
)
_DROPS_WITHIN_AN_ACTION = ("switched", "hushed")
_NOTABLE_DROP = 3
_PHRASES_ON_A_LINE = 6


class Weight(IntEnum):
    """How much a line matters. The first two are in small type."""

    PASSING = 0
    ROUTINE = 1
    NOTABLE = 2
    BANNER = 3


@dataclass(slots=True)
class _Line:
    head: str = ""
    weight: Weight = Weight.ROUTINE
    actor: int = -1
    triggers: list[str] = field(default_factory=list)
    hits: list[events.Hit] = field(default_factory=list)
    phrases: dict[Phrase, list[int]] = field(default_factory=dict)
    """Whom each thing happened to, so that what befell several alike is told once."""

    @property
    def importance(self) -> tuple[bool, bool, Weight]:
        """Of the lines in small type, those with damage are kept longest, since they explain the bars."""
        is_notable = self.weight >= Weight.NOTABLE
        return is_notable, bool(self.hits) and not is_notable, self.weight

    def take_back(self, phrase: Phrase, who: int) -> int:
        """Remove what the line already says of the same thing and fighter, and return its amount."""
        for earlier, whom in self.phrases.items():
            if earlier.key == phrase.key and earlier.what == phrase.what and who in whom:
                whom.remove(who)
                if not whom:
                    del self.phrases[earlier]
                return earlier.amount
        return 0

    def worded(self, names: FighterNames) -> str:
        tr = names.tr
        head = self.head
        if self.triggers:
            head = tr("log.triggered", who=names[self.actor], what=tr.listed(dict.fromkeys(self.triggers)))
        if self.hits:
            head = f"{head} {hits_text(names, self.hits)}"
        parts = [head]
        for phrase, whom in islice(self.phrases.items(), _PHRASES_ON_A_LINE):
            key = f"log.own.{phrase.key}"
            if whom != [self.actor] or not tr.has(key):
                key = f"log.{phrase.key}"
            parts.append(tr(key, who=names.listed(whom), what=phrase.what, amount=phrase.amount))
        text = dotted(*parts)
        return text if self.weight >= Weight.NOTABLE else small(text)


class _Log:
    """Gathers events into lines. What follows an action joins that action's line."""

    def __init__(self, names: FighterNames) -> None:
        self.names = names
        self.lines: list[_Line] = []
        self.open: _Line | None = None

    def add(self, event: Event) -> None:
        names = self.names
        match event:
            case events.Hit():
                line = self.open or self._begin(_Line(names[event.by], actor=event.by))
                line.hits.append(event)
            case events.Acted():
                head = names.tr("log.acted", who=names[event.who], what=names.play(event.who, event.verb, event.ref))
                self._begin(_Line(head, actor=event.who))
            case events.Hurried():
                self._begin(_Line(names.tr("log.hurried", who=names[event.who], amount=event.cost), actor=event.who))
            case events.Triggered():
                self._add_trigger(event)
            case events.PhaseBegan() | events.Countered() | events.CounterEnded():
                self.lines.append(_Line(banner_of(names, event), Weight.BANNER))
                self.open = None
            case events.Combined():
                what = names.tr.name(f"combos.{event.combo}")
                self._begin(
                    _Line(names.tr("log.combined", who=names.listed([event.by, event.who]), what=what), Weight.BANNER)
                )
            case events.AnthemSounded():
                self._begin(_Line(names.tr("log.anthem"), Weight.BANNER))
            case events.Cheered():
                self._begin(_Line(names.tr("log.cheered", who=names[event.who]), actor=event.who))
            case events.Broke():
                self._begin(_Line(weight=Weight.BANNER, phrases={phrase_of(names, event): [event.who]}))
            case events.EnemiesShrank():
                self.lines.append(_Line(names.tr("log.enemies_shrank", count=event.party_size), Weight.NOTABLE))
            case events.Prevented(cause="dead" | "no_target" | "broken"):
                pass  # The line on which someone fell, or the move was broken, has already said why.
            case events.DrumDropped(cause="spent"):
                pass
            case events.Left() | events.Fled() | events.Prevented(echoing=-1):
                self._add_apart(event, Weight.NOTABLE)
                self.open = None
            case events.DrumRolled():
                self._add_apart(event, Weight.NOTABLE)
            case events.DrumDropped():
                self._add_apart(event, Weight.NOTABLE if event.count >= _NOTABLE_DROP else Weight.ROUTINE)
                if event.cause not in _DROPS_WITHIN_AN_ACTION:
                    self.open = None
            case events.RoundOpened() | events.BattleEnded() | events.Warned():
                self.open = None
            case events.FighterEvent():
                self._add_phrase(event)

    def _begin(self, line: _Line) -> _Line:
        self.lines.append(line)
        self.open = line
        return line

    def _add_apart(self, event: events.FighterEvent, weight: Weight) -> None:
        self.lines.append(_Line(weight=weight, phrases={phrase_of(self.names, event): [event.who]}))

    def _add_trigger(self, event: events.Triggered) -> None:
        """A build can set off half a dozen of its own upgrades in a row. They share a line."""
        line = self.open
        if not (line and line.triggers and line.actor == event.who):
            weight = Weight.PASSING if self.names.is_hero(event.who) else Weight.ROUTINE
            line = self._begin(_Line(weight=weight, actor=event.who))
        kind, key = event.source.split(".")[:2]
        name = self.names.tr.name(event.source)
        if kind in ("totems", "curses", "omens"):
            name = f"{self.names.tr.pack.entries(kind)[key].icon} {name}"
            line.weight = max(line.weight, Weight.ROUTINE)
        line.triggers.append(name)

    def _add_phrase(self, event: events.FighterEvent) -> None:
        line = self.open
        is_tick = isinstance(event, events.Hurt) and bool(event.status)
        if line is None or (is_tick and line.actor >= 0):
            line = self._begin(_Line())
        phrase = phrase_of(self.names, event)
        if isinstance(event, events.Fell):
            line.weight = Weight.NOTABLE
            # Its words are for one fighter, so each fall is a phrase of its own.
            phrase = phrase._replace(amount=event.who)
        elif isinstance(event, _ADDED_UP):
            phrase = phrase._replace(amount=phrase.amount + line.take_back(phrase, event.who))
        whom = line.phrases.setdefault(phrase, [])
        if event.who not in whom:
            whom.append(event.who)


def log_lines(names: FighterNames, happened: Iterable[Event], room: int = 10_000) -> list[str]:
    """When there is not room for all, the lightest lines go first, and among equals the oldest."""
    log = _Log(names)
    for event in happened:
        log.add(event)
    by_weight = sorted(range(len(log.lines)), key=lambda place: (log.lines[place].importance, place), reverse=True)
    return [log.lines[place].worded(names) for place in sorted(by_weight[: max(0, room)])]
