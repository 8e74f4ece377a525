"""What an action would do, found by playing the round on a copy up to that action.

All that enemies have announced acts first if it is faster. So do allies whose choices are shown, and they land.
Rolls are fixed at two extremes: the hero's best luck and its worst, both without crits.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from bot.catalog.schema.numbers import FULL
from bot.engine.combat import rounds, teamwork
from bot.engine.dice import Dice
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.formulas import chance_to_land
from bot.engine.mechanics.targeting import next_standing, protector
from bot.engine.mechanics.view import PublicView
from bot.engine.model import events
from bot.engine.model.events import Event
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter
from bot.engine.model.inputs import Input
from bot.engine.model.state import BattleState, Hand

T = TypeVar("T")
_ALMOST_ONE = 1 - 1e-9


@dataclass(slots=True)
class _FixedDice(Dice):
    """Rolls that go all one way for whoever is acting."""

    state: int = 0
    lands: bool = True
    is_lucky: bool = True
    spread: int = 0
    """The roll of damage: -1 for the least, 0 for the mean and 1 for the most."""

    was_asked: bool = False
    """Whether luck has decided anything yet."""

    def roll(self) -> float:
        return 0 if self.lands else _ALMOST_ONE

    def under(self, rate: float) -> bool:
        return False

    def chance(self, rate: float) -> bool:
        self.was_asked |= 0 < rate < FULL
        return rate >= FULL or (self.is_lucky and rate > 0)

    def around_one(self, spread: int) -> float:
        return 1 + self.spread * spread / FULL

    def choice(self, options: Sequence[T]) -> T:
        self.was_asked |= len(options) > 1
        return options[0] if self.is_lucky else options[-1]


@dataclass(slots=True)
class Turn:
    """What one action came to."""

    damage: dict[int, int] = field(default_factory=dict)
    """By foe, with that of the triggers that it set off."""
    healing: int = 0
    armour: int = 0
    fallen: set[int] = field(default_factory=set)
    own_events: list[Event] = field(default_factory=list)
    """The action's, without those of triggers."""
    chance: float = 1
    """That it lands."""
    combo: str = ""
    broken: set[int] = field(default_factory=set)
    hangs_on_luck: bool = False


class Forecast(NamedTuple):
    """An action at both extremes of luck. Its damage is that of an average roll."""

    worst: Turn
    best: Turn
    kills: bool
    """Whether its target falls if it lands, even on the lowest roll."""
    breaks: set[int]
    """The enemies whose move it breaks, on the same terms."""


def turn_of(view: PublicView, actor: Fighter, happened: Iterable[Event]) -> Turn:
    """Add up the events of one fighter's turn."""
    turn = Turn()
    is_own = True
    for event in happened:
        if isinstance(event, events.Combined):
            turn.combo = event.combo
        elif isinstance(event, events.Broke):
            turn.broken.add(event.who)
        is_own = is_own and not isinstance(event, (events.Triggered, events.Combined, events.Broke))
        if is_own:
            turn.own_events.append(event)
        if not isinstance(event, events.CausedEvent) or event.by != actor.index:
            continue
        if isinstance(event, (events.Hit, events.Hurt)) and view.fighters[event.who].side != actor.side:
            turn.damage[event.who] = turn.damage.get(event.who, 0) + event.amount
        elif isinstance(event, (events.Healed, events.Revived)):
            turn.healing += event.amount
        elif isinstance(event, events.Armoured):
            turn.armour += event.amount
        elif isinstance(event, events.Fell):
            turn.fallen.add(event.who)
    return turn


def _copy_hand(hand: Hand, keeps_choice: bool) -> Hand:
    """With dice of its own."""
    choice = hand.choice if keeps_choice else None
    return Hand(Dice(0), list(hand.deck), hand.target, list(hand.cards), list(hand.spent), choice)


def _copy_of(context: BattleContext, dice: Dice, with_choices: bool = False) -> BattleContext:
    heroes = [hero.copy() for hero in context.field.heroes]
    enemies = [enemy.copy() for enemy in context.field.enemies]
    hands = [_copy_hand(hand, with_choices) for hand in context.battle.hands]
    state = BattleState(replace(context.field, heroes=heroes, enemies=enemies), hands, dice, dice, dice)
    return BattleContext(context.pack, state)


def _play_turns(context: BattleContext, fighters: Iterable[Fighter], dice: _FixedDice, is_lucky: bool) -> None:
    """With the heroes' luck, enemies miss. Without, they land their highest roll."""
    for fighter in fighters:
        is_hero = type(fighter) is HeroFighter
        dice.lands = is_hero or not is_lucky
        dice.is_lucky = is_hero == is_lucky
        dice.spread = 0 if is_hero else 1
        rounds.take_turn(context, fighter)


def _later_combo(twin: BattleContext, hero: HeroFighter, later: list[Fighter], dice: _FixedDice) -> list[Event]:
    """The events of a combo that a slower ally would complete."""
    for fighter in later if any(half.hero is hero for half in twin.halves) else ():
        twin.events = []
        _play_turns(twin, [fighter], dice, is_lucky=True)
        for place, event in enumerate(twin.events):
            if isinstance(event, events.Combined) and event.by == hero.index:
                return twin.events[place:]
    return []


def _vitals(context: BattleContext) -> list[tuple[object, ...]]:
    """All that a blow which lands can change."""
    heroes = context.field.heroes
    return [(hero.hp, hero.armour, hero.mp, hero.drum, hero.hand_size, hero.traits) for hero in heroes]


def _try(context: BattleContext, choice: Input, target: int, is_lucky: bool, spread: int = 0) -> Turn:
    dice = _FixedDice()
    twin = _copy_of(context, dice, teamwork.shows_choices(context))
    hero = twin.field.heroes[choice.seat]
    twin.hand(hero).choice = choice
    twin.hand(hero).target = target
    rounds.prepare(twin)
    order = rounds.acting_order(twin)
    place = order.index(hero)
    before = _vitals(twin)
    _play_turns(twin, order[:place], dice, is_lucky)
    twin.events = []
    is_touched = _vitals(twin) != before
    action = action_of(twin.pack, choice)
    chance = 1.0
    if action.hurts and choice.verb != "crash":
        chance = chance_to_land(twin, hero, protector(twin, next_standing(twin, hero, target)), action.hit)
    dice.lands = True
    dice.is_lucky = is_lucky
    dice.spread = spread
    rounds.take_turn(twin, hero)
    happened = twin.events
    if any(hand.choice and hand.choice.verb == "skill" for hand in twin.battle.hands if hand.choice is not choice):
        happened = happened + _later_combo(twin, hero, order[place + 1 :], dice)
    turn = turn_of(twin, hero, happened)
    turn.chance = chance
    turn.hangs_on_luck = is_touched or dice.was_asked
    return turn


def forecast(context: BattleContext, choice: Input, target: int) -> Forecast:
    """What a choice that its seat may make would do to this target, if it lands."""
    worst = _try(context, choice, target, is_lucky=False)
    best = _try(context, choice, target, is_lucky=True) if worst.hangs_on_luck else worst
    kills = target in worst.fallen & best.fallen
    breaks = worst.broken & best.broken
    if kills or breaks:
        lowest = _try(context, choice, target, is_lucky=False, spread=-1)
        kills = kills and target in lowest.fallen
        breaks &= lowest.broken
    return Forecast(worst, best, kills, breaks)


def forecast_enemy(context: BattleContext, enemy: EnemyFighter) -> Turn:
    """What an enemy's announced move would do if it and those before it land, and no hero acts."""
    twin = _copy_of(context, _FixedDice())
    actor = twin.fighters[enemy.index]
    order = rounds.acting_order(twin)
    for fighter in order[: order.index(actor)]:
        rounds.take_turn(twin, fighter)
    twin.events = []
    rounds.take_turn(twin, actor)
    return turn_of(twin, actor, twin.events)
