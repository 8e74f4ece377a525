"""The war drum's count."""

from bot.catalog.rules import Drum
from bot.engine.state import HeroFighter
from bot.engine.table import Arena, Table


def add_beats(arena: Arena, hero: HeroFighter, count: int) -> None:
    beats, before = arena.rules.drum.beats, hero.drum
    hero.drum += count
    hero.beat = True
    hero.tally.drum = max(hero.tally.drum, hero.drum)
    if hero.drum // beats > before // beats:
        arena.note("drum", hero, amount=hero.drum)
        arena.signal("drum", hero, arena.fighters[arena.battle.hands[hero.index].target])


def drop(arena: Arena, hero: HeroFighter, reason: str) -> None:
    if hero.drum:
        arena.note("drum_dropped", hero, reason, hero.drum)
        hero.drum = 0


def is_switch(table: Table, hero: HeroFighter, target: int) -> bool:
    """Whether striking `target` would drop the count, because the last main target still lives."""
    return hero.struck != target and hero.struck >= 0 and table.fighters[hero.struck].hp > 0


def multiplier_at(rules: Drum, count: int) -> int:
    return rules.multiplier if count >= rules.beats else 1


def land_beat(arena: Arena, hero: HeroFighter, target: int) -> int:
    """Count an action that landed, and return what its damage is multiplied by."""
    if hero.struck != target:
        if is_switch(arena, hero, target):
            drop(arena, hero, "switched")
        hero.struck, hero.focus = target, 0
    add_beats(arena, hero, 1)
    times = multiplier_at(arena.rules.drum, hero.drum)
    hero.tally.doubled_rounds += times > 1
    return times


def hurry_cost(table: Table, hero: HeroFighter) -> int:
    drum = table.rules.drum
    cost: int = drum.hurry_cost + drum.hurry_step * hero.tally.hurries + hero.traits.mods.hurry_cost
    return max(1, cost)


def practice(rules: Drum, count: int, seconds_since_last: float) -> tuple[int, int]:
    """One press in the practice yard: the new count, and the damage of that hit."""
    count = 1 if seconds_since_last > rules.practice_seconds else count + 1
    return count, rules.practice_hit * multiplier_at(rules, count)
