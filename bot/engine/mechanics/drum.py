"""The war drum's count."""

from bot.catalog.schema.rules import Drum
from bot.engine.mechanics.view import BattleContext, PublicView
from bot.engine.model.state import HeroFighter


def add_beats(context: BattleContext, hero: HeroFighter, count: int) -> None:
    beats, before = context.rules.drum.beats, hero.drum
    hero.drum += count
    hero.beat = True
    hero.tally.drum = max(hero.tally.drum, hero.drum)
    if hero.drum // beats > before // beats:
        context.note("drum", hero, amount=hero.drum)
        context.signal("drum", hero, context.fighters[context.battle.hands[hero.index].target])


def drop(context: BattleContext, hero: HeroFighter, reason: str) -> None:
    if hero.drum:
        context.note("drum_dropped", hero, reason, hero.drum)
        hero.drum = 0


def is_switch(view: PublicView, hero: HeroFighter, target: int) -> bool:
    """Whether striking `target` would drop the count, because the last main target still lives."""
    return hero.struck != target and hero.struck >= 0 and view.fighters[hero.struck].hp > 0


def multiplier_at(rules: Drum, count: int) -> int:
    return rules.multiplier if count >= rules.beats else 1


def land_beat(context: BattleContext, hero: HeroFighter, target: int) -> int:
    """Count an action that landed, and return what its damage is multiplied by."""
    if hero.struck != target:
        if is_switch(context, hero, target):
            drop(context, hero, "switched")
        hero.struck, hero.focus = target, 0
    add_beats(context, hero, 1)
    times = multiplier_at(context.rules.drum, hero.drum)
    hero.tally.doubled_rounds += times > 1
    return times


def hurry_cost(view: PublicView, hero: HeroFighter) -> int:
    drum = view.rules.drum
    cost: int = drum.hurry_cost + drum.hurry_step * hero.tally.hurries + hero.traits.mods.hurry_cost
    return max(1, cost)


def practice(rules: Drum, count: int, seconds_since_last: float) -> tuple[int, int]:
    """One press in the practice yard: the new count, and the damage of that hit."""
    count = 1 if seconds_since_last > rules.practice_seconds else count + 1
    return count, rules.practice_hit * multiplier_at(rules, count)
