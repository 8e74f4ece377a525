"""Turns content and entrants into fighters."""

from dataclasses import replace

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.mechanics.cards import style_of
from bot.engine.mechanics.traits import refresh
from bot.engine.model.state import ActiveStatus, Battlefield, EnemyFighter, Entrant, HeroFighter, Stats


def spawn_enemy(pack: Pack, field: Battlefield, kind: str) -> EnemyFighter:
    """Add an enemy to the back of the row, scaled like the rest."""
    enemy, scale, combat = pack.enemies[kind], field.scale, pack.rules.combat
    hp, dodge = max(1, round(enemy.hp * scale.hp)), combat.dodge if enemy.dodge is None else enemy.dodge
    attack, defence, crit = enemy.attack * scale.attack, enemy.defence * scale.defence, round(enemy.crit * scale.crit)
    stats = Stats(hp, 0, attack, defence, enemy.speed, crit, combat.hit, dodge)
    index = len(field.heroes) + len(field.enemies)
    fighter = EnemyFighter(index=index, side=1, kind=kind, level=field.level, stats=stats, hp=hp)
    refresh(pack, fighter)
    field.enemies.append(fighter)
    return fighter


def spawn_hero(pack: Pack, index: int, entrant: Entrant) -> HeroFighter:
    hero = HeroFighter(
        index=index,
        side=entrant.side,
        kind=entrant.kind,
        level=entrant.level,
        stats=entrant.stats,
        hp=0,
        mp=pack.rules.cards.mp_start,
        skills=list(entrant.skills),
        picks=list(entrant.picks),
        belt=list(entrant.belt),
        style=style_of(pack, entrant.skills),
        gone=entrant.gone,
    )
    for boon in entrant.boons:
        hero.statuses[boon] = ActiveStatus(min(entrant.boons.count(boon), pack.statuses[boon].max_stacks), 0, index)
    refresh(pack, hero)
    if more := hero.traits.mods.max_hp:
        hero.stats = replace(hero.stats, hp=max(1, round(hero.stats.hp * (1 + more / FULL))))
    if not entrant.gone:
        hero.hp = max(1, round(hero.stats.hp * entrant.health))
    return hero
