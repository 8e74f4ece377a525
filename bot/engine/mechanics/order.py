"""Who acts first."""

from typing import Final

from bot.catalog.schema.language import Action
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter
from bot.engine.model.free_actions import Crash

_DEFENCE: Final = 0
_CRASH: Final = 1
_OTHER: Final = 2


def wave_of(fighter: Fighter, action: Action | None = None) -> int:
    """The lower acts first: defences of both sides, then Crashes, then the rest. Each wave goes by the round's order.

    `action` is a hero's. An enemy's is its intent.
    """
    if type(fighter) is EnemyFighter:
        return _DEFENCE if fighter.intent and fighter.intent.defends else _OTHER
    if type(action) is Crash:
        return _CRASH
    return _DEFENCE if action and action.kind == "defence" else _OTHER


def acts_before(view: PublicView, hero: Fighter, action: Action, foe: Fighter) -> bool:
    """Whether a hero's action would come before a foe's. One that has only just arrived has none."""
    order = view.field.order
    if foe.index not in order:
        return True
    lead = wave_of(foe) - wave_of(hero, action)
    return lead > 0 if lead else order.index(hero.index) < order.index(foe.index)
