"""Runs the effects of an action or a trigger, in order."""

from collections.abc import Iterable

from bot.catalog.schema.effects import BLOWS, Effect
from bot.catalog.schema.language import Action
from bot.catalog.schema.numbers import FULL
from bot.engine.effects.estimate import Estimate, Strikes
from bot.engine.effects.registry import MEANINGS
from bot.engine.mechanics import damage, drum
from bot.engine.mechanics.actions import Crash, honing_of, moment_of, potency_of, school_of
from bot.engine.mechanics.context import BattleContext, Cast, PendingTrigger
from bot.engine.mechanics.formulas import chance_to_land
from bot.engine.mechanics.gauges import applies_to, holds
from bot.engine.mechanics.targeting import next_standing, recipients
from bot.engine.mechanics.view import PublicView
from bot.engine.model.events import Missed, Prevented, Shared, TargetGone, Triggered
from bot.engine.model.fighters import Blow, Fighter, HeroFighter
from bot.engine.model.traits import Hook


def _deliver_shared(context: BattleContext, cast: Cast, blow: Blow, guards: list[Fighter]) -> None:
    context.emit(Shared(blow.target, blow.source, len(guards)))
    for guard in guards:
        damage.deal(context, cast, cast.actor, guard, blow.amount / len(guards))


def _deliver_announced(context: BattleContext, cast: Cast, effect: Effect, blow: Blow) -> None:
    """An enemy's blows are the ones that it announced, and are not worked out again."""
    source = context.fighters[blow.source]
    target = context.fighters[blow.target]
    if source is not cast.actor and (source.hp <= 0 or source.traits.stun):
        context.emit(Prevented(source.index, source.traits.stun or "dead", echoing=cast.actor.index))
    elif effect.shared and (guards := [foe for foe in context.foes(source) if foe.guard]):
        _deliver_shared(context, cast, blow, guards)
    elif target.hp <= 0:
        context.emit(TargetGone(target.index, source.index))
    elif damage.lands(context, cast, target):
        damage.deal(context, cast, source, target, blow.amount, effect.hits)
    else:
        context.emit(Missed(target.index, source.index))
        if target.guard and type(target) is HeroFighter:
            # The Guard was right, so the enemy's miss must not cost the drum.
            target.beat = True


def _run_effect(context: BattleContext, cast: Cast, effect: Effect) -> None:
    actor = cast.actor
    dice = context.battle.hit_dice
    is_blow = effect.do in BLOWS
    if is_blow and cast.target.hp <= 0 and cast.target.side != actor.side:
        cast.target = next_standing(context, actor, cast.target.index)
    meaning = MEANINGS[effect.do]
    for who in meaning.reaches(context, cast, effect):
        is_foe = who.side != actor.side
        if is_foe and who.hp <= 0:
            continue
        if effect.when and not applies_to(context, effect, actor, cast.target, who):
            continue
        if is_foe and not damage.lands(context, cast, who):
            if is_blow:
                context.emit(Missed(who.index, actor.index))
        elif dice.chance(effect.chance):
            meaning.apply(context, cast, effect, who)


def run_effects(context: BattleContext, cast: Cast, effects: Iterable[Effect]) -> None:
    """Apply each effect to all that it reaches. The triggers that they set off are only queued."""
    for index, effect in enumerate(effects):
        if cast.blows is not None and effect.do in BLOWS:
            for blow in cast.blows:
                if blow.effect == index:
                    _deliver_announced(context, cast, effect, blow)
        else:
            _run_effect(context, cast, effect)


def _fires(context: BattleContext, pending: PendingTrigger) -> bool:
    trigger = pending.hook.trigger
    if pending.owner.hp <= 0 and trigger.at != "death":
        return False
    if trigger.once and pending.hook.key in pending.owner.uses:
        return False
    if trigger.special and context.field.gentle:
        return False
    if not holds(context, trigger.when, pending.owner, pending.other):
        return False
    if trigger.every > 1:
        key = f"{pending.hook.key}.times"
        pending.owner.uses[key] = pending.owner.uses.get(key, 0) + 1
        if pending.owner.uses[key] % trigger.every:
            return False
    return context.battle.hit_dice.chance(trigger.chance)


def run_triggers(context: BattleContext) -> None:
    """Run queued triggers, first in first out. Those that they set off join the back of the queue."""
    while context.pending:
        pending = context.pending.pop(0)
        if not _fires(context, pending):
            continue
        hook = pending.hook
        if hook.trigger.once:
            pending.owner.uses[hook.key] = 1
        context.depth = pending.depth
        announcement = Triggered(pending.owner.index, hook.name)
        context.emit(announcement)
        run_effects(context, Cast(pending.owner, pending.other, last_hit=pending.amount), hook.trigger.effects)
        changed_nothing = context.events[-1] is announcement
        if changed_nothing:
            context.events.pop()
    context.depth = 0


def _estimate_effects(
    view: PublicView, estimate: Estimate, hero: HeroFighter, effects: Iterable[Effect], target: Fighter
) -> None:
    for effect in effects:
        for who in recipients(view, effect.to, hero, target):
            if not effect.when or applies_to(view, effect, hero, target, who):
                MEANINGS[effect.do].estimate(view, estimate, hero, effect, who)


def _estimate_triggers(
    view: PublicView, estimate: Estimate, hero: HeroFighter, hooks: Iterable[Hook], target: Fighter
) -> None:
    """Only those that are sure to fire. They are never doubled."""
    multiplier = estimate.multiplier
    estimate.multiplier = 1
    estimate.potency = 1
    for key, _, trigger in hooks:
        is_due = (hero.uses.get(f"{key}.times", 0) + 1) % trigger.every == 0 and key not in hero.uses
        if is_due and trigger.chance == FULL and holds(view, trigger.when, hero, target):
            _estimate_effects(view, estimate, hero, trigger.effects, target)
    estimate.multiplier = multiplier


def estimate_action(view: PublicView, hero: HeroFighter, action: Action, target: Fighter, strikes: Strikes) -> Estimate:
    """What a hero's action would do now, reckoned effect by effect."""
    estimate = Estimate(strikes=strikes)
    if type(action) is Crash:
        estimate.school = school_of(view.pack, hero, action)
    elif action.hurts:
        count = 0 if drum.is_switch(view, hero, target.index) else hero.drum
        estimate.multiplier = drum.multiplier_at(view.rules.drum, count + 1)
        estimate.chance = chance_to_land(view, hero, target, action.hit)
        estimate.school = school_of(view.pack, hero, action)
    estimate.honing = honing_of(view.pack, hero, action)
    estimate.potency = potency_of(hero, action) * estimate.honing
    _estimate_effects(view, estimate, hero, action.effects, target)
    moment = moment_of(action)
    if moment and moment in hero.traits.hooks:
        _estimate_triggers(view, estimate, hero, hero.traits.hooks[moment], target)
    return estimate
