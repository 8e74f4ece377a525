"""What would come of each of the reader's options: its cost, and then its three most important outcomes."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import takewhile
from typing import NamedTuple

from bot.engine.combat import battle, teamwork
from bot.engine.combat.forecast import Forecast, RoundResult
from bot.engine.mechanics.actions import action_of
from bot.engine.model import events
from bot.engine.model.events import Event
from bot.engine.model.fighters import EnemyFighter
from bot.engine.model.inputs import Input
from bot.ui import phone
from bot.ui.battle import shares
from bot.ui.battle.effect_words import effect_words
from bot.ui.battle.round_view import RoundView, losses
from bot.ui.common.builds import skill_cost
from bot.ui.markup import dotted, small, spaced

_PARTS = 3
_NOTABLE_DRUM = 3
_THIRSTY_UNDER = 0.3
_ORDER_OF_LINES = ("skill", "crash", "help_up", "item", "attack", "guard")


class Topic(IntEnum):
    """What a part of a line is about, in the order in which they are read."""

    FEAT = 0
    FOE = 1
    HELP = 2
    OWN_CHANGE = 3
    ALLY = 4
    EFFECT = 5
    SPLASH = 6
    DRUM = 7
    DANGER = 8


class Part(NamedTuple):
    """An urgent part is kept before any other."""

    topic: Topic
    words: str
    is_urgent: bool = False


def _healing_of(result: RoundResult, index: int) -> int:
    return sum(event.amount for event in result.events if type(event) is events.Healed and event.who == index)


class _Outcome:
    """Compares one option's round with the round as it was announced."""

    def __init__(self, view: RoundView, choice: Input, result: RoundResult) -> None:
        self.view = view
        self.tr = view.tr
        self.choice = choice
        self.seat = choice.seat
        self.result = result
        self.before = view.announced.result
        self.losses = losses(result.events)
        self.own_events = list(takewhile(lambda event: type(event) is not events.Triggered, result.turn_of(self.seat)))
        """The action's, without its triggers'."""
        self.strikes = action_of(view.context.pack, choice).hurts
        self.defends = action_of(view.context.pack, choice).kind == "defence"
        is_honed = choice.ref in view.activity.run.members[choice.seat].hero.honed
        self._refund = view.context.rules.expedition.hone_mp * is_honed
        """It comes with every play of the skill, so it is no news."""
        self.foes = view.context.foes(view.reader)
        self.kills = [foe.index for foe in self.foes if self._is_new_fall(foe.index)]
        self.wins = result.ending == ("won", "lost")[view.reader.side] and not view.falls(result, self.seat)

    def _is_new_fall(self, index: int) -> bool:
        return self.view.falls(self.result, index) and not self.view.falls(self.before, index)

    def _strikes_first(self, foe: int) -> bool:
        return any(type(event) is events.Hit and event.by == foe for event in self.result.turn_of(foe))

    def _feats(self) -> Iterator[Part]:
        tr = self.tr
        if self.wins:
            yield Part(Topic.FEAT, tr("option.wins" if self.strikes else "option.wins_indirectly"), is_urgent=True)
            return
        if self.kills:
            key = "option.kills_late" if all(map(self._strikes_first, self.kills)) else "option.kills"
            key = key if len(self.kills) == 1 else "option.kills_several"
            yield Part(
                Topic.FEAT, tr(key, who=self.view.short_name(self.kills[0]), count=len(self.kills)), is_urgent=True
            )
        for event in self.result.events:
            if type(event) is events.Broke and event.who not in (*self.before.broken, *self.result.fallen):
                is_plain = event.who == self.view.target.index and not self.kills
                key = "option.breaks_its" if is_plain else "option.breaks"
                yield Part(Topic.FEAT, tr(key, move=self.view.names.move(event.who, event.move)), True)
            elif type(event) is events.Combined and self.seat in (event.who, event.by):
                yield Part(Topic.FEAT, tr("option.combo", who=self.view.names[event.who + event.by - self.seat]), True)
            elif type(event) is events.AnthemSounded:
                yield Part(Topic.FEAT, tr("option.anthem"), is_urgent=True)

    def _still_needed_to_break(self, index: int) -> int:
        """The damage that would have broken a move, if this option does not."""
        foe = self.view.context.fighters[index]
        if type(foe) is not EnemyFighter or index in self.result.broken:
            return 0
        needs = [self.view.left_to_break(foe, move) for move in foe.breaking]
        return min([need for need in needs if need > 0], default=0)

    def _struck(self) -> int:
        """The target, or whoever steps in for it."""
        shields = [one.who for one in self.own_events if isinstance(one, events.Taunted | events.Covered)]
        return shields[0] if shields else self.view.target.index

    def _foes_loss(self) -> Iterator[Part]:
        """All that a foe loses in the round, but for what the board already says that it will."""
        view = self.view
        hurt = [foe.index for foe in self.foes if self.losses[foe.index] > view.announced_losses[foe.index]]
        standing = [index for index in hurt if index not in self.result.fallen]
        if self.strikes and not hurt and any(type(one) is events.Missed for one in self.own_events):
            yield Part(Topic.FOE, self.tr("option.misses"), is_urgent=True)
        if self.wins or not standing or view.target.index in self.kills:
            return
        struck = self._struck()
        main = struck if struck in standing else max(standing, key=self.losses.__getitem__)
        told = view.dealt_by_allies[main] + (view.due_anyway if main == view.target.index else 0)
        lost = max(1, self.losses[main] - told)
        if not (self.strikes or view.is_notable(lost // 3, main)):
            return
        needed = self._still_needed_to_break(main)
        key = "option.deals" if self.strikes else "option.foe_loses"
        if main != view.target.index:
            key = f"{key}_to"
        elif self.strikes and 0 < needed <= lost:
            # Only the blow itself counts toward a break, and not the ticks and triggers that follow it.
            key = "option.deals_unbroken"
        elif self.choice.verb == "attack" and not self.kills:
            key = "option.plain_damage"
        share = shares.share(self.tr, lost, view.context.fighters[main], needed)
        words = self.tr(key, share=share, who=view.short_name(main))
        yield (
            Part(Topic.FOE, words, is_urgent=main == struck or not self.kills)
            if self.strikes
            else Part(Topic.SPLASH, words)
        )
        regained = _healing_of(self.result, main) - _healing_of(self.before, main)
        if self.strikes and view.is_notable(regained, main) and regained > 0:
            # A heal is announced only as far as there is room for it, and this blow makes more.
            share = shares.gain(self.tr, regained, view.context.fighters[main])
            yield Part(Topic.HELP, self.tr("option.healed_back", share=share))
        if self.strikes and len(standing) > 1:
            # A skill that is meant for a crowd would otherwise look like a poor one.
            effects = action_of(view.context.pack, self.choice).effects
            is_for_a_crowd = any(effect.to == "foes" for effect in effects)
            yield Part(Topic.SPLASH, self.tr("option.splash"), is_for_a_crowd)

    def _own_change(self) -> Iterator[Part]:
        """Net of all healing and armour."""
        view = self.view
        tr = self.tr
        if view.falls(self.result, self.seat):
            yield Part(Topic.DANGER, tr("option.you_fall"), is_urgent=True)
            return
        lost = view.net_loss(self.result, self.seat)
        announced = view.net_loss(self.before, self.seat)
        is_the_point = self.defends or self._heals_itself() or view.falls(self.before, self.seat)
        if self.wins and lost <= 0:
            return
        if self.wins and not is_the_point:
            announced = 0
        if not (view.is_notable(lost - announced, self.seat) or (is_the_point and lost != announced)):
            return
        if self._heals_itself() and lost > 0:
            words = tr("option.heals_but", share=view.share(lost, self.seat))
        elif self._heals_itself():
            words = tr("option.heals_to", share=shares.life_after(tr, view.reader, lost))
        elif lost < 0 and view.is_notable(lost, self.seat):
            words = tr("option.you_gain", share=shares.gain(tr, -lost, view.reader))
        elif lost <= 0:
            words = tr("option.unhurt")
        elif self.wins:
            words = tr("option.but_lose", share=view.share(lost, self.seat))
        else:
            words = tr("option.only" if lost < announced else "option.you_lose", share=view.share(lost, self.seat))
        # One who would otherwise fall must see by how little it survives.
        topic = Topic.DANGER if view.falls(self.before, self.seat) else Topic.OWN_CHANGE
        yield Part(topic, words, is_urgent=is_the_point or view.is_notable((lost - announced) // 4, self.seat))

    def _heals_itself(self) -> bool:
        return not self.strikes and any(type(one) is events.Healed and one.who == self.seat for one in self.own_events)

    def _allies_fate(self) -> Iterator[Part]:
        view = self.view
        for ally in view.context.allies(view.reader):
            index = ally.index
            if ally is view.reader or self.wins:
                continue
            if view.falls(self.before, index) and not view.falls(self.result, index):
                yield Part(Topic.ALLY, self.tr("option.saves", who=view.names[index]), is_urgent=True)
            elif self._is_new_fall(index):
                yield Part(Topic.DANGER, self.tr("option.ally_falls", who=view.names[index]), is_urgent=True)
        spared = [
            ally.index
            for ally in view.context.allies(view.reader)
            if ally is not view.reader and not self.losses[ally.index] and view.announced_losses[ally.index]
        ]
        if spared and not (self.wins or self.kills or set(spared) & set(self.before.fallen)):
            yield Part(Topic.ALLY, self.tr("option.spares", who=self.tr.both(view.names[one] for one in spared)))

    def _lasts(self, event: Event) -> bool:
        if type(event) is events.MpChanged and event.change == self._refund:
            return False
        if not isinstance(event, events.FighterEvent) or event.who in self.result.fallen:
            return False
        if type(event) is not events.StatusGiven or not self.view.is_here(event.who):
            return True
        change = self.result.changes[event.who]
        had_it = event.status in self.view.context.fighters[event.who].statuses and event.status not in change.lost
        return had_it or event.status in change.gained or bool(self.view.tr.pack.statuses[event.status].grants)

    def _effects(self) -> Iterator[Part]:
        """What the action does for allies' bars, and the first thing that it leaves behind."""
        if self.wins:
            return
        helps: list[Event] = []
        lasting: list[Event] = []
        for event in filter(self._lasts, self.own_events):
            if not isinstance(event, events.Healed | events.Armoured | events.Revived):
                lasting.append(event)
            elif event.who != self.seat:
                helps.append(event)
        for words in effect_words(self.view, self.seat, helps):
            yield Part(Topic.HELP, words, is_urgent=not (self.strikes or self.defends))
        # What a skill leaves for later is the reason to play it, and nothing else on the board would say so.
        is_the_point = self.choice.verb == "skill"
        yield from (
            Part(Topic.EFFECT, words, is_the_point) for words in effect_words(self.view, self.seat, lasting)[:1]
        )

    def _drum(self) -> Iterator[Part]:
        drops = [one.count for one in self.result.events if type(one) is events.DrumDropped and one.who == self.seat]
        if max(drops, default=0) >= _NOTABLE_DRUM and self.choice.verb != "crash" and not self.result.ending:
            yield Part(Topic.DRUM, self.tr("option.drops_drum"), is_urgent=True)

    def _offer(self) -> Iterator[Part]:
        context = self.view.context
        held = [skill for plan in battle.ally_plans(context, self.view.reader) for skill in plan.playable]
        if not self.result.combos and any((self.choice.ref, other) in context.pack.combo_of for other in held):
            yield Part(Topic.EFFECT, self.tr("option.offers_combo"))

    def parts(self) -> list[Part]:
        """The most important first."""
        parts = [*self._feats(), *self._foes_loss(), *self._own_change(), *self._allies_fate()]
        parts += [*self._drum(), *self._offer(), *self._effects()]
        return sorted(parts, key=lambda part: (part.topic is not Topic.DANGER, not part.is_urgent, part.topic))[:_PARTS]


def _usual_odds(view: RoundView) -> float:
    """When a plain Attack is a gamble, so is every strike, and that is said once."""
    return view.outcome_of(Input(view.reader.index, "attack")).odds


def _gamble(view: RoundView, seen: Forecast) -> str:
    if seen.if_missed is None:
        return ""
    odds = view.tr.formats.share(seen.odds)
    if view.falls(seen.if_missed, view.reader.index) and not view.falls(seen.result, view.reader.index):
        return view.tr("option.gamble_life", odds=odds)
    is_decisive = len(seen.result.fallen) > len(seen.if_missed.fallen) or seen.result.ending != seen.if_missed.ending
    return "" if seen.odds == _usual_odds(view) and not is_decisive else view.tr("option.gamble", odds=odds)


def _head(view: RoundView, choice: Input, result: RoundResult) -> str:
    """Its cost counts what Hurry would take. A tight board gives a skill's as one sum."""
    tr = view.tr
    hurry = sum(one.cost for one in result.events if type(one) is events.Hurried and one.who == choice.seat)
    skill = tr.pack.skills[choice.ref] if choice.verb == "skill" else None
    costs = [skill_cost(tr, skill) if skill else "", tr("board.for_drum", mp=hurry) if hurry else ""]
    if view.is_tight and skill and not skill.beats:
        costs = [tr("board.mp_with_drum" if hurry else "board.mp", mp=skill.cost + hurry)]
    cost = " + ".join(filter(None, costs))
    key = "option.with_cost" if cost else "option.free"
    return tr("option.crash" if choice.verb == "crash" else key, what=view.names.choice(choice), cost=cost)


class _Line:
    """One option's words, which are worked out once however often the board is fitted."""

    def __init__(self, view: RoundView, choice: Input) -> None:
        seen = view.outcome_of(choice)
        self.view = view
        self.choice = choice
        self.result = seen.result
        self.parts = _Outcome(view, choice, seen.result).parts()
        self.gamble = _gamble(view, seen)
        self.is_fatal = view.falls(seen.result, choice.seat)

    def _without_outcome(self) -> str:
        """A duel's forecast has no blow in it, but one is likely to come."""
        is_a_guess = self.view.field.kind == "duel" and self.choice.verb == "guard"
        return self.view.tr("option.guards_blind" if is_a_guess else "option.nothing")

    def fitted(self) -> str:
        """What is not urgent gives way, rather than take a third line of a phone, or on a tight board a second.

        On a crammed board it always does.
        """
        view = self.view
        parts = [part for part in self.parts if part.is_urgent or not (view.is_tight and part.topic is Topic.SPLASH)]
        if view.is_crammed:
            parts = [part for part in parts if part.is_urgent] or parts[:1]
        head = _head(view, self.choice, self.result)
        while True:
            words = view.tr.listed(part.words for part in sorted(parts, key=lambda part: part.topic))
            line = spaced(head, words or self._without_outcome(), self.gamble)
            if len(parts) < 2 or parts[-1].is_urgent or phone.lines_of(line) <= (1 if view.is_tight else 2):
                return line
            parts.pop()


def caveat(view: RoundView) -> str:
    """What could make the lines come out otherwise. An ally's line says whether its choice is counted."""
    odds = _usual_odds(view) if view.choices else 1
    gamble = view.tr("option.all_gamble", odds=view.tr.formats.share(odds)) if odds < 1 else ""
    return small(spaced(gamble, view.tr("option.secret") if view.field.kind == "duel" else ""))


class OptionLines:
    """Only what can be played has a line, and a potion only when it may be needed."""

    def __init__(self, view: RoundView) -> None:
        self._view = view
        self._would_fall = bool(view.choices) and view.falls(view.announced.result, view.reader.index)
        is_thirsty = self._would_fall or view.reader.health < _THIRSTY_UNDER
        choices = [choice for choice in view.choices if choice.verb != "item" or is_thirsty]
        choices.sort(key=lambda choice: _ORDER_OF_LINES.index(choice.verb))
        self._lines = [_Line(view, choice) for choice in choices]

    def fitted(self) -> list[str]:
        """As tightly as the board is now drawn. On a crammed one, the options that end in a fall share a line."""
        view = self._view
        if teamwork.can_cheer(view.context, view.reader):
            return [view.tr("option.cheer")]
        has_potions = self._would_fall or not view.is_crammed
        shown = [line for line in self._lines if has_potions or line.choice.verb != "item"]
        fatal = [line for line in shown if line.is_fatal]
        if view.is_crammed and len(fatal) > 1:
            names = view.tr.listed(view.names.choice(line.choice) for line in fatal)
            summed = spaced(view.tr("option.free", what=names), view.tr("option.you_fall"))
            return [*(line.fitted() for line in shown if not line.is_fatal), summed]
        if not shown:
            return []
        *lines, attack, guard = (line.fitted() for line in shown)
        both = dotted(attack, guard)
        return [*lines, *([both] if phone.lines_of(both) == 1 else [attack, guard])]
