"""A quick reckoning of what a hero's action would do, from what the board shows."""

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.numbers import FULL
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter

Strikes = dict[tuple[int, int, str], list[tuple[int, float]]]
"""What a strike of 100% deals to each enemy: by its target, the defence that it ignores, and its school.

The estimates of one hero in one round share this, since its skills are mostly the same strike in other sizes.
"""


class Estimate:
    """Each effect of an action adds its part."""

    def __init__(self, strikes: Strikes) -> None:
        self.strikes = strikes
        self.damage: dict[int, float] = {}
        """By enemy, with the drum and any announced Guard counted."""
        self.total = 0.0
        """The damage to all enemies."""
        self.chance = 1.0
        self.multiplier = 1
        self.potency = 1.0
        """What the hero's rules multiply this action's damage by."""
        self.honing = 1.0
        """What its healing and armour are multiplied by."""
        self.school = ""
        self.luck = 1.0
        """The round's roll and crit, which `potency` includes."""
        self.healing: dict[int, int] = {}
        """By ally, as is the next."""
        self.guards: dict[int, int] = {}
        self.armour = 0
        self.beats = 0
        """Those that it adds to the hero's own drum, beside that of a hit."""
        self.taunts = False
        self.shields: list[Fighter] = []
        """The allies whose blows it draws."""
        self.others: list[tuple[Effect, Fighter]] = []
        """The effects that deal no damage, each with whom it reaches."""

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
