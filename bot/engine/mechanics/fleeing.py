"""A battle ends when it is decided: enemies that can no longer matter flee, and pay in full."""

from bot.catalog.schema.numbers import FULL
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.damage import take_off_field
from bot.engine.mechanics.drum import multiplier_at
from bot.engine.mechanics.formulas import attack_of, attack_power, mitigated
from bot.engine.mechanics.shape import reach_of
from bot.engine.mechanics.view import PublicView
from bot.engine.model.events import Fled
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter


def leaders_among(view: PublicView, foes: list[Fighter]) -> list[Fighter]:
    """Those who must fall for the battle to be won."""
    leaders = [foe for foe in foes if not (type(foe) is EnemyFighter and foe.is_follower)]
    return leaders if leaders and view.combat.followers_flee else foes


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
    at_death = [effect for hook in enemy.traits.hooks.get("death", []) for effect in hook.trigger.effects]
    return definition.rank == "boss" or enemy.phase < len(definition.phases) or any(one.enemy for one in at_death)


def _plain_blows_on(view: PublicView, hero: HeroFighter, enemies: list[EnemyFighter]) -> float:
    return sum([mitigated(view, enemy, hero, attack_of(view, enemy)) for enemy in enemies])


def _are_as_good_as_dead(view: PublicView, last: list[EnemyFighter]) -> bool:
    """They are nearly dead, and could fell nobody. It goes only by what everyone can see."""
    leaders = [one for one in view.field.enemies if not one.is_follower] or last
    if 2 * sum([enemy.hp for enemy in last]) > sum([leader.stats.hp for leader in leaders]):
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
    """One whose death would do something stays for it."""
    is_badly_hurt = (enemy.hp + enemy.armour) * FULL < enemy.stats.hp * view.combat.followers_flee_under
    return is_badly_hurt and enemy.is_follower and not enemy.traits.hooks.get("death")


def let_the_beaten_flee(context: BattleContext) -> None:
    """Between rounds: nobody waits for the blow that would finish it, but for a boss."""
    enemies = [foe for foe in context.standing[1] if type(foe) is EnemyFighter]
    leaders = [foe for foe in leaders_among(context, context.standing[1]) if type(foe) is EnemyFighter]
    is_decided = bool(leaders) and _are_as_good_as_dead(context, leaders)
    for enemy in enemies:
        if is_decided or _is_routed(context, enemy):
            _flee(context, enemy)
