"""How dangerous an enemy's announced move is."""

from typing import Final

from bot.engine.mechanics.formulas import attack_of, mitigated
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter

_HEAVY: Final = 0.25
"""Of a hero's full HP, as is the next."""
_NOTICEABLE: Final = 0.06
_UNUSUAL: Final = 2.2
"""Times the enemy's plain blow."""


def _is_heavy_for(view: PublicView, enemy: EnemyFighter, hero: Fighter) -> bool:
    if enemy.intent is None:
        return False
    amount = sum(blow.rolled for blow in enemy.intent.blows if blow.target == hero.index)
    if not amount:
        return False
    if view.moves(enemy)[enemy.intent.move].warn:
        return True
    unusual = max(_UNUSUAL * mitigated(view, enemy, hero, attack_of(view, enemy)), _NOTICEABLE * hero.stats.hp)
    return amount >= min(_HEAVY * hero.stats.hp, hero.hp + hero.armour, unusual)


def is_heavy(view: PublicView, enemy: EnemyFighter) -> bool:
    """Whether a blow was warned of, would fell a hero, take much of its HP, or is far above this enemy's usual."""
    return any(_is_heavy_for(view, enemy, hero) for hero in view.field.heroes)


def faces_heavy_blow(view: PublicView, hero: Fighter) -> bool:
    """Whether an enemy that can act has announced a heavy blow at this hero."""
    able = [enemy for enemy in view.field.enemies if not enemy.out and not enemy.traits.stun]
    return any(_is_heavy_for(view, enemy, hero) for enemy in able)
