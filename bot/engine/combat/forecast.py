"""What would come of a choice: the round itself, played once on a copy.

It is exact but for three things, and says which apply: a gamble, an ally who has not chosen, and a duel's secrets.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from bot.engine.combat import battle, rounds
from bot.engine.luck import Luck, Rolls
from bot.engine.mechanics import fleeing
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.view import PublicView
from bot.engine.model.copying import shallow_copy
from bot.engine.model.events import Broke, Combined, Event, Fell, Stolen
from bot.engine.model.fighters import Fighter, HeroFighter
from bot.engine.model.inputs import Input
from bot.engine.model.state import BattleState, Hand, Outcome

_WORST_ROLL: Final = 1 - 1e-9


@dataclass(slots=True)
class Change:
    """How one fighter ends the round, against how it began."""

    hp: int
    armour: int
    mp: int
    drum: int
    gained: list[str]
    """Statuses."""
    lost: list[str]


@dataclass(slots=True)
class RoundResult:
    """All that a round comes to. It names no card, and nothing of the next round."""

    changes: list[Change]
    """By index, for those who were there when it opened."""
    fallen: list[int]
    broken: list[int]
    """The enemies that lose a move."""
    combos: list[str]
    ending: Outcome | None
    events: list[Event]
    turns: dict[int, slice]

    def turn_of(self, fighter: int) -> list[Event]:
        """The events of one fighter's turn, with its triggers."""
        return self.events[self.turns[fighter]] if fighter in self.turns else []


class Forecast(NamedTuple):
    """One choice's round, and what could make it come out otherwise."""

    result: RoundResult
    """If every gamble lands."""
    odds: float
    """That the hero's own does. 1 if it takes none."""
    if_missed: RoundResult | None
    other_gamblers: list[int]
    undecided: list[int]
    """The seats that are played as doing nothing, since they have not chosen or their choice is secret."""


class _Supposed(Luck):
    """A battle's luck, with the heroes' gambles decided by whoever asks, so that their true rolls cannot show."""

    __slots__ = ("heroes", "misses", "true")

    def __init__(self, true: Luck, heroes: int, misses: Collection[int]) -> None:
        super().__init__(true.seed)
        self.true = true
        self.heroes = heroes
        self.misses = misses

    def action(self, round: int, fighter: int) -> Rolls:
        rolls = self.true.foresee(round, fighter)
        if fighter >= self.heroes:
            return rolls
        return Rolls(_WORST_ROLL if fighter in self.misses else 0, rolls.spread, rolls.crit)


def _change(before: Fighter, after: Fighter) -> Change:
    drum = after.drum - before.drum if isinstance(after, HeroFighter) and isinstance(before, HeroFighter) else 0
    gained = [name for name in after.statuses if name not in before.statuses]
    lost = [name for name in before.statuses if name not in after.statuses]
    return Change(after.hp - before.hp, after.armour - before.armour, after.mp - before.mp, drum, gained, lost)


def _ending(after: PublicView) -> Outcome | None:
    """A round that leaves every enemy to flee has won."""
    if after.field.outcome or len(fleeing.the_beaten(after)) < len(after.standing[1]):
        return after.field.outcome
    return "won"


def result_of(before: PublicView, after: BattleContext) -> RoundResult:
    """Compare a battle with a copy on which its round has been played out."""
    changes = [_change(*pair) for pair in zip(before.fighters, after.fighters, strict=False)]
    result = RoundResult(changes, [], [], [], _ending(after), after.events, after.turns)
    for place, event in enumerate(after.events):
        if type(event) is Fell:
            result.fallen.append(event.who)
        elif type(event) is Broke:
            result.broken.append(event.who)
        elif type(event) is Combined:
            result.combos.append(event.combo)
        elif type(event) is Stolen:
            result.events[place] = replace(event, skill="")
    return result


def _copy_hand(hand: Hand) -> Hand:
    return Hand(list(hand.deck), hand.target, list(hand.cards), list(hand.spent), hand.choice, hand.hurry)


def copy_of(context: BattleContext, luck: Luck) -> BattleContext:
    """A battle on which a round can be played without changing this one."""
    field = shallow_copy(context.field)
    field.heroes = [hero.copy() for hero in field.heroes]
    field.enemies = [enemy.copy() for enemy in field.enemies]
    hands = [_copy_hand(hand) for hand in context.battle.hands]
    return BattleContext(context.pack, BattleState(field, hands, context.battle.seed), luck=luck)


def _undecided(context: BattleContext, seat: int | None) -> list[int]:
    if context.field.kind == "duel":
        return [hero.index for hero in context.field.heroes if hero.index != seat and not hero.out]
    return [other for other in battle.waiting_for(context) if other != seat]


def _play(
    context: BattleContext, choice: Input | None, target: int, idle: list[int], misses: Collection[int]
) -> BattleContext:
    twin = copy_of(context, _Supposed(context.luck, len(context.field.heroes), misses))
    for seat in idle:
        hero = twin.field.heroes[seat]
        hand = twin.hand(hero)
        hand.choice = None
        # Neither its drum nor its Hurry is to come into this.
        hero.beat = True
        if twin.field.kind == "duel":
            hand.target = twin.foes(hero)[0].index
    if choice:
        twin.battle.hands[choice.seat].choice = choice
        twin.battle.hands[choice.seat].target = target
    rounds.play_out(twin)
    return twin


def supposing(context: BattleContext, choice: Input, target: int, misses: Collection[int]) -> RoundResult:
    """The round if the gambles of these seats miss, and all others land."""
    return result_of(context, _play(context, choice, target, _undecided(context, choice.seat), misses))


def forecast(context: BattleContext, choice: Input, target: int) -> Forecast:
    """What would come of a choice that its seat may make, aimed at this target."""
    undecided = _undecided(context, choice.seat)
    played = _play(context, choice, target, undecided, misses=())
    odds = played.odds.pop(choice.seat, 1)
    if_missed = supposing(context, choice, target, [choice.seat]) if odds < 1 else None
    return Forecast(result_of(context, played), odds, if_missed, list(played.odds), undecided)


def as_it_stands(context: BattleContext, without: int | None = None) -> Forecast:
    """The round by the choices that are shown so far, and without that of one seat."""
    undecided = _undecided(context, without)
    played = _play(context, None, -1, undecided if without is None else [without, *undecided], misses=())
    return Forecast(result_of(context, played), 1, None, list(played.odds), undecided)
