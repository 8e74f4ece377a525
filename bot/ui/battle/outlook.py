"""What an action would do, in a few signs."""

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.language import Action
from bot.engine.effects.runner import estimate_action
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import Fighter, HeroFighter
from bot.ui.markup import dotted, spaced
from bot.ui.translator import Translator

_SHOWN_AS_RISKY = 0.9


def brief_effect(tr: Translator, effect: Effect, amount: int = 0) -> str:
    """An effect that is no blow."""
    if effect.do == "status":
        return tr.titled(f"statuses.{effect.status}")
    count = tr.formats.signed(effect.count)
    return tr(f"brief.{effect.do}", amount=amount, share=tr.percent(effect.power), count=count, cards=effect.count)


def outlook(
    tr: Translator, view: PublicView, hero: HeroFighter, action: Action, target: Fighter, briefly: bool = False
) -> str:
    """What a hero's action would do now. Briefly, only its chief figure."""
    estimate = estimate_action(view, hero, action, target)
    parts = []
    if estimate.damage:
        risk = f"({tr.formats.share(estimate.chance)})" if estimate.chance < _SHOWN_AS_RISKY else ""
        parts.append(spaced(tr.number(round(estimate.total)), risk))
    if estimate.healing:
        parts.append(tr("brief.heal", amount=estimate.healing))
    if estimate.armour:
        parts.append(tr("brief.armour", amount=estimate.armour))
    if briefly:
        return "".join(parts[:1])
    parts += [
        brief_effect(tr, effect) for effect, _ in estimate.others if effect.do not in ("heal", "armour", "revive")
    ]
    return dotted(*dict.fromkeys(parts))
