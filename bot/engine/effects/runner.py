"""Runs the effects of an action or a trigger, in order."""

from typing import Final

from bot.catalog.schema.effects import BLOWS, Effect
from bot.catalog.schema.numbers import FULL
from bot.engine.effects.registry import MEANINGS
from bot.engine.luck import Purpose
from bot.engine.mechanics import damage
from bot.engine.mechanics.context import BattleContext, Cast, PendingTrigger
from bot.engine.mechanics.gauges import applies_to, holds
from bot.engine.mechanics.targeting import next_standing
from bot.engine.model.events import Missed, Prevented, Shared, TargetGone, Triggered
from bot.engine.model.fighters import Blow, Fighter, HeroFighter

_OCCASIONS_OF_AN_EFFECT: Final = 256
"""One to find whom it reaches, and one for each fighter."""


def _deliver_shared(context: BattleContext, cast: Cast, blow: Blow, guards: list[Fighter]) -> None:
    context.emit(Shared(blow.target, blow.source, len(guards)))
    for guard in guards:
        damage.deal(context, cast, cast.actor, guard, blow.amount / len(guards))


def _deliver_announced(context: BattleContext, cast: Cast, effect: Effect, blow: Blow) -> None:
    """An enemy's blows are the ones that it announced, and are not worked out again."""
    source = context.fighters[blow.source]
    target = context.fighters[blow.target]
    if source is not cast.actor and (source.out or source.traits.stun):
        context.emit(Prevented(source.index, source.traits.stun or "dead", echoing=cast.actor.index))
    elif effect.shared and (guards := [foe for foe in context.foes(source) if foe.guard]):
        _deliver_shared(context, cast, blow, guards)
    elif target.out:
        context.emit(TargetGone(target.index, source.index))
    elif damage.lands(context, cast, target):
        damage.deal(context, cast, source, target, blow.amount, effect.hits)
    else:
        context.emit(Missed(target.index, source.index))
        if target.guard and type(target) is HeroFighter:
            # The Guard was right, so the enemy's miss must not cost the drum.
            target.beat = True


def _comes_off(context: BattleContext, fighter: Fighter, chance: int, occasion: int) -> bool:
    return chance >= FULL or context.dice(fighter, Purpose.CHANCE, occasion).under(chance)


def _run_effect(context: BattleContext, cast: Cast, effect: Effect, occasion: int) -> None:
    actor = cast.actor
    is_blow = effect.do in BLOWS
    if is_blow and cast.target.out and cast.target.side != actor.side:
        cast.target = next_standing(context, actor, cast.target.index)
    meaning = MEANINGS[effect.do]
    for who in meaning.reaches(context, cast, effect, occasion):
        is_foe = who.side != actor.side
        if is_foe and who.out:
            continue
        if effect.when and not applies_to(context, effect, actor, cast.target, who):
            continue
        if is_foe and not damage.lands(context, cast, who):
            if is_blow:
                context.emit(Missed(who.index, actor.index))
        elif effect.chance >= FULL or _comes_off(context, actor, effect.chance, occasion + 1 + who.index):
            meaning.apply(context, cast, effect, who)


def run_effects(context: BattleContext, cast: Cast, effects: tuple[Effect, ...]) -> None:
    """Apply each effect to all that it reaches. The triggers that they set off are only queued."""
    for index, effect in enumerate(effects):
        if cast.blows is not None and effect.do in BLOWS:
            for blow in cast.blows:
                if blow.effect == index:
                    _deliver_announced(context, cast, effect, blow)
        else:
            _run_effect(context, cast, effect, cast.occasion + (index + 1) * _OCCASIONS_OF_AN_EFFECT)


def _fires(context: BattleContext, pending: PendingTrigger) -> bool:
    trigger = pending.hook.trigger
    if pending.owner.out and trigger.at != "death":
        return False
    if trigger.once and pending.hook.key in pending.owner.spent:
        return False
    if trigger.special and context.field.gentle:
        return False
    if trigger.when and not holds(context, trigger.when, pending.owner, pending.other):
        return False
    if trigger.every > 1:
        occasions = pending.owner.occasions
        occasions[pending.hook.key] = occasions.get(pending.hook.key, 0) + 1
        if occasions[pending.hook.key] % trigger.every:
            return False
    return _comes_off(context, pending.owner, trigger.chance, pending.occasion)


def run_triggers(context: BattleContext) -> None:
    """Run queued triggers, first in first out. Those that they set off join the back of the queue."""
    while context.pending:
        pending = context.pending.pop(0)
        if not _fires(context, pending):
            continue
        hook = pending.hook
        if hook.trigger.once:
            pending.owner.spent.append(hook.key)
        context.depth = pending.depth
        announcement = Triggered(pending.owner.index, hook.name)
        context.emit(announcement)
        cast = Cast(pending.owner, pending.other, last_hit=pending.amount, occasion=pending.occasion)
        run_effects(context, cast, hook.trigger.effects)
        changed_nothing = context.events[-1] is announcement
        if changed_nothing:
            context.events.pop()
    context.depth = 0
