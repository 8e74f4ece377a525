"""What a hero's action would do, in a few signs."""

from bot.engine.combat.forecast import Forecast, forecast
from bot.engine.effects.registry import MEANINGS
from bot.engine.mechanics import drum
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.context import BattleContext
from bot.engine.model import events
from bot.engine.model.inputs import Input
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.markup import dotted, spaced
from bot.ui.translator import Translator

_SHOWN_AS_RISKY = 0.9
_HELP = (events.Healed, events.Revived, events.Armoured, events.Guarded, events.StatusGiven, events.BeatsAdded)


def span(tr: Translator, first: int, second: int) -> str:
    """One figure, or a range if the two differ."""
    low, high = sorted((first, second))
    return "–".join(dict.fromkeys(map(tr.formats.short, (low, high))))


def _damage(tr: Translator, seen: Forecast, target: int) -> str:
    """The target's share, a skull if that fells it, then what all others take."""
    on_target = [turn.damage.get(target, 0) for turn in (seen.worst, seen.best)]
    on_others = [sum(turn.damage.values()) - turn.damage.get(target, 0) for turn in (seen.worst, seen.best)]
    text = span(tr, *on_target)
    if seen.kills:
        text += "💀"
    elif target in seen.breaks:
        text += "🔨"
    if any(on_others) and not any(on_target):
        text = tr("brief.to_others", amount=span(tr, *on_others))
    elif any(on_others):
        text += f"+{span(tr, *on_others)}"
    if seen.breaks - {target}:
        text += "🔨"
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


def _side_effects(tr: Translator, seen: Forecast, seat: int, briefly: bool) -> list[str]:
    """What happens only with some luck has a question mark."""
    worst = dict.fromkeys(brief_event(tr, event, seat, briefly) for event in seen.worst.own_events)
    best = dict.fromkeys(brief_event(tr, event, seat, briefly) for event in seen.best.own_events)
    return [words if words in worst and words in best else f"{words}?" for words in best | worst if words]


def _allies_helped(seen: Forecast, context: BattleContext, seat: int) -> list[int]:
    happened = [event for event in seen.worst.own_events if isinstance(event, _HELP)]
    side = context.fighters[seat].side
    return list(
        dict.fromkeys(one.who for one in happened if one.who != seat and context.fighters[one.who].side == side)
    )


def outlook(names: FighterNames, context: BattleContext, choice: Input, target: int, briefly: bool = False) -> str:
    """All that a choice would do this round, and for which ally. Briefly, statuses are only icons."""
    tr = names.tr
    seen = forecast(context, choice, target)
    action = action_of(context.pack, choice)
    parts = []
    if action.hurts or seen.best.damage:
        parts.append(_damage(tr, seen, target))
    if context.rules.drum.plain_miss_holds and drum.is_gamble(context.field.heroes[choice.seat], action):
        parts[-1] += "" if choice.verb == "crash" else "🎲"
    if combo := seen.best.combo:
        parts.append(f"✨**{tr.name(f'combos.{combo}')}**")
    if seen.worst.healing or seen.best.healing or any(MEANINGS[effect.do].saves_life for effect in action.effects):
        parts.append(tr("brief.heal", amount=span(tr, seen.worst.healing, seen.best.healing)))
    if seen.worst.armour or seen.best.armour:
        parts.append(tr("brief.armour", amount=span(tr, seen.worst.armour, seen.best.armour)))
    parts += _side_effects(tr, seen, choice.seat, briefly)
    if helped := _allies_helped(seen, context, choice.seat):
        parts.append(f"→ {names[helped[0]] if len(helped) == 1 else tr('board.all')}")
    return spaced(*parts) if briefly else dotted(*parts)
