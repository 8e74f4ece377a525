"""The war drum's count."""

from bot.catalog.schema.language import Action
from bot.catalog.schema.rules import Drum
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.formulas import has_penalty
from bot.engine.mechanics.view import PublicView
from bot.engine.model.events import DrumDropped, DrumRolled
from bot.engine.model.fighters import HeroFighter


def add_beats(context: BattleContext, hero: HeroFighter, count: int) -> None:
    """Add to a hero's count. Each full set of beats sets off its `drum` triggers."""
    beats = context.rules.drum.beats
    sets_before = hero.drum // beats
    hero.drum += count
    hero.beat = True
    if hero.drum > hero.tally.drum:
        hero.tally.drum = hero.drum
    if hero.drum // beats > sets_before:
        context.emit(DrumRolled(hero.index, hero.drum))
        context.signal("drum", hero, context.fighters[context.hand(hero).target])


def drop(context: BattleContext, hero: HeroFighter, cause: str) -> None:
    """Set a hero's count back to nothing."""
    if hero.drum:
        context.emit(DrumDropped(hero.index, hero.drum, cause))
        hero.drum = 0
        if cause != "spent":
            context.signal("drop", hero, context.fighters[context.hand(hero).target])


def switch_drops(view: PublicView, hero: HeroFighter) -> bool:
    """Whether a new target costs this hero its count. Below Hard it is free."""
    is_strict = view.rules.difficulties[view.field.difficulty].switch_drops or bool(view.field.omens)
    return is_strict and not hero.traits.mods.free_switch


def is_switch(view: PublicView, hero: HeroFighter, target: int) -> bool:
    """Whether striking `target` would drop the count, because the last main target still lives."""
    is_new = hero.struck != target and hero.struck >= 0 and not view.fighters[hero.struck].out
    return is_new and switch_drops(view, hero)


def multiplier_at(rules: Drum, count: int) -> int:
    """What damage is multiplied by at this count."""
    return rules.multiplier if count >= rules.beats else 1


def land_beat(context: BattleContext, hero: HeroFighter, target: int) -> int:
    """Count an action that landed, and return what its damage is multiplied by."""
    if is_switch(context, hero, target):
        drop(context, hero, "switched")
    if hero.struck != target:
        hero.struck = target
        hero.focus = 0
    add_beats(context, hero, 1)
    times = multiplier_at(context.rules.drum, hero.drum)
    if times > 1:
        hero.tally.doubled_rounds += 1
    return times


def can_crash(view: PublicView, hero: HeroFighter) -> bool:
    """Whether a hero's drum is sounding."""
    return hero.drum >= view.rules.drum.beats


def holds_on_miss(view: PublicView, hero: HeroFighter, action: Action) -> bool:
    """Whether the count stays if this strike misses."""
    return view.rules.drum.plain_miss_holds and action.hurts and not has_penalty(hero, action)


def hurry_cost(view: PublicView, hero: HeroFighter) -> int:
    """The MP that a hero's next Hurry takes."""
    rules = view.rules.drum
    return max(1, rules.hurry_cost + rules.hurry_step * hero.tally.hurries + hero.traits.mods.hurry_cost)


def practice(rules: Drum, count: int, seconds_since_last: float) -> tuple[int, int]:
    """One press in the practice yard: the new count, and the damage of that hit."""
    if seconds_since_last > rules.practice_seconds:
        count = 0
    count += 1
    return count, rules.practice_hit * multiplier_at(rules, count)
