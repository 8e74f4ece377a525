"""Turns content and entrants into fighters."""

from collections.abc import Sequence
from dataclasses import replace

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.mechanics import cards
from bot.engine.mechanics.traits import refresh_traits
from bot.engine.model.fighters import ActiveStatus, EnemyFighter, HeroFighter
from bot.engine.model.setup import Entrant, Stats
from bot.engine.model.state import Battlefield


def spawn_enemy(pack: Pack, field: Battlefield, kind: str) -> EnemyFighter:
    """Add an enemy to the back of the row, scaled like the rest."""
    enemy = pack.enemies[kind]
    scale = field.scale
    is_follower = enemy.rank == "normal" and (enemy.follower or field.has_chief)
    stats = Stats(
        hp=max(1, round(enemy.hp * scale.hp * (scale.follower_hp if is_follower else 1))),
        mp=0,
        attack=enemy.attack * scale.attack,
        defence=enemy.defence * scale.defence,
        speed=enemy.speed,
        crit=round(enemy.crit * scale.crit),
        hit=pack.rules.combat.hit,
        dodge=pack.rules.combat.dodge if enemy.dodge is None else enemy.dodge,
    )
    index = len(field.heroes) + len(field.enemies)
    fighter = EnemyFighter(index=index, side=1, kind=kind, level=field.level, stats=stats, hp=stats.hp)
    fighter.is_follower = is_follower
    if field.omens:
        fighter.carries = tuple(f"omens.{key}.enemies" for key in field.omens if enemy.rank in pack.omens[key].ranks)
    refresh_traits(pack, fighter)
    field.enemies.append(fighter)
    return fighter


def spawn_hero(pack: Pack, index: int, entrant: Entrant, omens: Sequence[str] = ()) -> HeroFighter:
    """A hero for this seat, with its boons on it."""
    hero = HeroFighter(
        index=index,
        side=entrant.side,
        kind=entrant.kind,
        level=entrant.level,
        stats=entrant.stats,
        hp=0,
        mp=min(pack.rules.cards.mp_start, entrant.stats.mp),
        skills=list(entrant.skills),
        picks=list(entrant.picks),
        belt=list(entrant.belt),
        style=cards.style_of(pack, entrant.skills),
        out="left" if entrant.gone else None,
        honed=list(entrant.honed),
        carries=tuple(entrant.carries + [f"omens.{key}.heroes" for key in omens]),
    )
    for boon in entrant.boons:
        stacks = min(entrant.boons.count(boon), pack.statuses[boon].max_stacks)
        hero.statuses[boon] = ActiveStatus(stacks, rounds=0, source=index)
    refresh_traits(pack, hero)
    if more_hp := hero.traits.mods.max_hp:
        hero.stats = replace(hero.stats, hp=max(1, round(hero.stats.hp * (1 + more_hp / FULL))))
    if not entrant.gone:
        hero.hp = max(1, round(hero.stats.hp * entrant.health))
    return hero
