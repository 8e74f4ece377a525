"""What cost a party most in the battle that it lost."""

from bot.engine.combat.postmortem import Cost
from bot.game.activity import Activity
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.translator import Translator


def _cost_text(names: FighterNames, cost: Cost) -> str:
    tr = names.tr
    what = ""
    if cost.cause == "over_time":
        what = tr.titled(cost.ref)
    elif cost.ref:
        what = names.move(cost.source, cost.ref)
    elif cost.source >= 0:
        what = names[cost.source]
    missing = tr.formats.share(cost.weight / cost.times)
    return tr(f"cost.{cost.cause}", what=what, count=cost.times, amount=cost.damage, share=missing)


def defeat_lines(tr: Translator, activity: Activity) -> list[str]:
    """One or two lines, or none for a party that won or walked away."""
    run = activity.run
    if not (run.battle and run.seats and run.battle.field.enemies):
        return []
    names = FighterNames(tr, run.battle.field, activity.state.names)
    return [f"🔎 {_cost_text(names, cost)}" for cost in activity.state.costs]
