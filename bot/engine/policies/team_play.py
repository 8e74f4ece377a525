"""What an action is worth to a policy for the sake of its party."""

from typing import Final

from bot.catalog.schema.numbers import FULL
from bot.engine.combat import teamwork
from bot.engine.effects.estimate import Estimate
from bot.engine.effects.valuation import AVERAGE_ROUND, LIFE_PRICE, Valuation
from bot.engine.model.fighters import Blow
from bot.engine.model.inputs import Input
from bot.engine.policies.allies import Allies
from bot.engine.policies.estimates import estimate_action

_SIDE_EFFECT: Final = 0.4
"""In Attacks, for each thing that a combo does beside its damage."""
_LIKELY: Final = 0.8


def shared_blows(prices: Valuation) -> list[Blow]:
    """The announced blows that are split among those who Guard."""
    view = prices.view
    blows = []
    for enemy in view.field.enemies:
        if not enemy.out and enemy.intent and not enemy.traits.stun:
            for blow in enemy.intent.blows:
                if view.intended(enemy, enemy.intent).effects[blow.effect].shared:
                    blows.append(blow)
    return blows


def _pain(prices: Valuation, blow: Blow, guards: set[int]) -> float:
    """A wound costs more the nearer it brings a hero to falling."""
    left = 1 - prices.view.combat.guard / FULL
    wounds = dict.fromkeys(guards, blow.rolled * left / len(guards)) if guards else {blow.target: blow.rolled}
    pain = 0.0
    for index, wound in wounds.items():
        life = prices.view.fighters[index].hp + prices.view.fighters[index].armour + 1
        pain += wound * prices.hp_worth * (1 + min(1, wound / life))
        if wound >= life:
            pain += LIFE_PRICE * prices.unit
    return pain


def sharing_worth(prices: Valuation, allies: Allies, blow: Blow) -> float:
    """What it is worth that the hero Guards too."""
    return _pain(prices, blow, allies.guarding) - _pain(prices, blow, allies.guarding | {prices.hero.index})


def _combo_worth(prices: Valuation, allies: Allies, skill: str, estimate: Estimate) -> float:
    target = prices.target
    key, odds = allies.combo_with(skill, target)
    if not key:
        return 0
    each = estimate_action(prices.view, prices.hero, prices.view.pack.combos[key].action, target, estimate.strikes)
    life_left = sum(foe.hp + foe.armour - allies.damage[foe.index] for foe in prices.foes) - estimate.total
    damage = max(0, min(2 * each.total / each.multiplier, life_left))
    survives_a_half = target.hp + target.armour > estimate.damage.get(target.index, 0)
    return survives_a_half * odds * estimate.chance * (damage + 2 * len(each.others) * _SIDE_EFFECT * prices.unit)


def _anthem_worth(prices: Valuation, allies: Allies, estimate: Estimate) -> float:
    view = prices.view
    rules = view.rules.drum
    is_open = all(plan.choice is None or plan.choice.verb == "crash" for plan in allies.plans)
    if not (is_open and teamwork.is_anthem_in_reach(view, prices.hero.side)):
        return 0
    healing = sum(min(ally.stats.hp - ally.hp, ally.stats.hp * rules.anthem_heal / FULL) for ally in prices.allies)
    bonus = len(prices.allies) * (estimate.total * rules.anthem_bonus / FULL + rules.anthem_beats * prices.beat_worth)
    worth = min(bonus, sum(foe.hp for foe in prices.foes)) + healing * prices.hp_worth
    # The first to choose weighs its own share, since the others pay with their drums too.
    return worth if allies.have_chosen("crash") else _LIKELY * worth / len(prices.allies)


def _freeing_worth(prices: Valuation, allies: Allies) -> float:
    freed = 0
    for ally in prices.allies:
        hold = ally.traits.stun and ally.traits.grants.get("held")
        if hold and ally.statuses[hold].source == prices.target.index:
            freed += 1
    return freed * 2 * AVERAGE_ROUND * prices.unit if freed and not allies.damage[prices.target.index] else 0


def team_worth(prices: Valuation, allies: Allies, choice: Input, estimate: Estimate) -> float:
    """Combos, the Anthem, holds and helping up."""
    if choice.verb == "help_up":
        is_needless = prices.rounds_left < 2 or allies.have_chosen("help_up")
        return 0 if is_needless else LIFE_PRICE * prices.unit * 0.6
    if not estimate.total:
        return 0
    worth = _freeing_worth(prices, allies) * estimate.chance
    if choice.verb == "skill":
        worth += _combo_worth(prices, allies, choice.ref, estimate)
    elif choice.verb == "crash":
        worth += _anthem_worth(prices, allies, estimate)
    return worth
