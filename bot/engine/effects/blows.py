"""Effects that deal damage."""

from collections.abc import Sequence
from typing import Final

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.numbers import FULL
from bot.engine.effects.base import Meaning
from bot.engine.effects.estimate import Estimate, let_through
from bot.engine.effects.valuation import LIFE_PRICE, Valuation
from bot.engine.mechanics import damage, statuses
from bot.engine.mechanics.context import BattleContext, Cast
from bot.engine.mechanics.formulas import amount_of, attack_power, mitigated, strike_size
from bot.engine.mechanics.shape import shot
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter

_NOT_GUARDED: Final = 0.75
"""A blow that is not broken can still be Guarded, at the price of a round."""


class Damage(Meaning):
    """A plain blow."""

    name = "damage"

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        power = amount_of(context, effect, cast.actor, who, cast.last_hit) * effect.hits
        if power > 0:
            amount = mitigated(context, cast.actor, who, power, effect.ignore_defence, cast.school)
            damage.deal(context, cast, cast.actor, who, amount, effect.hits)

    def estimate(self, view: PublicView, into: Estimate, hero: HeroFighter, effect: Effect, who: Fighter) -> None:
        power = amount_of(view, effect, hero, who, round(into.total)) * effect.hits
        amount = mitigated(view, hero, who, power, effect.ignore_defence, into.school) * let_through(view, who)
        into.add_damage(who.index, amount * into.multiplier * into.potency * effect.chance / FULL)

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        return 0

    def harm(self, prices: Valuation, effect: Effect, enemy: EnemyFighter, who: Fighter) -> float:
        power = amount_of(prices.view, effect, enemy, who) * effect.hits
        return mitigated(prices.view, enemy, who, power) * prices.hp_worth * _NOT_GUARDED

    def sources(self, view: PublicView, enemy: EnemyFighter) -> Sequence[Fighter]:
        """Who deals this blow when it is in an enemy's move."""
        return [enemy]


def _plain_strike(
    view: PublicView, hero: HeroFighter, aim: Fighter, ignored: int, school: str
) -> list[tuple[int, float]]:
    row = view.foes(hero)
    power = attack_power(view, hero) * (1 + hero.traits.mods.shots)
    dealt = []
    for place, share, _ in shot(hero.traits.shape, len(row), row.index(aim)):
        foe = row[place]
        dealt.append((foe.index, mitigated(view, hero, foe, power * share, ignored, school) * let_through(view, foe)))
    return dealt


class Strike(Damage):
    """A hero's Attack, in the shape that its upgrades give it. From an enemy it is a plain blow."""

    name = "strike"
    worded_as = "damage"

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        if type(cast.actor) is HeroFighter:
            damage.strike(context, cast, cast.actor, effect, who)
        else:
            super().apply(context, cast, effect, who)

    def estimate(self, view: PublicView, into: Estimate, hero: HeroFighter, effect: Effect, who: Fighter) -> None:
        key = (who.index, effect.ignore_defence, into.school if who.traits.mods.adapts or hero.traits.boosts else "")
        if key not in into.strikes:
            into.strikes[key] = _plain_strike(view, hero, who, effect.ignore_defence, into.school)
        size = (
            strike_size(view, hero, effect, who) * effect.hits * into.multiplier * into.potency * effect.chance / FULL
        )
        for foe, amount in into.strikes[key]:
            into.add_damage(foe, amount * size)


class Echo(Damage):
    """A blow from each other enemy of the same kind."""

    name = "echo"

    def sources(self, view: PublicView, enemy: EnemyFighter) -> Sequence[Fighter]:
        return [ally for ally in view.allies(enemy) if ally is not enemy and ally.kind == enemy.kind]


class Recoil(Meaning):
    """Lost HP, whatever the defence."""

    name = "recoil"

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        damage.hurt(context, cast.actor, who, amount_of(context, effect, cast.actor, who, cast.last_hit), "recoil")

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        hero = prices.hero
        points = round(amount_of(prices.view, effect, hero, who, round(estimate.total)))
        worth = -points * prices.hp_worth
        if points + prices.blows_at(hero) >= hero.hp:
            worth -= LIFE_PRICE * prices.unit
        return worth


class Detonate(Meaning):
    """Ends a ticking status, and deals at once what was left of it."""

    name = "detonate"

    def _burst(self, effect: Effect, who: Fighter) -> float:
        return statuses.left_to_tick(who.statuses[effect.status or ""]) * (effect.power or FULL) / FULL

    def changes_anything(self, effect: Effect, who: Fighter) -> bool:
        return effect.status in who.statuses

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        if self.changes_anything(effect, who):
            burst = self._burst(effect, who)
            statuses.clear(context, who, [effect.status or ""], quietly=True)
            damage.hurt(context, cast.actor, who, burst, "detonate")

    def estimate(self, view: PublicView, into: Estimate, hero: HeroFighter, effect: Effect, who: Fighter) -> None:
        if self.changes_anything(effect, who):
            into.add_damage(who.index, self._burst(effect, who))

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        return 0
