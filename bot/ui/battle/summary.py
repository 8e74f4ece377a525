"""The last round in two or three short sentences: the reader's own action, what hurt most, and what stood out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from bot.engine.mechanics.actions import action_of
from bot.engine.model import events
from bot.engine.model.events import Event
from bot.engine.model.inputs import Input
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.battle.phrases import banner_of, cause_of
from bot.ui.markup import clip, small, spaced

_NOTABLE_DRUM = 3
_BANNERS = 2
_LONGEST_BANNER = 200


def _openings(log: Sequence[Event]) -> list[int]:
    """Where each round opens that was then played."""
    opened = [place for place, event in enumerate(log) if type(event) is events.RoundOpened]
    last_act = max((place for place, event in enumerate(log) if type(event) is events.Acted), default=-1)
    return [place for place in opened if place < last_act]


class Summary:
    """`seat` is the reader's, if there is one."""

    def __init__(self, names: FighterNames, log: Sequence[Event], seat: int | None) -> None:
        self.names = names
        self.tr = names.tr
        self.seat = seat
        self.log = log
        openings = _openings(log)
        self.rounds = len(openings) + 1
        self.last = log[openings[-1] :] if openings else log
        self.wounds = [event for event in self.last if isinstance(event, events.Hit | events.Hurt)]

    def _source(self, wound: events.Hit | events.Hurt) -> str:
        if isinstance(wound, events.Hit):
            return self.names[wound.by]
        return self.tr.name(wound.cause) if wound.status else cause_of(self.tr, wound.cause)

    def _dealt(self, hero: int, with_ticks: bool = True) -> int:
        wounds = [one for one in self.wounds if one.by == hero and one.who != hero]
        return sum(one.amount for one in wounds if with_ticks or not (type(one) is events.Hurt and one.status))

    def _action(self, hero: int) -> str:
        """Its triggers are summed into it, but not what earlier rounds have left behind."""
        tr = self.tr
        whose = "own" if hero == self.seat else "other"
        own = [event for event in self.last if isinstance(event, events.CausedEvent) and event.by == hero]
        act = next((event for event in self.last if type(event) is events.Acted and event.who == hero), None)
        if act is None:
            stun = next((one for one in self.last if type(one) is events.Prevented and one.who == hero), None)
            return tr("told.own.stunned", what=cause_of(tr, stun.cause)) if stun and whose == "own" else ""
        slain = [self.names[one.who] for one in own if type(one) is events.Fell and one.who != hero]
        healed = sum(one.amount for one in own if type(one) is events.Healed)
        strikes = action_of(tr.pack, Input(hero, act.verb, act.ref)).hurts
        key = "used"
        if slain:
            key = "killed" if strikes else "killed_indirectly"
        elif act.verb == "guard":
            key = "guarded"
        elif any(type(one) is events.Missed for one in own):
            key = "missed"
        elif strikes and (hits := [one for one in own if type(one) is events.Hit]):
            key = "crit" if hits[0].crit else "hit"
        elif healed:
            key = "healed"
        amount = healed if key == "healed" else self._dealt(hero, with_ticks=bool(slain))
        what = self.names.choice(act)
        return tr(
            f"told.{whose}.{key}",
            who=self.names[hero],
            what=what,
            amount=amount,
            slain=slain[0] if len(slain) == 1 else len(slain),
        )

    def _main_actor(self, besides: int = -1) -> int:
        """The reader, or else the hero who dealt most. -1 if none acted."""
        if self.seat is not None:
            return self.seat
        acting = [one.who for one in self.last if type(one) is events.Acted and self.names.is_hero(one.who)]
        return max((hero for hero in acting if hero != besides), key=self._dealt, default=-1)

    def _answer(self) -> str:
        """What hurt most. On a duel's public board that would be the main action again, so it is the next one."""
        if self.seat is None and not self.names.field.enemies:
            return self._action(self._main_actor(besides=self._main_actor()))
        return self._worst_wound()

    def _all_of(self, fighters: Iterable[int]) -> str:
        names = [self.names[index] for index in fighters]
        return self.tr.both(filter(None, [self.tr.listed(names[:-1]), *names[-1:]]))

    def _gone(self) -> str:
        """An enemy must not vanish from the board unexplained. The main action tells of its own kills."""
        actor = self._main_actor()
        falls = [one for one in self.last if type(one) is events.Fell and not self.names.is_hero(one.who)]
        slain = self._all_of(one.who for one in falls if one.by != actor)
        fled = self._all_of(one.who for one in self.last if type(one) is events.Fled)
        return spaced(slain and self.tr("told.slain", who=slain), fled and self.tr("told.ran", who=fled))

    def _worst_wound(self) -> str:
        taken: Counter[int] = Counter()
        for wound in self.wounds:
            taken[wound.who] += wound.amount * self.names.is_hero(wound.who)
        if not +taken:
            return ""
        hero = self.seat if self.seat is not None and taken[self.seat] else taken.most_common(1)[0][0]
        sources: Counter[str] = Counter()
        for wound in self.wounds:
            if wound.who == hero:
                source = self._source(wound)
                sources[source] += wound.amount
        whose = "own" if hero == self.seat else "other"
        key = "took" if len(sources) == 1 else "took_in_all"
        soaked = sum(one.soaked for one in self.wounds if type(one) is events.Hit and one.who == hero)
        if 2 * soaked > taken[hero]:
            key = "soaked"
        worst = sources.most_common(1)[0][0]
        return self.tr(f"told.{whose}.{key}", who=self.names[hero], amount=taken[hero], what=worst)

    def _is_own_fuse(self, wound: events.Hurt) -> bool:
        status = self.tr.pack.statuses.get(wound.status)
        return wound.by == self.seat and status is not None and status.ticks == "fuse"

    def _stood_out(self) -> Iterator[tuple[int, str]]:
        """Each with its rank: the lowest is told."""
        tr = self.tr
        names = self.names
        for event in self.log:
            match event:
                case events.Fell() if names.is_hero(event.who):
                    yield 0, tr("told.fell", who=names[event.who])
                case events.Broke():
                    yield 1, tr("told.broke", move=names.move(event.who, event.move))
                case events.Hurt() if self._is_own_fuse(event):
                    yield 2, tr("told.fuse", what=tr.name(event.cause), amount=event.amount)
                case events.AnthemSounded():
                    yield 1, tr("told.anthem")
                case events.Combined():
                    yield 2, tr("told.combo", what=tr.name(f"combos.{event.combo}"))
                case events.DrumDropped(cause="spent"):
                    pass
                case events.DrumDropped() if event.count >= _NOTABLE_DRUM:
                    yield (
                        3,
                        tr(
                            "told.own.dropped" if event.who == self.seat else "told.other.dropped", who=names[event.who]
                        ),
                    )
                case events.DrumRolled() if self.seat in (None, event.who):
                    yield 4, tr("told.own.drum" if event.who == self.seat else "told.other.drum", who=names[event.who])
                case events.Summoned():
                    yield 5, tr("told.summoned", who=names[event.who])
                case events.Stolen() if event.who == self.seat:
                    yield 6, tr("told.own.stolen", what=tr.name(f"skills.{event.skill}"))

    def _rounds_passed(self) -> str:
        if self.rounds < 2:
            return ""
        held = [one for one in self.log if type(one) is events.Prevented and self.names.is_hero(one.who)]
        who = self.names.listed(dict.fromkeys(one.who for one in held))
        return self.tr("told.rounds_held" if held else "told.rounds", count=self.rounds, who=who)

    def banners(self) -> list[str]:
        """What has changed the battle, such as a new phase. Nothing else on a board shows that a hero has left."""
        kinds = (events.PhaseBegan, events.Countered, events.CounterEnded)
        found = [clip(banner_of(self.names, one), _LONGEST_BANNER) for one in self.log if isinstance(one, kinds)]
        found += [self.tr("log.left", who=self.names[one.who]) for one in self.log if type(one) is events.Left]
        return [small(banner) for banner in found[-_BANNERS:]]

    def line(self, new_statuses: Sequence[str] = (), is_tight: bool = False, is_crammed: bool = False) -> str:
        """It names the icons that are new on the board. On a tight one, the drum's news is left to its count.

        On a crammed one, what hurt is left to the bars, and only a fall, a break or an Anthem stands out.
        """
        tr = self.tr
        rank, stood_out = min(self._stood_out(), key=lambda ranked: ranked[0], default=(0, ""))
        gone = self._gone()
        if (is_crammed and rank > 1) or ((is_tight or gone) and rank > 2):
            stood_out = ""
        sentences = [
            self._rounds_passed(),
            self._action(self._main_actor()),
            gone,
            "" if is_crammed or (is_tight and gone) else self._answer(),
            stood_out,
        ]
        if new_statuses:
            named = tr.listed(tr.titled(f"statuses.{key}") for key in new_statuses)
            sentences.append(tr("told.statuses", what=named, count=len(new_statuses)))
        return small(spaced(*sentences))

    def last_blow(self) -> str:
        """Who struck the blow that ended a battle, and who fled."""
        falls = [event for event in reversed(self.last) if type(event) is events.Fell]
        # One strike can fell a whole row, and its leader stands first.
        fall = min(falls, key=lambda event: 0 if self.names.is_hero(event.who) else event.who, default=None)
        fled = self._all_of(event.who for event in self.last if type(event) is events.Fled)
        flight = self.tr("told.fled", who=fled) if fled else ""
        if fall is None:
            return small(spaced(self._action(self._main_actor()), flight)) if fled else self.line()
        blow = next(one for one in reversed(self.wounds) if one.who == fall.who)
        source = self._source(blow)
        key = "told.follow_up" if self.rounds > 1 and self.names.is_hero(blow.by) else "told.last_blow"
        felled = self.tr(key, what=source, who=self.names[fall.who], amount=blow.amount)
        return small(spaced(felled, flight))
