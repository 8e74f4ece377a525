"""Effects that give and end statuses."""

from typing import Final

from bot.catalog.schema.effects import AT_FOES, Effect
from bot.catalog.schema.numbers import FULL
from bot.engine.effects.base import Meaning
from bot.engine.effects.estimate import Estimate
from bot.engine.effects.valuation import Valuation
from bot.engine.luck import Purpose
from bot.engine.mechanics import statuses
from bot.engine.mechanics.context import BattleContext, Cast
from bot.engine.mechanics.formulas import amount_of, multiplier
from bot.engine.mechanics.gauges import fighter_gauge
from bot.engine.mechanics.statuses import STUNS
from bot.engine.mechanics.targeting import recipients
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter

_ALL_BATTLE: Final = 99
_LONG: Final = 6
_LATER: Final = 0.85
"""What damage that is still to come is worth, against damage now."""


class GiveStatus(Meaning):
    """Gives stacks of a status."""

    name = "status"

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        amount = amount_of(context, effect, cast.actor, who, cast.last_hit)
        amount *= multiplier(context, cast.actor.traits.mods.over_time)
        statuses.give(context, cast.actor, who, effect.status or "", effect.stacks, effect.rounds, amount)

    def estimate(self, view: PublicView, into: Estimate, hero: HeroFighter, effect: Effect, who: Fighter) -> None:
        super().estimate(view, into, hero, effect, who)
        grants = view.pack.statuses[effect.status or ""].grants
        if grants == "taunt":
            into.taunts = True
            into.shields += [ally for ally in view.allies(hero) if ally is not hero]
        elif grants == "cover" and who is not hero:
            into.shields.append(who)

    def harm(self, prices: Valuation, effect: Effect, enemy: EnemyFighter, who: Fighter) -> float:
        ticks = amount_of(prices.view, effect, enemy, who) * (prices.hp_worth if effect.to in AT_FOES else 1)
        return max(ticks, prices.unit * 0.6) * effect.stacks * min(effect.rounds or _LONG, prices.rounds_left)

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        name = effect.status or ""
        status = prices.view.pack.statuses[name]
        if status.ticks == "fuse":
            return self._fuse_worth(prices, estimate, effect, who)
        active = who.statuses.get(name)
        rounds = min(effect.rounds or _ALL_BATTLE, prices.rounds_left)
        if active and active.stacks >= status.max_stacks:
            rounds = max(0, rounds - (active.rounds or _ALL_BATTLE))
        stacks = min(effect.stacks, status.max_stacks)
        worth = status.worth / FULL * prices.unit * stacks * rounds
        if status.ticks:
            ticked = amount_of(prices.view, effect, prices.hero, who, round(estimate.total)) * stacks * rounds
            if status.ticks == "heal":
                ticked = min(ticked, who.stats.hp - who.hp) * prices.hp_worth
            worth += ticked
        if status.grants in STUNS and not statuses.resists(prices.view, who, name):
            worth += prices.put_off(who) if status.grants == "delayed" else prices.silenced(who)
        elif status.grants == "invulnerable":
            worth += prices.spared(who, prices.blows_at(who))
        is_foe = who.side != prices.hero.side
        return worth if status.harmful == is_foe else -worth

    def _fuse_worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        """It is wasted on one that falls first."""
        if effect.status in who.statuses:
            return 0
        blast = amount_of(prices.view, effect, prices.hero, who, round(estimate.total))
        life_then = who.hp + who.armour - estimate.damage.get(who.index, 0)
        has_time = len(prices.foes) > 1 or prices.rounds_left > effect.rounds
        return min(blast, life_then) * prices.weight(who) * (_LATER if has_time else _LATER / 3)

    def is_redundant(self, view: PublicView, effect: Effect, enemy: EnemyFighter, target: Fighter) -> bool:
        name = effect.status or ""
        most = view.pack.statuses[name].max_stacks
        return all(fighter_gauge(view, who, name) >= most for who in recipients(view, effect.to, enemy, target))


class Shift(Meaning):
    """Gives one of some statuses at random, in place of the others."""

    name = "shift"

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        statuses.clear(context, who, effect.among, quietly=True)
        form = context.dice(who, Purpose.MIND, detail=1).choice(effect.among)
        statuses.give(context, cast.actor, who, form, effect.stacks, effect.rounds)

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        return 0


class Clear(Meaning):
    """Ends one status."""

    name = "clear"

    def changes_anything(self, effect: Effect, who: Fighter) -> bool:
        return effect.status in who.statuses

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        statuses.clear(context, who, [effect.status or ""])

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        return 0


class Cleanse(Meaning):
    """Ends the harmful statuses that tick or would wear off. Lasting ones hold an enemy's nature and boons."""

    name = "cleanse"
    ends_harmful = True

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        ended = []
        for name, active in who.statuses.items():
            status = context.pack.statuses[name]
            if status.harmful == self.ends_harmful and (active.rounds or status.ticks):
                ended.append(name)
        statuses.clear(context, who, ended)

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        worths = []
        for name, active in who.statuses.items():
            status = prices.view.pack.statuses[name]
            if status.harmful == self.ends_harmful:
                ticks = statuses.left_to_tick(active) * prices.hp_worth
                worths.append(ticks + status.worth / FULL * prices.unit * active.rounds)
        return sum(worths)


class Dispel(Cleanse):
    """Ends the helpful statuses that tick or would wear off."""

    name = "dispel"
    ends_harmful = False
