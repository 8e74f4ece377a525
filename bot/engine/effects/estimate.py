"""A quick reckoning of what a hero's action would do, from what the board shows."""

from dataclasses import dataclass, field

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.numbers import FULL
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter

Strikes = dict[tuple[int, int, str], list[tuple[int, float]]]
"""What a strike of 100% deals to each enemy: by its target, the defence that it ignores, and its school.

The estimates of one hero in one round share this, since its skills are mostly the same strike in other sizes.
"""


@dataclass(slots=True)
class Estimate:
    """Each effect of an action adds its part."""

    damage: dict[int, float] = field(default_factory=dict)
    """By enemy, with the drum and any announced Guard counted."""
    total: float = 0
    """The damage to all enemies."""
    chance: float = 1
    multiplier: int = 1
    potency: float = 1
    """What the hero's rules multiply this action's damage by."""
    honing: float = 1
    """What its healing and armour are multiplied by."""
    school: str = ""
    luck: float = 1
    """The round's roll and crit, which `potency` includes."""
    healing: dict[int, int] = field(default_factory=dict)
    """By ally, as is the next."""
    guards: dict[int, int] = field(default_factory=dict)
    armour: int = 0
    beats: int = 0
    """Those that it adds to the hero's own drum, beside that of a hit."""
    taunts: bool = False
    shields: list[Fighter] = field(default_factory=list)
    """The allies whose blows it draws."""
    others: list[tuple[Effect, Fighter]] = field(default_factory=list)
    """The effects that deal no damage, each with whom it reaches."""
    strikes: Strikes = field(default_factory=dict)

    def add_damage(self, foe: int, amount: float) -> None:
        """Count damage to the enemy at an index."""
        self.damage[foe] = self.damage.get(foe, 0) + amount
        self.total += amount


def _left_after(view: PublicView, effect: Effect) -> float:
    if effect.do == "guard":
        return 1 - effect.power / FULL
    if effect.do == "status" and effect.status:
        status = view.pack.statuses[effect.status]
        return 0 if status.grants == "invulnerable" else max(0, 1 + status.mods.taken / FULL)
    return 1


def let_through(view: PublicView, foe: Fighter) -> float:
    """The share of a blow that would reach a foe this round."""
    if "invulnerable" in foe.traits.grants:
        return 0
    if type(foe) is EnemyFighter and foe.intent and foe.intent.defends and not foe.traits.stun:
        effects = view.intended(foe, foe.intent).effects
        share = 1.0
        for effect in effects:
            if effect.to in ("self", "allies"):
                share *= _left_after(view, effect)
        return share
    return 1
