"""The enemies that the `skilled` policy thinks of striking."""

from typing import Final

from bot.catalog.schema.language import Action
from bot.engine.effects.estimate import let_through
from bot.engine.effects.registry import MEANINGS
from bot.engine.effects.valuation import Valuation
from bot.engine.mechanics import drum
from bot.engine.mechanics.fleeing import leaders_among
from bot.engine.mechanics.formulas import attack_of
from bot.engine.mechanics.statuses import STUNS
from bot.engine.mechanics.targeting import protector
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter
from bot.engine.policies.allies import Allies
from bot.engine.policies.breaks import harm_of

_DRUM_WORTH_KEEPING: Final = 2
_HELPER: Final = 0.2
"""A healer or the like is as bad as this share of its whole side's blows."""
_MOST_WEIGHT: Final = 1.6


def _is_open(view: PublicView, foe: Fighter, allies: Allies) -> bool:
    is_doomed = foe.hp + foe.armour <= allies.damage[foe.index]
    return not is_doomed and let_through(view, foe) > 0 and protector(view, foe) is foe


def best_target(view: PublicView, hero: HeroFighter, allies: Allies) -> Fighter:
    """The leader that hurts most for the HP it has left, but never at the price of a running drum."""
    foes = view.foes(hero)
    if len(foes) == 1:
        return foes[0]
    would_lose_drum = hero.drum >= _DRUM_WORTH_KEEPING and drum.switch_drops(view, hero)
    if would_lose_drum and hero.struck >= 0 and not view.fighters[hero.struck].out:
        return view.fighters[hero.struck]
    leaders = leaders_among(view, foes)
    open_foes = [foe for foe in leaders if _is_open(view, foe, allies)]
    return max(open_foes or leaders, key=lambda foe: (attack_of(view, foe) + 1) / (foe.hp + foe.armour))


def weigh_followers(prices: Valuation, horizon: float) -> None:
    """Price damage to each follower by the harm that it would do within so many rounds."""
    rounds = max(0.0, min(horizon, prices.rounds_left - 1))
    for foe in prices.foes:
        if type(foe) is EnemyFighter and foe not in prices.leaders:
            each_round = prices.usual_blow[foe.index]
            if prices.view.pack.enemies[foe.kind].helps_others:
                each_round += _HELPER * prices.usual_blows
            harm = each_round * prices.hp_worth * rounds
            for move, due in foe.warnings.items():
                if due - prices.view.field.round < prices.rounds_left:
                    harm += harm_of(prices, foe, move) / 2
            prices.weights[foe.index] = min(_MOST_WEIGHT, harm / (foe.hp + foe.armour))


def hinders(view: PublicView, action: Action) -> bool:
    """Whether an action acts on its target's move of this round."""
    for effect in action.effects:
        is_stun = effect.status is not None and view.pack.statuses[effect.status].grants in STUNS
        if effect.to == "target" and (is_stun or MEANINGS[effect.do].hinders):
            return True
    return False


def wanted_targets(prices: Valuation, allies: Allies, breaks_moves: bool) -> list[int]:
    """Enemies at which any strike is worth a thought: for a break, a combo, an ally whom they hold, or their harm."""
    view = prices.view
    wanted = [plan.target for plan in allies.open_halves]
    wanted += [index for index, weight in prices.weights.items() if weight > 1]
    if breaks_moves:
        wanted += [enemy.index for enemy in view.field.enemies if enemy.breaking]
    for ally in prices.allies if allies.sees_them else ():
        if hold := ally.traits.grants.get("held"):
            wanted.append(ally.statuses[hold].source)
    return wanted
