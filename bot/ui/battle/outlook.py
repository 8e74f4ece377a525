"""What a hero's action would do, in a few signs."""

from bot.engine.combat.forecast import Forecast, forecast
from bot.engine.effects.registry import MEANINGS
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.context import BattleContext
from bot.engine.model import events
from bot.engine.model.inputs import Input
from bot.ui.markup import dotted, spaced
from bot.ui.translator import Translator

_SHOWN_AS_RISKY = 0.9


def span(tr: Translator, first: int, second: int) -> str:
    """One figure, or a range if the two differ."""
    low, high = sorted((first, second))
    return tr.number(low) if low == high else f"{tr.number(low)}–{tr.number(high)}"


def _damage(tr: Translator, seen: Forecast, target: int) -> str:
    """The target's share, a skull if that fells it, then what all others take."""
    on_target = [turn.damage.get(target, 0) for turn in (seen.worst, seen.best)]
    on_others = [sum(turn.damage.values()) - turn.damage.get(target, 0) for turn in (seen.worst, seen.best)]
    text = span(tr, *on_target)
    if seen.kills:
        text += "💀"
    if any(on_others):
        text += f"+{span(tr, *on_others)}"
    chance = min(seen.worst.chance, seen.best.chance)
    return f"{text} ({tr.formats.share(chance)})" if chance < _SHOWN_AS_RISKY else text


def brief_event(tr: Translator, event: events.Event, actor: int, briefly: bool) -> str:
    """The words for something that an action does beside its figures. Empty for what the figures already say."""
    match event:
        case events.StatusGiven():
            path = f"statuses.{event.status}"
            return tr.part(path).icon if briefly else tr.titled(path)
        case events.Guarded():
            return tr("brief.guard", share=tr.percent(event.rate))
        case events.Drew():
            return tr("brief.draw", cards=event.count)
        case events.MpChanged():
            return tr("brief.mp", count=tr.formats.signed(event.change))
        case events.BeatsAdded():
            return tr("brief.beats", count=tr.formats.signed(event.count))
        case events.DrumDropped():
            return "🔇" if briefly else tr("brief.hush")
        case events.Cleared():
            return tr("log.own.cleared", what=tr.pack.statuses[event.status].icon)
        case events.Hurt() if event.who == actor:
            return tr("brief.hurt", amount=event.amount)
        case events.Revived():
            return tr("brief.revive")
        case events.Shattered():
            return tr("brief.shatter")
        case events.Stolen():
            return tr("brief.steal")
    return ""


def _side_effects(tr: Translator, seen: Forecast, seat: int, briefly: bool) -> list[str]:
    """What happens only with some luck has a question mark."""
    worst = dict.fromkeys(brief_event(tr, event, seat, briefly) for event in seen.worst.own_events)
    best = dict.fromkeys(brief_event(tr, event, seat, briefly) for event in seen.best.own_events)
    return [words if words in worst and words in best else f"{words}?" for words in best | worst if words]


def outlook(tr: Translator, context: BattleContext, choice: Input, target: int, briefly: bool = False) -> str:
    """All that a choice would do this round. Briefly, statuses are only icons."""
    seen = forecast(context, choice, target)
    action = action_of(context.pack, choice)
    parts = []
    if action.hurts or seen.best.damage:
        parts.append(_damage(tr, seen, target))
    if seen.worst.healing or seen.best.healing or any(MEANINGS[effect.do].saves_life for effect in action.effects):
        parts.append(tr("brief.heal", amount=span(tr, seen.worst.healing, seen.best.healing)))
    if seen.worst.armour or seen.best.armour:
        parts.append(tr("brief.armour", amount=span(tr, seen.worst.armour, seen.best.armour)))
    parts += _side_effects(tr, seen, choice.seat, briefly)
    return spaced(*parts) if briefly else dotted(*parts)
