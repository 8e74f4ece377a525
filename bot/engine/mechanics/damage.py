"""Dealing damage: landing, the drum, Guard, armour, HP and falling, in that order."""

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.numbers import FULL
from bot.engine.mechanics import drum
from bot.engine.mechanics.formulas import chance_to_land, is_adapted, mitigated, projectile_power
from bot.engine.mechanics.shape import shot
from bot.engine.mechanics.targeting import next_standing
from bot.engine.mechanics.traits import refresh
from bot.engine.mechanics.view import BattleContext, Cast
from bot.engine.model.events import Hit
from bot.engine.model.state import Fighter, HeroFighter


def lands(context: BattleContext, cast: Cast, target: Fighter) -> bool:
    return cast.luck < 0 or cast.luck < chance_to_land(context, cast.actor, target, cast.aim)


def fall(context: BattleContext, fighter: Fighter, killer: Fighter) -> None:
    context.note("fell", fighter, by=killer.index)
    context.signal("death", fighter, killer)
    if killer.side != fighter.side:
        context.signal("kill", killer, fighter)
    take_off_field(context, fighter)


def take_off_field(context: BattleContext, fighter: Fighter) -> None:
    fighter.hp = fighter.armour = fighter.guard = 0
    if isinstance(fighter, HeroFighter):
        fighter.drum = 0
    if fighter.statuses:
        fighter.statuses = {}
        refresh(context.pack, fighter)
    context.recount()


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


def hurt(context: BattleContext, source: Fighter, target: Fighter, amount: float, cause: str) -> None:
    """Damage that is no blow, such as Burn, thorns or recoil. It ignores defence and Guard."""
    if target.hp > 0 and amount > 0 and "invulnerable" not in target.traits.grants:
        points = max(1, round(amount))
        _wound(source, target, points)
        context.note("hurt", target, cause, points, source.index)
        if not target.hp:
            fall(context, target, source)


def heal(context: BattleContext, source: Fighter, target: Fighter, amount: int) -> None:
    gained = min(amount, target.stats.hp - target.hp)
    if gained > 0 and target.hp > 0:
        target.hp += gained
        context.note("healed", target, amount=gained, by=source.index)


def deal(
    context: BattleContext,
    cast: Cast,
    source: Fighter,
    target: Fighter,
    damage: float,
    hits: int = 1,
    into: Hit | None = None,
) -> Hit | None:
    """A blow that has landed. With `into`, it joins an earlier event for the same target."""
    hero = source if cast.is_action and type(source) is HeroFighter else None
    if "invulnerable" in target.traits.grants:
        context.note("immune", target, by=source.index)
        if hero:
            hero.beat = True
        return None
    if hero and not cast.landed:
        cast.multiplier = drum.land_beat(context, hero, cast.aimed_at)
    cast.landed = True
    damage *= cast.spread
    raw = round(damage) or 1
    full = (raw if cast.crit == 1 else round(damage * cast.crit) or 1) * cast.multiplier
    blocked = round(full * target.guard / FULL) if target.guard else 0
    amount = full - blocked
    hit = into
    if hit is None:
        hit = Hit(source.index, target.index, 0, 0, 0, 0, 0, cast.crit > 1, cast.multiplier > 1)
        context.events.append(hit)
    hit.raw += raw
    hit.amount += amount
    hit.hits += hits
    hit.blocked += blocked
    hit.soaked += _wound(source, target, amount)
    cast.last_hit += amount
    if not target.hp:
        cast.kills += 1
        fall(context, target, source)
    elif cast.is_action and into is None:
        _react(context, source, target, full)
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
    power, traits = projectile_power(context, hero, effect, target), hero.traits
    if power <= 0:
        return
    if is_adapted(hero, target, cast.school):
        context.note("adapted", target, cast.school, by=hero.index)
    events: dict[int, Hit | None] = {}
    for _ in range((1 + traits.mods.shots) * effect.hits + cast.extra_shots):
        row = context.foes(hero)
        if not row:
            break
        target = next_standing(context, hero, target.index)
        for place, share, hits in shot(traits.shape, len(row), row.index(target)):
            foe = row[place]
            earlier = events.get(foe.index)
            if earlier or foe.index not in events:
                damage = mitigated(context, hero, foe, power * share, effect.ignore_defence, cast.school)
                events[foe.index] = deal(context, cast, hero, foe, damage, hits, earlier)
    cast.extra_shots = 0
