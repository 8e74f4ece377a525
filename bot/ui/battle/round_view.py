"""The open round as one reader sees it. Every part of a battle's board is drawn from this."""

from collections import Counter
from collections.abc import Container, Iterable
from enum import IntEnum
from functools import cached_property

from bot.engine.combat import battle
from bot.engine.combat.forecast import Forecast, RoundResult, as_it_stands, forecast
from bot.engine.mechanics import breaking
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.fleeing import attack_on
from bot.engine.mechanics.formulas import multiplier
from bot.engine.mechanics.targeting import next_standing
from bot.engine.model import events
from bot.engine.model.events import Event
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter
from bot.engine.model.inputs import Input
from bot.game.activity import Activity
from bot.ui.battle import shares
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.markup import spaced
from bot.ui.translator import Translator

_STATUSES_SHOWN = 3
_WORTH_A_WORD = 0.015
_MOST_WEAKNESS = 6
"""One foe is never thought to take more than this many times what the same strike deals to another."""


class Fit(IntEnum):
    """How much gives way, for a board to fit a phone."""

    ROOMY = 0
    TIGHT = 1
    """What matters least."""
    CRAMMED = 2
    """All that is not urgent."""
    BARE = 3
    """Even what has just happened, which Details has too."""


def losses(happened: Iterable[Event]) -> Counter[int]:
    """The damage that each fighter takes, to its armour too."""
    taken: Counter[int] = Counter()
    for event in happened:
        if type(event) is events.Hit or type(event) is events.Hurt:
            taken[event.who] += event.amount
    return taken


class RoundView:
    """`seat` is the reader's. A party's public board has none."""

    def __init__(self, tr: Translator, activity: Activity, context: BattleContext, seat: int | None) -> None:
        self.tr = tr
        self.activity = activity
        self.context = context
        self.field = context.field
        self.seat = seat
        self.names = FighterNames(tr, context.field, activity.state.names)
        self.heroes = [hero for hero in self.field.heroes if hero.out != "left"]
        self._outcomes: dict[Input, Forecast] = {}
        self.blows: dict[int, Counter[int]] = {}
        """Of each enemy, once they have been worked out."""
        self.fit = Fit.ROOMY

    @property
    def is_tight(self) -> bool:
        """Whether the board is tight, or more than that."""
        return self.fit >= Fit.TIGHT

    @property
    def is_crammed(self) -> bool:
        """Whether it is crammed, or more than that."""
        return self.fit >= Fit.CRAMMED

    @cached_property
    def announced(self) -> Forecast:
        """The round if the reader does nothing."""
        return as_it_stands(self.context, without=self.seat)

    @cached_property
    def announced_losses(self) -> Counter[int]:
        """What each fighter would then take."""
        return losses(self.announced.result.events)

    @cached_property
    def reader(self) -> HeroFighter:
        """The reader's hero."""
        assert self.seat is not None
        return self.field.heroes[self.seat]

    @cached_property
    def target(self) -> Fighter:
        """Whom the reader aims at."""
        return next_standing(self.context, self.reader, self.context.hand(self.reader).target)

    @cached_property
    def choices(self) -> list[Input]:
        """All that the reader can do."""
        if not battle.can_act(self.reader):
            return []
        return battle.options(self.context, self.reader, self.context.hand(self.reader))

    @cached_property
    def short_names(self) -> dict[int, str]:
        """Three enemies' whole names would crowd a phone, so they go by their last words, if those differ."""
        names = {enemy.index: self.names[enemy.index] for enemy in self.field.enemies if not enemy.out}
        # The letter that tells twins apart is no word.
        short = {index: " ".join(name.split()[-2 if name[-2:-1] == " " else -1 :]) for index, name in names.items()}
        return short if len(set(short.values())) == len(names) > 2 else {}

    def short_name(self, index: int) -> str:
        """What a fighter is called in passing."""
        return self.short_names.get(index) or self.names[index]

    def outcome_of(self, choice: Input) -> Forecast:
        """What would come of a choice, at the reader's target. Each is a whole round, so none is played unasked."""
        if choice not in self._outcomes:
            self._outcomes[choice] = forecast(self.context, choice, self.target.index)
        return self._outcomes[choice]

    def _is_out_of_reach(self, choice: Input, foe: Fighter) -> bool:
        """Whether a strike would neither fell nor break a foe, by so wide a margin that it need not be played."""
        if getattr(foe, "breaking", None) or self._could_combine(choice):
            return False
        result = self.outcome_of(choice).result
        hits = [one for one in result.events if type(one) is events.Hit and one.by == choice.seat]
        if not hits or self.target.index in result.fallen:
            return False
        most = _MOST_WEAKNESS * sum(hit.amount + hit.blocked for hit in hits)
        return most < foe.hp + foe.armour - self.announced_losses[foe.index]

    def _could_combine(self, choice: Input) -> bool:
        plans = battle.ally_plans(self.context, self.reader)
        return any(plan.choice and (plan.choice.ref, choice.ref) in self.context.pack.combo_of for plan in plans)

    def strikes_at(self, foe: Fighter) -> list[Forecast]:
        """What would come of those of the reader's strikes that might fell or break another foe than its target."""
        strikes = [choice for choice in self.choices if action_of(self.context.pack, choice).hurts]
        return [forecast(self.context, one, foe.index) for one in strikes if not self._is_out_of_reach(one, foe)]

    def left_to_break(self, enemy: EnemyFighter, move: str) -> int:
        """The damage that would still break a move, with whatever makes the reader's count for more."""
        left = breaking.damage_to_break(self.context, enemy, move) - enemy.breaking[move]
        return left if self.seat is None else round(left / multiplier(self.context, self.reader.traits.mods.breaking))

    def share(self, points: float, index: int) -> str:
        """Some points, as a share of one fighter's bar."""
        return shares.share(self.tr, points, self.context.fighters[index])

    def dealt_by(self, heroes: Container[int]) -> Counter[int]:
        """What these heroes would deal to each fighter, if the reader did nothing."""
        return losses(event for event in self.announced.result.events if getattr(event, "by", -1) in heroes)

    @cached_property
    def dealt_by_allies(self) -> Counter[int]:
        """The same, of all but the reader."""
        return self.dealt_by([hero.index for hero in self.heroes if hero is not self.reader])

    @cached_property
    def due_anyway(self) -> int:
        """What the target loses to earlier rounds' doing, if that would swamp the options' own figures."""
        index = self.target.index
        due = self.announced_losses[index] - self.dealt_by_allies[index]
        is_swamping = due > attack_on(self.context, self.reader, self.target) and self.is_notable(due, index)
        return due if self.choices and is_swamping and index not in self.announced.result.fallen else 0

    def net_loss(self, result: RoundResult, index: int) -> int:
        """How much shorter a fighter's bar is after a round, with all healing and armour counted."""
        return -(result.changes[index].hp + result.changes[index].armour)

    def falls(self, result: RoundResult, index: int) -> bool:
        """Whether a fighter ends a round fallen. One that something stands up again does not."""
        return index in result.fallen and self.context.fighters[index].hp + result.changes[index].hp <= 0

    def is_notable(self, points: int, index: int) -> bool:
        """Whether a difference of so many points to a fighter's bar is worth the room that it takes to say."""
        return abs(points) >= _WORTH_A_WORD * self.context.fighters[index].stats.hp

    def is_here(self, index: int) -> bool:
        """False for one that is only summoned in the course of the round."""
        return index < len(self.context.fighters)

    def statuses_of(self, fighter: Fighter) -> list[str]:
        """Those of this battle. A boon lasts the whole run, and is left to Details."""
        members = self.activity.run.members
        boons = members[fighter.index].hero.boons if fighter.index < len(members) else []
        return [name for name in fighter.statuses if name not in boons]

    def status_icons(self, fighter: Fighter) -> str:
        """The newest few, and a count of the rest."""
        icons = [self.tr.pack.statuses[name].icon for name in self.statuses_of(fighter)]
        more = len(icons) - _STATUSES_SHOWN
        return spaced("".join(icons[-_STATUSES_SHOWN:]), f"+{more}" if more > 0 else "")
