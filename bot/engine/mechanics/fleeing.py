"""A battle ends when it is decided: enemies that can no longer matter flee, and pay in full."""

from typing import TypeVar

from bot.catalog.schema.numbers import FULL
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.damage import take_off_field
from bot.engine.mechanics.drum import multiplier_at
from bot.engine.mechanics.formulas import attack_of, attack_power, mitigated
from bot.engine.mechanics.shape import reach_of
from bot.engine.mechanics.view import PublicView
from bot.engine.model.events import Fled
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter

Foe = TypeVar("Foe", bound=Fighter)


def leaders_among(view: PublicView, foes: list[Foe]) -> list[Foe]:
    """Those who must fall for the battle to be won."""
    if len(foes) < 2 or not view.combat.followers_flee:
        return foes
    return [foe for foe in foes if not (isinstance(foe, EnemyFighter) and foe.is_follower)] or foes


def _flee(context: BattleContext, enemy: Fighter) -> None:
    context.emit(Fled(enemy.index))
    take_off_field(context, enemy, "left")


def scatter_followers(context: BattleContext) -> None:
    """Followers flee when the last of their leaders has fallen."""
    for enemy in context.field.enemies:
        if not (enemy.is_follower or enemy.out):
            return
    had_a_leader = not all(enemy.is_follower for enemy in context.field.enemies)
    if had_a_leader and context.combat.followers_flee and context.standing[0]:
        for follower in context.standing[1]:
            _flee(context, follower)


def attack_on(view: PublicView, hero: HeroFighter, enemy: Fighter) -> float:
    """What a hero's next Attack would deal, before luck."""
    power = attack_power(view, hero) * (1 + hero.traits.mods.shots) * reach_of(hero.traits.shape, 1)
    return mitigated(view, hero, enemy, power) * multiplier_at(view.rules.drum, hero.drum + 1)


def _has_something_in_store(view: PublicView, enemy: EnemyFighter) -> bool:
    definition = view.pack.enemies[enemy.kind]
    if definition.rank == "boss" or enemy.phase < len(definition.phases):
        return True
    at_death = enemy.traits.hooks.get("death")
    return at_death is not None and any(effect.enemy for hook in at_death for effect in hook.trigger.effects)


def _plain_blows_on(view: PublicView, hero: HeroFighter, enemies: list[EnemyFighter]) -> float:
    return sum([mitigated(view, enemy, hero, attack_of(view, enemy)) for enemy in enemies])


def _have_over_half_left(view: PublicView, last: list[EnemyFighter]) -> bool:
    """Of the HP that the leaders began with, or their own if there never was one."""
    left = 0
    own = 0
    for enemy in last:
        left += enemy.hp
        own += enemy.stats.hp
    of_leaders = 0
    for enemy in view.field.enemies:
        if not enemy.is_follower:
            of_leaders += enemy.stats.hp
    return 2 * left > (of_leaders or own)


def _are_as_good_as_dead(view: PublicView, last: list[EnemyFighter]) -> bool:
    """They are nearly dead, and could fell nobody. It goes only by what everyone can see."""
    if _have_over_half_left(view, last):
        return False
    heroes = [hero for hero in view.field.heroes if not hero.out]
    attacks_needed = 0.0
    for enemy in last:
        if _has_something_in_store(view, enemy):
            return False
        attacks_needed += (enemy.hp + enemy.armour) / max(1, sum([attack_on(view, hero, enemy) for hero in heroes]))
    # Several enemies take a round each, however frail they are.
    if attacks_needed + len(last) - 1 > view.combat.flee_within / FULL:
        return False
    return all(_plain_blows_on(view, hero, last) < hero.hp + hero.armour for hero in heroes)


def _is_routed(view: PublicView, enemy: EnemyFighter) -> bool:
    """Whether a follower flees by itself. One whose death would do something stays for it."""
    is_badly_hurt = (enemy.hp + enemy.armour) * FULL < enemy.stats.hp * view.combat.followers_flee_under
    return is_badly_hurt and not enemy.traits.hooks.get("death")


def the_beaten(view: PublicView) -> list[EnemyFighter]:
    """Those who flee as a round ends: nobody waits for the blow that would finish it, but for a boss."""
    enemies = [enemy for enemy in view.field.enemies if not enemy.out]
    if enemies and _are_as_good_as_dead(view, leaders_among(view, enemies)):
        return enemies
    return [enemy for enemy in enemies if enemy.is_follower and _is_routed(view, enemy)]


def let_the_beaten_flee(context: BattleContext) -> None:
    """Call between rounds."""
    for enemy in the_beaten(context):
        _flee(context, enemy)
