"""The arithmetic of a battle. Nothing here changes anything.

These run many times in each round, so some compare where `min` or `max` would read better: those cost four calls.
"""

from typing import Final

from bot.catalog.schema.effects import AT_ONE_FOE, Effect
from bot.catalog.schema.language import Action, Mods
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.rules import Combat
from bot.engine.mechanics.gauges import holds, read_gauge
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter

MOST_OF_ANYTHING: Final = 10**12
"""Content can feed an amount back into itself, as armour that gives armour. No amount grows past this."""


def multiplier(view: PublicView, change: int) -> float:
    """The factor of a change by this rate. It never falls to nothing."""
    least = view.combat.least_multiplier
    return (FULL + change if FULL + change > least else least) / FULL


def attack_of(view: PublicView, fighter: Fighter) -> float:
    """A fighter's attack, with its mods."""
    mods = fighter.traits.mods
    attack = fighter.stats.attack
    if mods.attack_flat:
        scale = view.field.scale.attack if type(fighter) is EnemyFighter else 1
        attack = max(0, attack + mods.attack_flat * scale)
    if mods.attack:
        attack *= multiplier(view, mods.attack)
    return attack


def defence_of(view: PublicView, fighter: Fighter) -> float:
    """A fighter's defence, with its mods."""
    mods = fighter.traits.mods
    if not (mods.defence or mods.defence_flat):
        return fighter.stats.defence
    scale = view.field.scale.defence if type(fighter) is EnemyFighter else 1
    return max(0, fighter.stats.defence + mods.defence_flat * scale) * max(0, 1 + mods.defence / FULL)


def speed_of(view: PublicView, fighter: Fighter) -> float:
    """A fighter's speed, with its mods."""
    if change := fighter.traits.mods.speed:
        return fighter.stats.speed * multiplier(view, change)
    return fighter.stats.speed


def crit_multiplier(combat: Combat, level: int) -> float:
    """What a crit multiplies damage by at this level."""
    return min(combat.crit + combat.crit_per_level * (level - 1), combat.crit_most) / FULL


def crit_chance(view: PublicView, fighter: Fighter, bonus: int = 0) -> int:
    """The rate at which a fighter crits."""
    chance = fighter.stats.crit + fighter.traits.mods.crit + bonus
    return chance if chance < view.combat.crit_cap else view.combat.crit_cap


def chance_to_land(view: PublicView, attacker: Fighter, target: Fighter, bonus: int = 0) -> float:
    """From 0 to 1, the chance that a blow hits and is not dodged."""
    hit = attacker.stats.hit + attacker.traits.mods.hit + bonus
    dodge = target.stats.dodge + target.traits.mods.dodge
    if not (0 <= hit <= view.combat.hit_cap and 0 <= dodge <= view.combat.dodge_cap):
        hit = max(0, min(hit, view.combat.hit_cap))
        dodge = max(0, min(dodge, view.combat.dodge_cap))
    return hit / FULL * (1 - dodge / FULL)


def has_penalty(hero: Fighter, action: Action) -> bool:
    """Whether a strike is less likely to hit, by itself or through something on the hero."""
    return action.hit < 0 or hero.traits.mods.hit < 0


def odds_of(view: PublicView, hero: Fighter, action: Action, target: Fighter) -> float:
    """The chance that a hero's strike lands. Under 1 it is a gamble."""
    is_evasive = target.stats.dodge + target.traits.mods.dodge > view.combat.dodge
    if view.combat.sure_hits and not (is_evasive or has_penalty(hero, action)):
        return 1
    return chance_to_land(view, hero, target, action.hit)


def spread_factor(view: PublicView, roll: float) -> float:
    """What a roll from 0 to 1 multiplies damage by."""
    return 1 + (2 * roll - 1) * view.combat.damage_spread / FULL


def crit_factor(view: PublicView, fighter: Fighter, action: Action, roll: float) -> float:
    """What a crit multiplies an action's damage by, or 1 if this roll is none."""
    if roll * FULL >= crit_chance(view, fighter, action.crit):
        return 1
    return crit_multiplier(view.combat, fighter.level) + fighter.traits.mods.crit_damage / FULL


def frenzy(view: PublicView) -> float:
    """How much damage has grown in a battle that will not end."""
    rounds_late = view.field.round - view.combat.frenzy_round + 1
    if rounds_late <= 0:
        return 1
    return 1 + rounds_late * view.combat.frenzy_growth / FULL


def is_adapted(attacker: Fighter, target: Fighter, school: str) -> bool:
    """Whether the target takes less because the attacker repeats its last school."""
    return bool(target.traits.mods.adapts and school and school == getattr(attacker, "school", ""))


def mitigated(
    view: PublicView, attacker: Fighter, target: Fighter, power: float, ignore_defence: int = 0, school: str = ""
) -> float:
    """The damage that `power` does to this target, before the roll, crits, the drum and Guard."""
    own = attacker.traits
    other = target.traits.mods
    defence = defence_of(view, target) if other.defence or other.defence_flat else target.stats.defence
    if ignored := ignore_defence + own.mods.ignore_defence:
        defence *= max(0, 1 - ignored / FULL)
    halving_defence = view.combat.k_base + view.combat.k_per_level * attacker.level
    damage = power * halving_defence / (defence + halving_defence)
    dealt = own.mods.dealt
    for boost in own.boosts:
        if boost.school in (None, school) and holds(view, boost.when, attacker, target):
            dealt += boost.dealt
    if dealt:
        damage *= multiplier(view, dealt)
    if other.taken:
        damage *= multiplier(view, other.taken)
    if other.adapts and is_adapted(attacker, target, school):
        damage *= multiplier(view, -other.adapts)
    if view.field.round >= view.combat.frenzy_round:
        damage *= frenzy(view)
    return damage


def strike_power(mods: Mods, attack: float, defence: float, armour: int = 0, beats: int = 0) -> float:
    """What a strike's share is a share of. Penalties are in its shape, since one depends on the row."""
    attack += (defence * mods.from_defence + armour * mods.from_armour) / FULL
    bonus = 1 + (mods.bonus + mods.per_beat * beats) / FULL
    return attack * bonus * (1 + mods.level_bonus / FULL) if bonus > 0 else 0


def attack_power(view: PublicView, hero: HeroFighter) -> float:
    """The power of one projectile of a hero's Attack."""
    mods = hero.traits.mods
    beats = min(hero.drum, 2 * view.rules.drum.beats) if mods.per_beat else 0
    defence = defence_of(view, hero) if mods.from_defence else 0
    power = strike_power(mods, attack_of(view, hero), defence, hero.armour, beats)
    return power * view.pack.classes[hero.kind].strike.power / FULL


def strike_size(view: PublicView, hero: HeroFighter, effect: Effect, target: Fighter) -> float:
    """How many Attacks a strike is."""
    if effect.per:
        return effect.power / FULL * _per(view, effect, hero, target)
    return effect.power / FULL


def projectile_power(view: PublicView, hero: HeroFighter, effect: Effect, target: Fighter) -> float:
    """The power of one projectile of a hero's strike."""
    power = attack_power(view, hero) * strike_size(view, hero, effect, target)
    return power if power < MOST_OF_ANYTHING else MOST_OF_ANYTHING


def _per(view: PublicView, effect: Effect, actor: Fighter, target: Fighter) -> float:
    subject, _, name = (effect.per or "").partition(".")
    value = read_gauge(view, subject, name, actor, target)
    if name == "hp":
        return value / FULL
    return min(value, effect.up_to or value)


def _basis(view: PublicView, effect: Effect, actor: Fighter, recipient: Fighter, last_hit: int) -> float:
    match effect.of:
        case "attack":
            return attack_of(view, actor)
        case "defence":
            return defence_of(view, actor)
        case "armour":
            return actor.armour
        case "own_max_hp":
            return actor.stats.hp
        case "max_hp":
            return recipient.stats.hp
        case "missing_hp":
            return recipient.stats.hp - recipient.hp
        case "last_hit":
            return last_hit


def amount_of(view: PublicView, effect: Effect, actor: Fighter, recipient: Fighter, last_hit: int = 0) -> float:
    """An effect's amount. An enemy's flat figures follow its encounter's factors."""
    amount = 0.0
    if effect.power:
        amount = _basis(view, effect, actor, recipient, last_hit) * effect.power / FULL
    if type(actor) is not EnemyFighter:
        amount += effect.flat
    elif recipient.side == actor.side:
        amount += effect.flat * view.field.scale.hp
    else:
        if effect.flat:
            amount += effect.flat * view.field.scale.attack * multiplier(view, actor.traits.mods.attack)
        if effect.to not in AT_ONE_FOE and effect.of == "attack":
            amount *= view.field.scale.to_all
    if effect.per:
        amount *= _per(view, effect, actor, recipient)
    return amount if amount < MOST_OF_ANYTHING else MOST_OF_ANYTHING
