"""Finds the strikes that end a battle whose last round holds nothing to decide."""

from typing import Final

from bot.engine.combat import battle
from bot.engine.combat.forecast import Forecast, copy_of, forecast
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.fleeing import attack_on, leaders_among
from bot.engine.model.events import BattleEnded
from bot.engine.model.fighters import Fighter
from bot.engine.model.inputs import Input

_MOST_ATTACKS: Final = 16
"""No strike is thought to deal more than this many Attacks, so most rounds need no forecast."""


def _is_in_reach(context: BattleContext, leaders: list[Fighter]) -> bool:
    if any(context.pack.enemies[leader.kind].rank == "boss" for leader in leaders):
        return False
    heroes = [hero for hero in context.field.heroes if not hero.out]
    # Compiled, a sum that may be empty is taken for a whole number.
    most = 0.0
    for hero in heroes:
        most += _MOST_ATTACKS * attack_on(context, hero, leaders[0])
    return all(leader.hp + leader.armour <= most for leader in leaders)


def _is_clean_win(context: BattleContext, seen: Forecast) -> bool:
    is_unhurt = all(seen.result.changes[hero.index].hp >= 0 for hero in context.field.heroes)
    # A strike that only makes them flee is left to the players, or few battles would end by their hand.
    return BattleEnded("won") in seen.result.events and is_unhurt and not seen.other_gamblers


def _best_strike(context: BattleContext, seat: int, leaders: list[Fighter]) -> tuple[Input, Forecast] | None:
    """The first that wins, or else the one that hurts the leaders most. It is never a gamble or a potion."""
    hero = context.field.heroes[seat]
    options = battle.options(context, hero, context.hand(hero))
    strikes = [one for one in options if one.verb != "item" and action_of(context.pack, one).hurts]
    played = [(strike, forecast(context, strike, leaders[0].index)) for strike in strikes]

    def appeal(entry: tuple[Input, Forecast]) -> tuple[bool, int]:
        seen = entry[1]
        return _is_clean_win(context, seen), -sum([seen.result.changes[leader.index].hp for leader in leaders])

    return max([(strike, seen) for strike, seen in played if seen.odds == 1], key=appeal, default=None)


def finishing_strikes(context: BattleContext) -> list[Input]:
    """Inputs for all who have yet to choose, if they win this round for sure and cost no hero any HP.

    A boss's last blow is always left to the players.
    """
    leaders = leaders_among(context, context.standing[1])
    if not _is_in_reach(context, leaders):
        return []
    twin = copy_of(context, context.luck)
    inputs = []
    wins = False
    for seat in battle.waiting_for(context):
        best = _best_strike(twin, seat, leaders)
        if best is None:
            return []
        strike, seen = best
        twin.battle.hands[seat].choice = strike
        twin.battle.hands[seat].target = leaders[0].index
        inputs += [Input(seat, "target", str(leaders[0].index)), strike]
        wins = _is_clean_win(context, seen)
    return inputs if wins else []
