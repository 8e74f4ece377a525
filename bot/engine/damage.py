"""Dealing damage: landing, the drum, Guard, armour, HP and falling, in that order."""

from bot.catalog.language import Effect
from bot.catalog.values import FULL
from bot.engine import drum
from bot.engine.events import Hit
from bot.engine.formulas import chance_to_land, is_adapted, mitigated, projectile_power
from bot.engine.shape import shot
from bot.engine.state import Fighter, HeroFighter
from bot.engine.table import Arena, Cast
from bot.engine.targeting import next_standing
from bot.engine.traits import refresh


def lands(arena: Arena, cast: Cast, target: Fighter) -> bool:
    return cast.luck < 0 or cast.luck < chance_to_land(arena, cast.actor, target, cast.aim)


def fall(arena: Arena, fighter: Fighter, killer: Fighter) -> None:
    arena.note("fell", fighter, by=killer.index)
    arena.signal("death", fighter, killer)
    if killer.side != fighter.side:
        arena.signal("kill", killer, fighter)
    take_off_field(arena, fighter)


def take_off_field(arena: Arena, fighter: Fighter) -> None:
    fighter.hp = fighter.armour = fighter.guard = 0
    if isinstance(fighter, HeroFighter):
        fighter.drum = 0
    if fighter.statuses:
        fighter.statuses = {}
        refresh(arena.pack, fighter)
    arena.recount()


def _wound(source: Fighter, target: Fighter, amount: int) -> int:
    """Take `amount` from armour, then HP. Returns what the armour soaked."""
    soaked = min(amount, target.armour)
    lost = min(amount - soaked, target.hp)
    target.armour -= soaked
    target.hp -= lost
    if type(source) is HeroFighter and source.side != target.side:
        source.dealt += soaked + lost
    if type(target) is HeroFighter:
        target.tally.taken += lost
    return soaked


def hurt(arena: Arena, source: Fighter, target: Fighter, amount: float, cause: str) -> None:
    """Damage that is no blow, such as Burn, thorns or recoil. It ignores defence and Guard."""
    if target.hp > 0 and amount > 0 and "invulnerable" not in target.traits.grants:
        points = max(1, round(amount))
        _wound(source, target, points)
        arena.note("hurt", target, cause, points, source.index)
        if not target.hp:
            fall(arena, target, source)


def heal(arena: Arena, source: Fighter, target: Fighter, amount: int) -> None:
    gained = min(amount, target.stats.hp - target.hp)
    if gained > 0 and target.hp > 0:
        target.hp += gained
        arena.note("healed", target, amount=gained, by=source.index)


def deal(
    arena: Arena, cast: Cast, source: Fighter, target: Fighter, damage: float, hits: int = 1, into: Hit | None = None
) -> Hit | None:
    """A blow that has landed. With `into`, it joins an earlier event for the same target."""
    hero = source if cast.is_action and type(source) is HeroFighter else None
    if "invulnerable" in target.traits.grants:
        arena.note("immune", target, by=source.index)
        if hero:
            hero.beat = True
        return None
    if hero and not cast.landed:
        cast.multiplier = drum.land_beat(arena, hero, cast.aimed_at)
    cast.landed = True
    damage *= cast.spread
    raw = round(damage) or 1
    full = (raw if cast.crit == 1 else round(damage * cast.crit) or 1) * cast.multiplier
    blocked = round(full * target.guard / FULL) if target.guard else 0
    amount = full - blocked
    hit = into
    if hit is None:
        hit = Hit(source.index, target.index, 0, 0, 0, 0, 0, cast.crit > 1, cast.multiplier > 1)
        arena.events.append(hit)
    hit.raw += raw
    hit.amount += amount
    hit.hits += hits
    hit.blocked += blocked
    hit.soaked += _wound(source, target, amount)
    cast.last_hit += amount
    if not target.hp:
        cast.kills += 1
        fall(arena, target, source)
    elif cast.is_action and into is None:
        _react(arena, source, target, full)
    return hit


def _react(arena: Arena, source: Fighter, target: Fighter, blow: int) -> None:
    arena.signal("struck", target, source, blow)
    if target.guard:
        arena.signal("block", target, source, blow)
        if type(target) is HeroFighter:
            target.beat = True
            target.tally.blocks += 1
    if thorns := target.traits.mods.thorns:
        hurt(arena, target, source, blow * thorns / FULL, "thorns")


def strike(arena: Arena, cast: Cast, hero: HeroFighter, effect: Effect, target: Fighter) -> None:
    """A hero's strike, in the shape that its upgrades give it. Shots left over go on to the next enemy."""
    power, traits = projectile_power(arena, hero, effect, target), hero.traits
    if power <= 0:
        return
    if is_adapted(hero, target, cast.school):
        arena.note("adapted", target, cast.school, by=hero.index)
    events: dict[int, Hit | None] = {}
    for _ in range((1 + traits.mods.shots) * effect.hits + cast.extra_shots):
        row = arena.foes(hero)
        if not row:
            break
        target = next_standing(arena, hero, target.index)
        for place, share, hits in shot(traits.shape, len(row), row.index(target)):
            foe = row[place]
            earlier = events.get(foe.index)
            if earlier or foe.index not in events:
                damage = mitigated(arena, hero, foe, power * share, effect.ignore_defence, cast.school)
                events[foe.index] = deal(arena, cast, hero, foe, damage, hits, earlier)
    cast.extra_shots = 0
