"""The effect that brings more enemies."""

from collections.abc import Sequence

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.enemies import MAX_ENEMIES
from bot.engine.effects.base import Meaning
from bot.engine.effects.estimate import Estimate
from bot.engine.effects.valuation import Valuation
from bot.engine.mechanics.context import BattleContext, Cast
from bot.engine.mechanics.spawning import spawn_enemy
from bot.engine.mechanics.view import PublicView
from bot.engine.model.events import Summoned
from bot.engine.model.fighters import EnemyFighter, Fighter


class Summon(Meaning):
    """Adds enemies while the row has room. Only an enemy can."""

    name = "summon"

    def reaches(self, context: BattleContext, cast: Cast, effect: Effect, occasion: int) -> Sequence[Fighter]:
        """An enemy can call others as it falls."""
        return [cast.actor] if effect.to == "self" else super().reaches(context, cast, effect, occasion)

    def apply(self, context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
        if type(cast.actor) is not EnemyFighter:
            return
        room = MAX_ENEMIES - len(context.allies(cast.actor))
        for _ in range(min(room, max(1, effect.count))):
            minion = spawn_enemy(context.pack, context.field, effect.enemy or "")
            minion.summoned = True
            context.fighters.append(minion)
            context.recount()
            context.emit(Summoned(minion.index, cast.actor.index))

    def worth(self, prices: Valuation, estimate: Estimate, effect: Effect, who: Fighter) -> float:
        return 0

    def harm(self, prices: Valuation, effect: Effect, enemy: EnemyFighter, who: Fighter) -> float:
        return prices.party_pace * 2

    def is_redundant(self, view: PublicView, effect: Effect, enemy: EnemyFighter, target: Fighter) -> bool:
        return len(view.allies(enemy)) >= MAX_ENEMIES
