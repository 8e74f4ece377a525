"""Effects on HP, armour and Guard."""

from typing import Final

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.numbers import FULL
from bot.engine.effects.base import Meaning
from bot.engine.effects.estimate import Estimate
from bot.engine.effects.valuation import LIFE_PRICE, Valuation
from bot.engine.mechanics import damage
from bot.engine.mechanics.context import BattleContext, Cast
from bot.engine.mechanics.formulas import amount_of, multiplier
from bot.engine.mechanics.view import PublicView
from bot.engine.model.events import Armoured, Blunted, Evaded, Guarded, Revived, Shattered
from bot.engine.model.fighters import Fighter, HeroFighter

_LATER_DISCOUNT: Final = 0.8
"""Armour that is not needed this round may never be."""


class Heal(Meaning):
    """Gives HP."""

    name = "heal"
    saves_life = True

    def points(self, view: PublicView, effect: Effect, actor: Fighter, who: Fighter, last_hit: int = 0) -> int:
        return round(amount_of(view, effect, actor, who, last_hit) * multiplier(view, actor.traits.mods.healing))

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        points = self.points(context, effect, cast.actor, who, cast.last_hit)
        if cast.is_action:
            damage.heal(context, cast.actor, who, round(points * cast.honing))
            context.signal("heal", cast.actor, who)
        else:
            damage.mend(context, cast.actor, who, points)

    def estimate(self, view: PublicView, into: Estimate, hero: HeroFighter, effect: Effect, who: Fighter) -> None:
        super().estimate(view, into, hero, effect, who)
        points = self.points(view, effect, hero, who, round(into.total))
        into.healing[who.index] = into.healing.get(who.index, 0) + points

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        missing = max(0, who.stats.hp - who.hp - prices.healing_to_come.get(who.index, 0))
        points = min(
            self.points(prices.view, effect, prices.hero, who, round(estimate.total)) * estimate.honing, missing
        )
        if not prices.swift_foes:
            return prices.spared(who, points)
        return points * prices.hp_worth


class Revive(Heal):
    """Stands a fallen ally up."""

    name = "revive"
    saves_life = False

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        if who.out:
            who.hp = max(1, min(who.stats.hp, self.points(context, effect, cast.actor, who)))
            who.out = None
            context.recount()
            context.emit(Revived(who.index, cast.actor.index, who.hp))

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        return LIFE_PRICE * prices.unit


class Armour(Meaning):
    """Gives armour, which is lost before HP."""

    name = "armour"

    def points(self, view: PublicView, effect: Effect, actor: Fighter, who: Fighter, last_hit: int = 0) -> int:
        return round(amount_of(view, effect, actor, who, last_hit) * multiplier(view, actor.traits.mods.armour_gain))

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        gained = round(self.points(context, effect, cast.actor, who, cast.last_hit) * cast.honing)
        if gained > 0:
            who.armour += gained
            context.emit(Armoured(who.index, cast.actor.index, gained))

    def estimate(self, view: PublicView, into: Estimate, hero: HeroFighter, effect: Effect, who: Fighter) -> None:
        super().estimate(view, into, hero, effect, who)
        into.armour += self.points(view, effect, hero, who, round(into.total))

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        points = self.points(prices.view, effect, prices.hero, who, round(estimate.total))
        used_now = min(points, prices.blows_at(who))
        blows_to_come = prices.usual_blows / len(prices.allies) * max(0, prices.rounds_left - 1)
        used_later = max(0, min(points - used_now, blows_to_come - who.armour))
        return prices.spared(who, used_now) + used_later * prices.hp_worth * _LATER_DISCOUNT


class Shatter(Meaning):
    """Removes all armour."""

    name = "shatter"

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        if who.armour:
            context.emit(Shattered(who.index, cast.actor.index, who.armour))
            who.armour = 0

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        if who.side == prices.hero.side:
            return -who.armour * prices.hp_worth
        return who.armour


class Guard(Meaning):
    """Takes a share off this round's blows. Of two Guards, the better counts."""

    name = "guard"

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        who.guard = max(who.guard, effect.power)
        context.emit(Guarded(who.index, cast.actor.index, who.guard))

    def estimate(self, view: PublicView, into: Estimate, hero: HeroFighter, effect: Effect, who: Fighter) -> None:
        super().estimate(view, into, hero, effect, who)
        into.guards[who.index] = effect.power

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        return prices.spared(who, prices.blows_at(who) * effect.power / FULL)


class Blunt(Meaning):
    """Takes a share off the blows that one foe deals in this round, at anyone."""

    name = "blunt"
    hinders = True

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        who.blunted = max(who.blunted, effect.power)
        context.emit(Blunted(who.index, cast.actor.index, who.blunted))

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        return prices.softened(who, effect.power / FULL) if prices.acts_before(who) else 0


class Evade(Meaning):
    """One foe's action of this round misses whoever does this."""

    name = "evade"
    hinders = True

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        cast.actor.evades = who.index
        context.emit(Evaded(who.index, cast.actor.index))

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        return prices.softened(who, 1, only=prices.hero)
