"""Dealing damage: landing, the drum, Guard, armour, HP and falling, in that order."""

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.numbers import FULL
from bot.engine.mechanics import drum
from bot.engine.mechanics.context import BattleContext, Cast
from bot.engine.mechanics.formulas import chance_to_land, is_adapted, mitigated, projectile_power
from bot.engine.mechanics.shape import shot
from bot.engine.mechanics.targeting import next_standing
from bot.engine.mechanics.traits import note_statuses
from bot.engine.model.events import Adapted, Fell, Healed, Hit, Hurt, Immune
from bot.engine.model.fighters import Exit, Fighter, HeroFighter


def lands(context: BattleContext, cast: Cast, target: Fighter) -> bool:
    """Whether the cast's one roll is good enough for this target."""
    if target.evades == cast.actor.index and cast.is_action:
        return False
    return cast.landing_roll < 0 or cast.landing_roll < chance_to_land(context, cast.actor, target, cast.hit_bonus)


def take_off_field(context: BattleContext, fighter: Fighter, why: Exit) -> None:
    """Leave a fighter with no HP, and nothing on it."""
    fighter.out = why
    fighter.hp = 0
    fighter.armour = 0
    fighter.guard = 0
    if isinstance(fighter, HeroFighter):
        fighter.drum = 0
    if fighter.statuses:
        fighter.statuses = {}
        note_statuses(context.pack, fighter)
    context.recount()


def _fall(context: BattleContext, fighter: Fighter, killer: Fighter) -> None:
    context.emit(Fell(fighter.index, killer.index))
    context.signal("death", fighter, killer)
    if killer.side != fighter.side:
        context.signal("kill", killer, fighter)
    take_off_field(context, fighter, "fell")


def _wound(source: Fighter, target: Fighter, amount: int) -> int:
    """Take `amount` from armour, then HP. Returns what the armour soaked."""
    soaked = amount if amount < target.armour else target.armour
    lost = amount - soaked if amount - soaked < target.hp else target.hp
    target.armour -= soaked
    target.hp -= lost
    if type(source) is HeroFighter and source.side != target.side:
        source.dealt += soaked + lost
    if type(target) is HeroFighter:
        target.tally.taken += lost
    return soaked


def hurt(context: BattleContext, source: Fighter, target: Fighter, amount: float, cause: str) -> None:
    """Damage that is no blow, such as Burn, thorns or recoil. It ignores defence and Guard."""
    if target.out or amount <= 0 or "invulnerable" in target.traits.grants:
        return
    points = max(1, round(amount))
    _wound(source, target, points)
    context.emit(Hurt(target.index, source.index, points, cause))
    if not target.hp:
        _fall(context, target, source)


def heal(context: BattleContext, source: Fighter, target: Fighter, amount: int) -> None:
    """Give HP to a fighter that stands, up to its most."""
    gained = min(amount, target.stats.hp - target.hp)
    if gained > 0 and not target.out:
        target.hp += gained
        context.emit(Healed(target.index, source.index, gained))


def mend(context: BattleContext, source: Fighter, target: Fighter, amount: int) -> None:
    """Healing that comes by itself. A hero's stops once a battle has run past par, so that stalling gains nothing."""
    if type(target) is not HeroFighter or not 0 < context.field.mends_until < context.field.round:
        heal(context, source, target, amount)


def deal(
    context: BattleContext,
    cast: Cast,
    source: Fighter,
    target: Fighter,
    damage: float,
    hits: int = 1,
    earlier: Hit | None = None,
) -> Hit | None:
    """A blow that has landed. It joins `earlier`, a hit of the same action on the same target, if there is one."""
    hero = source if cast.is_action and type(source) is HeroFighter else None
    if "invulnerable" in target.traits.grants:
        context.emit(Immune(target.index, source.index))
        if hero:
            hero.beat = True
        return None
    if hero and not (cast.landed or cast.is_crash):
        cast.multiplier = drum.land_beat(context, hero, cast.aimed_at)
    cast.landed = True

    rolled = damage * cast.spread
    raw = round(rolled) or 1
    before_guard = (raw if cast.crit == 1 else round(rolled * cast.crit) or 1) * cast.multiplier
    blocked = round(before_guard * target.guard / FULL) if target.guard else 0
    if source.blunted:
        blocked += round((before_guard - blocked) * source.blunted / FULL)
    amount = before_guard - blocked

    hit = earlier
    if hit is None:
        hit = Hit(target.index, source.index, crit=cast.crit > 1, doubled=cast.multiplier > 1)
        context.emit(hit)
    hit.raw += raw
    hit.amount += amount
    hit.hits += hits
    hit.blocked += blocked
    hit.soaked += _wound(source, target, amount)
    cast.last_hit += amount

    if not target.hp:
        cast.kills += 1
        _fall(context, target, source)
    elif cast.is_action and earlier is None:
        _react(context, source, target, before_guard)
    return hit


def _react(context: BattleContext, source: Fighter, target: Fighter, blow: int) -> None:
    context.signal("struck", target, source, blow)
    if target.guard:
        context.signal("block", target, source, blow)
        if type(target) is HeroFighter:
            target.beat = True
            target.tally.blocks += 1
    if thorns := target.traits.mods.thorns:
        hurt(context, target, source, blow * thorns / FULL, "thorns")


def strike(context: BattleContext, cast: Cast, hero: HeroFighter, effect: Effect, target: Fighter) -> None:
    """A hero's strike, in the shape that its upgrades give it. Shots left over go on to the next enemy."""
    power = projectile_power(context, hero, effect, target)
    if power <= 0:
        return
    if target.traits.mods.adapts and is_adapted(hero, target, cast.school):
        context.emit(Adapted(target.index, hero.index, cast.school))
    traits = hero.traits
    shots = (1 + traits.mods.shots) * effect.hits + cast.extra_shots
    cast.extra_shots = 0
    hits: dict[int, Hit | None] = {}
    for _ in range(shots):
        row = context.foes(hero)
        if not row:
            break
        if target.out:
            target = next_standing(context, hero, target.index)
        for place, share, projectiles in shot(traits.shape, len(row), row.index(target)):
            foe = row[place]
            is_immune = foe.index in hits and hits[foe.index] is None
            if not is_immune:
                damage = mitigated(context, hero, foe, power * share, effect.ignore_defence, cast.school)
                hits[foe.index] = deal(context, cast, hero, foe, damage, projectiles, hits.get(foe.index))
