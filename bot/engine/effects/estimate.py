"""A quick reckoning of what a hero's action would do, from what the board shows."""

from dataclasses import dataclass, field

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.numbers import FULL
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter


@dataclass(slots=True)
class Estimate:
    """Each effect of an action adds its part."""

    damage: dict[int, float] = field(default_factory=dict)
    """By enemy, with the drum and any announced Guard counted."""
    chance: float = 1
    multiplier: int = 1
    school: str = ""
    healing: int = 0
    armour: int = 0
    others: list[tuple[Effect, Fighter]] = field(default_factory=list)
    """The effects that deal no damage, each with whom it reaches."""

    @property
    def total(self) -> float:
        """The damage to all enemies."""
        return sum(self.damage.values())

    def add_damage(self, foe: Fighter, amount: float) -> None:
        """Count damage to one enemy."""
        self.damage[foe.index] = self.damage.get(foe.index, 0) + amount


def let_through(view: PublicView, foe: Fighter) -> float:
    """The share of a blow that would reach a foe this round."""
    if "invulnerable" in foe.traits.grants:
        return 0
    if type(foe) is EnemyFighter and foe.intent and foe.intent.defends and not foe.traits.stun:
        effects = view.intended(foe, foe.intent).effects
        guards = [effect.power for effect in effects if effect.do == "guard" and effect.to != "ward"]
        return 1 - max(guards, default=0) / FULL
    return 1
