"""Who acts first."""

from bot.catalog.schema.language import Action
from bot.engine.mechanics.actions import Crash
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter

_DEFENCE, _CRASH, _OTHER = range(3)


def turn_of(view: PublicView, fighter: Fighter, action: Action | None = None) -> tuple[int, int]:
    """The lower acts first: defences of both sides, then Crashes, then the rest, each by the round's pace.

    `action` is a hero's. An enemy's is its intent.
    """
    pace = view.field.order.index(fighter.index)
    if type(fighter) is EnemyFighter:
        return _DEFENCE if fighter.intent and fighter.intent.defends else _OTHER, pace
    if type(action) is Crash:
        return _CRASH, pace
    return _DEFENCE if action and action.kind == "defence" else _OTHER, pace


def acts_before(view: PublicView, hero: Fighter, action: Action, foe: Fighter) -> bool:
    """Whether a hero's action would come before a foe's. One that has only just arrived has none."""
    return foe.index not in view.field.order or turn_of(view, hero, action) < turn_of(view, foe)
