"""How dangerous an enemy's announced move is."""

from collections import defaultdict

from bot.engine.mechanics.formulas import attack_of, mitigated
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter

_HEAVY = 0.25
"""Of a hero's full HP, as is the next."""
_NOTICEABLE = 0.06
_UNUSUAL = 2.2
"""Times the enemy's plain blow."""


def is_heavy(view: PublicView, enemy: EnemyFighter) -> bool:
    """Whether a blow was warned of, would fell a hero, take much of its HP, or is far above this enemy's usual."""
    if enemy.intent is None or not enemy.intent.blows:
        return False
    if view.moves(enemy)[enemy.intent.move].warn:
        return True
    totals: dict[int, float] = defaultdict(float)
    for blow in enemy.intent.blows:
        totals[blow.target] += blow.amount
    for index, amount in totals.items():
        hero = view.fighters[index]
        unusual = max(_UNUSUAL * mitigated(view, enemy, hero, attack_of(view, enemy)), _NOTICEABLE * hero.stats.hp)
        if amount >= min(_HEAVY * hero.stats.hp, hero.hp + hero.armour, unusual):
            return True
    return False
