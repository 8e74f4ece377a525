"""All that an effect of the content language means."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from bot.catalog.schema.effects import Effect
from bot.engine.effects.estimate import Estimate
from bot.engine.effects.valuation import Valuation
from bot.engine.luck import Purpose
from bot.engine.mechanics.context import BattleContext, Cast
from bot.engine.mechanics.formulas import amount_of
from bot.engine.mechanics.targeting import recipients
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter


class Meaning:
    """One subclass for each effect. `who` is always the one fighter that the effect has reached.

    Its words are the line `effect.NAME`, for the codex. A board words the events that it leads to.
    """

    name: ClassVar[str]
    """As authors write it after `do:`."""
    worded_as: ClassVar[str] = ""
    """Another effect whose lines it shares."""
    saves_life: ClassVar[bool] = False
    """Whether an enemy saves a move with this effect for when its side is hurt."""

    drops_drum: ClassVar[bool] = False
    hinders: ClassVar[bool] = False
    """Whether it acts on a foe's move of this round."""

    def reaches(self, context: BattleContext, cast: Cast, effect: Effect, occasion: int) -> Sequence[Fighter]:
        """Those whom it is applied to."""
        dice = context.dice(cast.actor, Purpose.CHANCE, occasion) if effect.to == "random_foe" else None
        return recipients(context, effect.to, cast.actor, cast.target, dice)

    @abstractmethod
    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        """Do it."""
        raise NotImplementedError

    @abstractmethod
    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        """What it is worth to a hero's policy, beside any damage that `estimate` has counted."""
        raise NotImplementedError

    def estimate(self, view: PublicView, into: Estimate, hero: HeroFighter, effect: Effect, who: Fighter) -> None:
        """Add what it would do to the estimate of a hero's action."""
        if self.changes_anything(effect, who):
            into.others.append((effect, who))

    def harm(self, prices: Valuation, effect: Effect, enemy: EnemyFighter, who: Fighter) -> float:
        """What a hero's policy stands to lose by it, when it is in an enemy's move."""
        return max(amount_of(prices.view, effect, enemy, who), prices.unit)

    def points(self, view: PublicView, effect: Effect, actor: Fighter, who: Fighter, last_hit: int = 0) -> int:
        """The HP or armour that it gives, if it gives any."""
        return 0

    def changes_anything(self, effect: Effect, who: Fighter) -> bool:
        """Whether it is worth a policy's notice."""
        return True

    def is_redundant(self, view: PublicView, effect: Effect, enemy: EnemyFighter, target: Fighter) -> bool:
        """Whether an enemy would gain nothing by it now."""
        return False
