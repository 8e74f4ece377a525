"""What the board says of each option, for the policies that go by it."""

from dataclasses import dataclass

from bot.engine.combat import battle
from bot.engine.combat.forecast import RoundResult, supposing
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.context import BattleContext
from bot.engine.model.events import Combined, Event, Healed, Hit, Hurt
from bot.engine.model.fighters import HeroFighter
from bot.engine.model.inputs import Input
from bot.engine.policies.estimates import estimate_action


@dataclass(slots=True)
class Reading:
    """One option's round, if any gamble lands."""

    choice: Input
    target: int
    dealt: int
    healed: int
    lost: float
    """A share of the hero's HP, net of healing and armour."""
    falls: bool
    feats: list[int]
    """The foes that fall or lose a move."""
    wins: bool


def _doing_of(result: RoundResult, seat: int) -> list[Event]:
    """A hero's turn, and the combo that its half sets off in a slower ally's."""
    happened = result.turn_of(seat)
    for event in result.events if result.combos else ():
        if type(event) is Combined and event.by == seat:
            allys_turn = result.turn_of(event.who)
            happened += allys_turn[allys_turn.index(event) :]
    return happened


def read(context: BattleContext, hero: HeroFighter, choice: Input, target: int) -> Reading:
    """Play one option on a copy."""
    result = supposing(context, choice, target, ())
    foes = [foe.index for foe in context.foes(hero)]
    dealt = 0
    healed = 0
    for event in _doing_of(result, hero.index):
        if isinstance(event, Hit | Hurt) and event.who in foes:
            dealt += event.amount
        elif type(event) is Healed:
            healed += event.amount
    change = result.changes[hero.index]
    lost = -(change.hp + change.armour) / hero.stats.hp
    feats = [foe for foe in foes if foe in result.fallen or foe in result.broken]
    wins = result.ending == ("won", "lost")[hero.side]
    return Reading(choice, target, dealt, healed, lost, hero.hp + change.hp <= 0, feats, wins)


def at_target(context: BattleContext, hero: HeroFighter) -> list[Reading]:
    """Each option's line."""
    hand = context.hand(hero)
    return [read(context, hero, choice, hand.target) for choice in battle.options(context, hero, hand)]


def at_others(context: BattleContext, hero: HeroFighter) -> list[Reading]:
    """The strikes at other foes that stand a chance of a kill or a break."""
    hand = context.hand(hero)
    others = [foe for foe in context.foes(hero) if foe.index != hand.target]
    readings = []
    for choice in battle.options(context, hero, hand) if others else []:
        action = action_of(context.pack, choice)
        for foe in others if action.hurts else []:
            estimate = estimate_action(context, hero, action, foe, {})
            if getattr(foe, "breaking", None) or 2 * estimate.damage.get(foe.index, 0) >= foe.hp + foe.armour:
                readings.append(read(context, hero, choice, foe.index))
    return readings
