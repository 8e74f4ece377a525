"""The arithmetic of a battle. Nothing here changes anything, so previews use it too."""

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.language import Mods
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.rules import Combat
from bot.engine.mechanics.view import PublicView
from bot.engine.model.state import EnemyFighter, Fighter, HeroFighter


def multiplier(view: PublicView, change: int) -> float:
    return max(FULL + change, view.combat.least_multiplier) / FULL


def attack_of(view: PublicView, fighter: Fighter) -> float:
    mods: Mods = fighter.traits.mods
    attack = fighter.stats.attack
    if mods.attack_flat:
        attack = max(0, attack + mods.attack_flat * (view.field.scale.attack if type(fighter) is EnemyFighter else 1))
    return attack * multiplier(view, mods.attack) if mods.attack else attack


def defence_of(view: PublicView, fighter: Fighter) -> float:
    mods: Mods = fighter.traits.mods
    if not (mods.defence or mods.defence_flat):
        return fighter.stats.defence
    flat = mods.defence_flat * (view.field.scale.defence if type(fighter) is EnemyFighter else 1)
    return max(0, fighter.stats.defence + flat) * max(0, 1 + mods.defence / FULL)


def crit_multiplier(combat: Combat, level: int) -> float:
    return min(combat.crit + combat.crit_per_level * (level - 1), combat.crit_most) / FULL


def crit_chance(view: PublicView, fighter: Fighter, bonus: int = 0) -> int:
    chance: int = fighter.stats.crit + fighter.traits.mods.crit + bonus
    return min(chance, view.combat.crit_cap)


def chance_to_land(view: PublicView, attacker: Fighter, target: Fighter, bonus: int = 0) -> float:
    hit: int = attacker.stats.hit + attacker.traits.mods.hit + bonus
    dodge: int = target.stats.dodge + target.traits.mods.dodge
    if not (0 <= hit <= view.combat.hit_cap and 0 <= dodge <= view.combat.dodge_cap):
        hit, dodge = max(0, min(hit, view.combat.hit_cap)), max(0, min(dodge, view.combat.dodge_cap))
    return hit / FULL * (1 - dodge / FULL)


def frenzy(view: PublicView) -> float:
    """How much damage has grown in a battle that will not end."""
    late = view.field.round - view.combat.frenzy_round + 1
    return 1 + late * view.combat.frenzy_growth / FULL if late > 0 else 1


def is_adapted(attacker: Fighter, target: Fighter, school: str) -> bool:
    return bool(target.traits.mods.adapts and school and school == getattr(attacker, "school", ""))


def mitigated(
    view: PublicView, attacker: Fighter, target: Fighter, power: float, ignore: int = 0, school: str = ""
) -> float:
    """The damage that `power` does to this target, before the roll, crits, the drum and Guard."""
    own, other = attacker.traits, target.traits.mods
    combat = view.combat
    k = combat.k_base + combat.k_per_level * attacker.level
    defence = defence_of(view, target)
    if ignore := ignore + own.mods.ignore_defence:
        defence *= max(0, 1 - ignore / FULL)
    damage = power * k / (defence + k)
    dealt = own.mods.dealt
    for boost in own.boosts:
        if view.holds(boost.when, attacker, target):
            dealt += boost.dealt
    if dealt:
        damage *= multiplier(view, dealt)
    if other.taken:
        damage *= multiplier(view, other.taken)
    if other.adapts and is_adapted(attacker, target, school):
        damage *= multiplier(view, -other.adapts)
    return damage * frenzy(view) if view.field.round >= combat.frenzy_round else damage


def strike_power(mods: Mods, attack: float, defence: float, armour: int = 0, beats: int = 0) -> float:
    """What a strike's share is a share of. Penalties are in its shape, since one depends on the row."""
    attack += (defence * mods.from_defence + armour * mods.from_armour) / FULL
    return attack * max(0, 1 + (mods.bonus + mods.per_beat * beats) / FULL) * (1 + mods.level_bonus / FULL)


def projectile_power(view: PublicView, hero: HeroFighter, effect: Effect, target: Fighter) -> float:
    mods: Mods = hero.traits.mods
    beats = min(hero.drum, 2 * view.rules.drum.beats) if mods.per_beat else 0
    defence = defence_of(view, hero) if mods.from_defence else 0
    power = strike_power(mods, attack_of(view, hero), defence, hero.armour, beats)
    power *= view.pack.classes[hero.kind].strike.power * effect.power / FULL**2
    return power * _per(view, effect.per, hero, target) if effect.per else power


def _per(view: PublicView, gauge: str, actor: Fighter, target: Fighter) -> float:
    subject, _, name = gauge.partition(".")
    return view.read(subject, name, actor, target) / (FULL if name == "hp" else 1)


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
    amount = _basis(view, effect, actor, recipient, last_hit) * effect.power / FULL if effect.power else 0.0
    if type(actor) is not EnemyFighter:
        amount += effect.flat
    elif recipient.side == actor.side:
        amount += effect.flat * view.field.scale.hp
    else:
        if effect.flat:
            amount += effect.flat * view.field.scale.attack * multiplier(view, actor.traits.mods.attack)
        if effect.to != "target" and effect.to != "random_foe" and effect.of == "attack":
            amount *= view.field.scale.to_all
    return amount * _per(view, effect.per, actor, recipient) if effect.per else amount


def support_amount(view: PublicView, effect: Effect, actor: Fighter, recipient: Fighter, last_hit: int = 0) -> int:
    """The HP or armour that an effect gives."""
    boost = actor.traits.mods.armour_gain if effect.do == "armour" else actor.traits.mods.healing
    return round(amount_of(view, effect, actor, recipient, last_hit) * multiplier(view, boost))


def damage_range(view: PublicView, amount: float) -> tuple[int, int]:
    spread = view.combat.damage_spread / FULL
    return max(1, round(amount * (1 - spread))), max(1, round(amount * (1 + spread)))
