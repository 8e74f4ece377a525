"""What breaking an enemy's move is worth to a policy."""

from typing import Final

from bot.catalog.schema.heroes import Skill
from bot.catalog.schema.language import Action
from bot.catalog.schema.numbers import FULL
from bot.engine.effects.estimate import Estimate
from bot.engine.effects.registry import MEANINGS
from bot.engine.effects.valuation import AVERAGE_ROUND, Valuation
from bot.engine.mechanics import breaking
from bot.engine.mechanics.formulas import multiplier
from bot.engine.mechanics.targeting import recipients
from bot.engine.model.fighters import EnemyFighter
from bot.engine.model.free_actions import Crash
from bot.engine.policies.allies import Allies

_HEAD_START: Final = 0.5
"""What progress is worth, against the break that it may lead to."""


def harm_of(prices: Valuation, enemy: EnemyFighter, move: str) -> float:
    """What the party would lose to a move."""
    if (enemy.index, move) in prices.harms:
        return prices.harms[enemy.index, move]
    view = prices.view
    harm = 0.0
    for effect in view.moves(enemy)[move].effects:
        for who in recipients(view, effect.to, enemy, prices.hero):
            harm += MEANINGS[effect.do].harm(prices, effect, enemy, who)
    prices.harms[enemy.index, move] = harm
    return harm


def _rounds_to_land(prices: Valuation, enemy: EnemyFighter, move: str) -> int:
    return enemy.warnings.get(move, prices.view.field.round) - prices.view.field.round


def _is_broken_by_allies(prices: Valuation, allies: Allies, enemy: EnemyFighter, move: str) -> bool:
    needed = breaking.damage_to_break(prices.view, enemy, move)
    is_crashed = any(plan.target == enemy.index for plan in allies.have_chosen("crash"))
    return is_crashed or 0 < needed <= enemy.breaking[move] + allies.damage[enemy.index]


def _progress(prices: Valuation, allies: Allies, enemy: EnemyFighter, move: str, dealt: float) -> float:
    """From 0 to 1, how much of a break this damage brings about."""
    ways = breaking.ways_to_break(prices.view, enemy, move)
    undecided = sum(plan.choice is None for plan in allies.plans)
    strikers = 1 + sum(
        plan.target == enemy.index for plan in allies.plans if plan.choice and allies.damage[enemy.index]
    )
    if enemy is prices.target and 0 < ways.heroes <= strikers:
        return 1
    if enemy is prices.target and 0 < ways.heroes <= strikers + undecided:
        return _HEAD_START
    if not ways.damage:
        return 0
    needed = breaking.damage_to_break(prices.view, enemy, move) - enemy.breaking[move] - allies.damage[enemy.index]
    if dealt >= needed:
        return 1
    rounds = _rounds_to_land(prices, enemy, move)
    still_to_come = prices.party_pace * rounds + prices.unit * AVERAGE_ROUND * undecided
    return _HEAD_START * dealt / needed if dealt + still_to_come >= needed else 0


def breaking_worth(prices: Valuation, allies: Allies, action: Action, estimate: Estimate) -> float:
    """What an action is worth for the moves that it breaks, or brings nearer to breaking."""
    view = prices.view
    worth = 0.0
    for enemy in view.field.enemies:
        dealt = estimate.damage.get(enemy.index, 0)
        for move in enemy.breaking if 0 < dealt < enemy.hp else ():
            is_crash = type(action) is Crash and enemy is prices.target
            rounds = _rounds_to_land(prices, enemy, move)
            is_too_late = not (rounds or is_crash or prices.acts_before(enemy))
            if is_too_late or _is_broken_by_allies(prices, allies, enemy, move):
                continue
            if is_crash:
                # A Crash can wait for the last moment, and the drum doubles meanwhile.
                share = 0.0 if rounds else 1.0
            elif enemy is prices.target and breaking.ways_to_break(view, enemy, move).school == estimate.school:
                share = 1.0
            else:
                counted = dealt * action.breaking / FULL if type(action) is Skill else dealt
                counted *= multiplier(view, prices.hero.traits.mods.breaking)
                share = _progress(prices, allies, enemy, move, counted)
            if share:
                exposure = prices.party_pace / 2
                worth += share * estimate.chance * (harm_of(prices, enemy, move) + exposure)
    return worth
