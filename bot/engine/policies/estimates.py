"""A policy's quick reckoning of an action. Each effect adds its own part, and no round is played."""

from collections.abc import Iterable

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.heroes import Skill
from bot.catalog.schema.language import Action
from bot.catalog.schema.numbers import FULL
from bot.engine.effects.estimate import Estimate, Strikes
from bot.engine.effects.registry import MEANINGS
from bot.engine.mechanics import drum
from bot.engine.mechanics.actions import honing_of, moment_of, potency_of, school_of
from bot.engine.mechanics.formulas import crit_factor, odds_of
from bot.engine.mechanics.gauges import applies_to, holds
from bot.engine.mechanics.targeting import recipients
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import Fighter, HeroFighter
from bot.engine.model.free_actions import Crash
from bot.engine.model.traits import Hook


def _estimate_effects(
    view: PublicView, estimate: Estimate, hero: HeroFighter, effects: tuple[Effect, ...], target: Fighter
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
    estimate.potency = 1.0
    for key, _, trigger, _ in hooks:
        is_due = (hero.occasions.get(key, 0) + 1) % trigger.every == 0 and key not in hero.spent
        if is_due and trigger.chance == FULL and holds(view, trigger.when, hero, target):
            _estimate_effects(view, estimate, hero, trigger.effects, target)
    estimate.multiplier = multiplier


def multiplier_against(view: PublicView, hero: HeroFighter, target: Fighter, beats_spent: int = 0) -> int:
    """What the drum would multiply a strike at this target by."""
    count = 0 if drum.is_switch(view, hero, target.index) else hero.drum
    return drum.multiplier_at(view.rules.drum, count - beats_spent + 1)


def estimate_action(view: PublicView, hero: HeroFighter, action: Action, target: Fighter, strikes: Strikes) -> Estimate:
    """What a hero's action would do now, reckoned effect by effect."""
    estimate = Estimate(strikes)
    if hero.honed:
        estimate.honing = honing_of(view.pack, hero, action)
    if action.hurts:
        estimate.school = school_of(view.pack, hero, action)
        estimate.luck = hero.roll * crit_factor(view, hero, action, hero.crit_roll)
        estimate.potency = potency_of(hero, action) * estimate.honing * estimate.luck
        if type(action) is not Crash:
            estimate.multiplier = multiplier_against(view, hero, target, action.beats if type(action) is Skill else 0)
            estimate.chance = odds_of(view, hero, action, target)
    _estimate_effects(view, estimate, hero, action.effects, target)
    moment = moment_of(action)
    if moment and moment in hero.traits.hooks:
        _estimate_triggers(view, estimate, hero, hero.traits.hooks[moment], target)
    return estimate
