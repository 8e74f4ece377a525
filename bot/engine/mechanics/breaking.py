"""Warned moves that heroes can break before they land."""

from bot.catalog.schema.enemies import Break
from bot.catalog.schema.numbers import FULL
from bot.engine.mechanics.context import BattleContext, Cast
from bot.engine.mechanics.formulas import multiplier
from bot.engine.mechanics.view import PublicView
from bot.engine.model.events import Broke
from bot.engine.model.fighters import EnemyFighter, HeroFighter


def open_to_breaking(view: PublicView, enemy: EnemyFighter, move: str) -> None:
    """A move has just been warned of. It can be broken, unless its enemy was broken too lately."""
    if view.moves(enemy)[move].breaks and view.field.round > enemy.unbreakable_until:
        enemy.breaking[move] = 0


def ways_to_break(view: PublicView, enemy: EnemyFighter, move: str) -> Break:
    """What breaks one of the moves in `enemy.breaking`."""
    ways = view.moves(enemy)[move].breaks
    assert ways is not None
    return ways


def damage_to_break(view: PublicView, enemy: EnemyFighter, move: str) -> int:
    """All the damage that breaks a move, or 0 if damage alone does not."""
    return round(ways_to_break(view, enemy, move).damage * enemy.stats.hp / FULL)


def _break_move(context: BattleContext, hero: HeroFighter, enemy: EnemyFighter, move: str) -> None:
    enemy.breaking = {}
    enemy.unbreakable_until = context.field.round + context.combat.break_immunity
    if move in enemy.warnings:
        del enemy.warnings[move]
    elif enemy.intent:
        enemy.intent.broken = True
        enemy.intent.blows = []
        enemy.follow_up = ""
    hero.tally.breaks += 1
    context.emit(Broke(enemy.index, hero.index, move))
    context.signal("break", hero, enemy)
    context.signal("broken", enemy, hero)


def count_action(context: BattleContext, cast: Cast, hero: HeroFighter, enemy: EnemyFighter, damage: int) -> bool:
    """A hero's action has hit an enemy for this much. Returns whether that broke a move.

    What spills over from a blow at another enemy counts only as damage.
    """
    is_main_target = enemy is cast.target
    if is_main_target and hero.index not in enemy.struck_by:
        enemy.struck_by.append(hero.index)
    for move in enemy.breaking:
        ways = ways_to_break(context, enemy, move)
        enemy.breaking[move] += round(damage * cast.breaking / FULL * multiplier(context, hero.traits.mods.breaking))
        is_right_blow = cast.is_crash or ways.school == cast.school or 0 < ways.heroes <= len(enemy.struck_by)
        if (is_main_target and is_right_blow) or 0 < damage_to_break(context, enemy, move) <= enemy.breaking[move]:
            _break_move(context, hero, enemy, move)
            return True
    return False


def forget_round(enemy: EnemyFighter) -> None:
    """A new round opens: a move that has had its turn can no longer be broken."""
    enemy.struck_by = []
    enemy.breaking = {move: damage for move, damage in enemy.breaking.items() if move in enemy.warnings}
