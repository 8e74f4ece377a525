"""What a hero's action would do, in a few signs."""

from bot.engine.combat.forecast import Forecast, forecast
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.context import BattleContext
from bot.engine.model import events
from bot.engine.model.inputs import Input
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.markup import dotted, spaced
from bot.ui.translator import Translator


def _damage(tr: Translator, seen: Forecast, target: int) -> str:
    text = tr.formats.short(max(0, -seen.result.changes[target].hp))
    if target in seen.result.fallen:
        text += "💀"
    if seen.result.broken:
        text += "🔨"
    return f"{text} ({tr.formats.share(seen.odds)})🎲" if seen.if_missed else text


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
        case events.DrumDropped() if event.cause == "switched":
            return "🔇" if briefly else tr("brief.switch")
        case events.DrumDropped():
            return "🔇" if briefly else tr("brief.hush")
        case events.Cleared() if not briefly:
            return tr("log.own.cleared", what=tr.pack.statuses[event.status].icon)
        case events.Hurt() if event.who == actor:
            return tr("brief.hurt", amount=event.amount)
        case events.Revived():
            return tr("brief.revive")
        case events.Shattered():
            return tr("brief.shatter")
        case events.Discarded():
            return tr("brief.discard", cards=event.count)
        case events.Stolen():
            return tr("brief.steal")
    return ""


def outlook(names: FighterNames, context: BattleContext, choice: Input, target: int, briefly: bool = False) -> str:
    """What a choice would do this round. Briefly, statuses are only icons."""
    tr = names.tr
    seen = forecast(context, choice, target)
    parts = [_damage(tr, seen, target)] if action_of(context.pack, choice).hurts else []
    parts += [f"✨**{tr.name(f'combos.{combo}')}**" for combo in seen.result.combos]
    own = [event for event in seen.result.events if isinstance(event, events.CausedEvent) and event.by == choice.seat]
    if healing := sum(event.amount for event in own if isinstance(event, events.Healed)):
        parts.append(tr("brief.heal", amount=tr.formats.short(healing)))
    if armour := sum(event.amount for event in own if isinstance(event, events.Armoured)):
        parts.append(tr("brief.armour", amount=tr.formats.short(armour)))
    parts += dict.fromkeys(brief_event(tr, event, choice.seat, briefly) for event in own)
    return spaced(*parts) if briefly else dotted(*parts)
