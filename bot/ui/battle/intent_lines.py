"""What an enemy has announced."""

from collections.abc import Iterator

from bot.catalog.schema.effects import AT_FOES, BLOWS, Effect
from bot.catalog.schema.language import Action
from bot.catalog.schema.numbers import FULL
from bot.engine.combat import threats
from bot.engine.combat.forecast import as_announced
from bot.engine.effects.registry import MEANINGS
from bot.engine.mechanics import breaking, order
from bot.engine.mechanics.actions import ATTACK
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.targeting import recipients
from bot.engine.mechanics.view import PublicView
from bot.engine.model.events import Hurt
from bot.engine.model.fighters import EnemyFighter, Intent
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.markup import dotted, spaced
from bot.ui.translator import Translator

KIND_ICONS = {"attack": "⚔️", "defence": "🛡️", "support": "🌀"}


def _blows(names: FighterNames, intent: Intent) -> str:
    taken: dict[int, float] = {}
    for blow in intent.blows:
        taken[blow.target] = taken.get(blow.target, 0) + blow.rolled
    return spaced(*(f"→ {names[who]} **{names.tr.formats.short(round(amount))}**" for who, amount in taken.items()))


def _aim(names: FighterNames, action: Action, intent: Intent) -> str:
    """Whom a move without blows is aimed at."""
    for effect in action.effects:
        if effect.to == "target":
            return f"→ {names[intent.target]}"
        if effect.to in AT_FOES:
            return f"→ {names.tr('board.all')}"
    return ""


def _brief_effect(tr: Translator, effect: Effect, amount: int) -> str:
    count = tr.formats.signed(effect.count)
    words = tr.titled(f"statuses.{effect.status}") if effect.do == "status" else ""
    words = words or tr(
        f"brief.{effect.do}", amount=amount, share=tr.percent(effect.power), count=count, cards=effect.count
    )
    return f"{words}?" if effect.chance < FULL else words


def _set_off(tr: Translator, context: BattleContext, enemy: EnemyFighter, effect: Effect) -> str:
    """A faster enemy may give the status first, so the figure comes from playing the round."""
    happened = as_announced(context).events
    amounts = [
        event.amount
        for event in happened
        if isinstance(event, Hurt) and event.cause == "detonate" and event.by == enemy.index
    ]
    if not amounts:
        return ""
    icon = tr.pack.statuses[effect.status or ""].icon
    return tr("board.sets_off", what=icon, amount=tr.formats.short(max(amounts)))


def _side_effects(names: FighterNames, context: BattleContext, enemy: EnemyFighter, intent: Intent) -> Iterator[str]:
    """All of a move's effects are named, since what heroes do first may give one something to act on."""
    tr = names.tr
    expected = round(sum(blow.amount for blow in intent.blows))
    for effect in context.intended(enemy, intent).effects:
        reached = recipients(context, effect.to, enemy, context.fighters[intent.target])
        if effect.do == "detonate":
            yield _set_off(tr, context, enemy, effect)
        elif effect.shared:
            yield tr("board.shared")
        elif reached and effect.to == "ward" and effect.do == "status" and intent.defends:
            yield f"{_brief_effect(tr, effect, 0)} → {names[reached[0].index]}"
        elif effect.to == "self" and effect.do == "status" and tr.pack.statuses[effect.status or ""].harmful:
            yield tr("board.on_itself", what=_brief_effect(tr, effect, 0))
        elif reached and effect.do not in BLOWS:
            yield _brief_effect(tr, effect, MEANINGS[effect.do].points(context, effect, enemy, reached[0], expected))


def _how_to_break(tr: Translator, view: PublicView, enemy: EnemyFighter, move: str) -> str:
    """Each way that breaks a move, with how far the party has got. A Crash always does."""
    if move not in enemy.breaking:
        return ""
    ways = breaking.ways_to_break(view, enemy, move)
    parts = []
    if needed := breaking.damage_to_break(view, enemy, move):
        parts.append(f"{tr.formats.short(enemy.breaking[move])}/{tr.formats.short(needed)}")
    if ways.school:
        parts.append(tr("board.school_hit", what=tr(f"school.{ways.school}")))
    if 0 < ways.heroes <= len(view.foes(enemy)):
        parts.append(tr("board.heroes_at_once", count=ways.heroes))
    return "🔨" + tr.either(parts or [tr("button.crash")])


def _last_chance(names: FighterNames, view: PublicView, enemy: EnemyFighter, move: str) -> str:
    """In the round in which a move lands, only those who act before it can break it."""
    if move not in enemy.breaking:
        return ""
    in_time = [hero.index for hero in view.foes(enemy) if order.acts_before(view, hero, ATTACK, enemy)]
    if not in_time or (enemy.intent and enemy.intent.defends):
        return "🔨" + names.tr("board.too_late" if enemy.intent and enemy.intent.defends else "button.crash")
    ways = _how_to_break(names.tr, view, enemy, move)
    if len(in_time) == len(view.foes(enemy)):
        return ways
    return names.tr("board.in_time", ways=ways, who=names.listed(in_time))


def intent_line(names: FighterNames, view: BattleContext, enemy: EnemyFighter) -> str:
    """This round's move."""
    tr = names.tr
    intent = enemy.intent
    if intent is None:
        return ""
    action = view.intended(enemy, intent)
    move = names.move(enemy.index, intent.move)
    if intent.copied:
        move = tr("board.copied", move=move, skill=tr.name(f"skills.{intent.copied}"))
    if enemy.traits.stun:
        return dotted(tr.titled(f"statuses.{enemy.traits.stun}"), f"~~{move}~~")
    extras = list(_side_effects(names, view, enemy, intent))
    extras.append(_last_chance(names, view, enemy, intent.move))
    if enemy.follow_up:
        extras.append(tr("board.then", move=names.move(enemy.index, enemy.follow_up)))
    icon = "❗" if threats.is_heavy(view, enemy) else KIND_ICONS[action.kind]
    aim = _blows(names, intent) or _aim(names, action, intent)
    return dotted(spaced(icon, move, aim), *dict.fromkeys(extras))


def warning_line(names: FighterNames, view: PublicView, enemy: EnemyFighter) -> str:
    """The moves that are rounds away, and the deck that it counters."""
    tr = names.tr
    parts = []
    for move, due in enemy.warnings.items():
        rounds = due - view.field.round
        key = "board.warning_next" if rounds <= 1 else "board.warning"
        parts.append(tr(key, move=names.move(enemy.index, move), rounds=rounds, count=rounds))
        parts.append(_how_to_break(tr, view, enemy, move))
    if enemy.counter:
        parts.append(tr("board.counter", who=names[enemy.watches], tip=tr.text(f"counters.{enemy.counter}", "tip")))
    return dotted(*parts)
