"""Effects on a hero's cards, MP and drum."""

from bot.catalog.schema.effects import Effect
from bot.engine.effects.base import Meaning
from bot.engine.effects.estimate import Estimate
from bot.engine.effects.valuation import CARD_PRICE, MP_PRICE, Valuation
from bot.engine.mechanics import cards, drum
from bot.engine.mechanics.context import BattleContext, Cast
from bot.engine.mechanics.view import PublicView
from bot.engine.model.events import BeatsAdded, Discarded, Drew, MpChanged, Stolen
from bot.engine.model.fighters import Fighter, HeroFighter


class Draw(Meaning):
    """Draws cards."""

    name = "draw"

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        if type(who) is not HeroFighter:
            return
        if drawn := cards.draw(context, who, effect.count):
            context.emit(Drew(who.index, drawn))

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        # Every round brings a card, so a hand that is nearly full will fill by itself.
        room = prices.view.rules.cards.hand_limit - getattr(who, "hand_size", 0) - 1
        return CARD_PRICE * prices.unit * max(0, min(effect.count, room))


class Steal(Meaning):
    """Takes cards at random, for the rest of the battle."""

    name = "steal"

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        if type(who) is not HeroFighter:
            return
        for _ in range(min(effect.count, len(context.hand(who).cards))):
            context.emit(Stolen(who.index, cast.actor.index, cards.take_any(context, who)))

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        return CARD_PRICE * prices.unit * effect.count


class Discard(Meaning):
    """Moves cards at random from a hand to its spent pile."""

    name = "discard"

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        if type(who) is not HeroFighter or not who.hand_size:
            return
        hand = context.hand(who)
        count = min(effect.count, len(hand.cards))
        for _ in range(count):
            hand.spent.append(cards.take_any(context, who))
        context.emit(Discarded(who.index, cast.actor.index, count))

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        lost = CARD_PRICE * prices.unit * min(effect.count, getattr(who, "hand_size", 0))
        return -lost if who.side == prices.hero.side else lost


class ChangeMp(Meaning):
    """Gives MP, or drains it."""

    name = "mp"

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        after = max(0, min(who.mp + effect.count, who.stats.mp))
        if after != who.mp:
            context.emit(MpChanged(who.index, cast.actor.index, after - who.mp))
            who.mp = after

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        is_drain = effect.count <= 0
        if is_drain and who.side == prices.hero.side:
            return -2 * MP_PRICE * prices.unit * min(-effect.count, who.mp)
        points = 1 if is_drain else min(effect.count, who.stats.mp - who.mp)
        return 2 * MP_PRICE * prices.unit * points


class AddBeats(Meaning):
    """Adds to the drum."""

    name = "beats"

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        if type(who) is HeroFighter and effect.count > 0:
            context.emit(BeatsAdded(who.index, cast.actor.index, effect.count))
            drum.add_beats(context, who, effect.count)

    def estimate(self, view: PublicView, into: Estimate, hero: HeroFighter, effect: Effect, who: Fighter) -> None:
        super().estimate(view, into, hero, effect, who)
        if who is hero:
            into.beats += effect.count

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        missing = prices.view.rules.drum.beats - 1 - getattr(who, "drum", 0)
        return prices.beat_worth * max(0, min(effect.count, missing))


class Hush(Meaning):
    """Drops the drum. A Guard or a steady drum keeps it, but nothing saves a hero who spends its own."""

    name = "hush"
    drops_drum = True

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        if type(who) is not HeroFighter:
            return
        if who is cast.actor:
            drum.drop(context, who, "spent")
        elif not (who.guard or "steady_drum" in who.traits.grants):
            drum.drop(context, who, "hushed")

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        if who is prices.hero:
            return -prices.drum_worth
        return prices.unit * min(getattr(who, "drum", 0), 4)
