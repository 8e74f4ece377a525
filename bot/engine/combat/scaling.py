"""How enemies' figures follow the size of the party."""

import math
from dataclasses import replace

from bot.catalog.schema.effects import AT_ONE_FOE
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.mechanics.context import BattleContext
from bot.engine.model.events import EnemiesShrank
from bot.engine.model.fighters import EnemyFighter
from bot.engine.model.setup import Setup
from bot.engine.model.state import Scale


def scale_of(pack: Pack, setup: Setup, party_size: int, has_mercy: bool) -> Scale:
    """The factors that a battle begins with."""
    foes = setup.opposition
    difficulty = pack.rules.difficulties[setup.difficulty]
    party = pack.rules.party.scale[party_size - 1]
    hp = foes.hp
    sizes = zip(foes.party_hp, pack.rules.party.scale, strict=True)
    party_hp = tuple([own * row.further_hp(foes.rank) for own, row in sizes])
    if foes.rank != "boss":
        hp *= 1 + pack.rules.expedition.hp_per_step / FULL * (setup.step - 1)
    if setup.kind != "sortie":
        hp *= party.hp * party_hp[party_size - 1]
    attack = foes.attack * party.damage * difficulty.attack * difficulty.party_attack[party_size - 1]
    attack *= foes.party_attack[party_size - 1]
    if has_mercy:
        attack *= difficulty.mercy_attack
    return Scale(
        hp=hp * difficulty.hp,
        attack=attack,
        defence=foes.defence * difficulty.defence,
        to_all=party.damage_to_all / party.damage,
        crit=difficulty.crit,
        reach=party.reach,
        follower_hp=foes.follower_hp,
        party_hp=party_hp,
        party_attack=foes.party_attack,
    )


def _shrink(context: BattleContext, enemy: EnemyFighter, hp: float, attack: float, to_all: float) -> None:
    enemy.stats = replace(enemy.stats, hp=max(1, round(enemy.stats.hp * hp)), attack=enemy.stats.attack * attack)
    enemy.hp = min(enemy.stats.hp, math.ceil(enemy.hp * hp))
    enemy.armour = round(enemy.armour * hp)
    enemy.breaking = {move: round(damage * hp) for move, damage in enemy.breaking.items()}
    if enemy.intent:
        effects = context.intended(enemy, enemy.intent).effects
        for blow in enemy.intent.blows:
            factor = attack if effects[blow.effect].to in AT_ONE_FOE else to_all
            blow.amount *= factor
            blow.rolled *= factor


def _step_down(by_size: tuple[float, ...], size: int) -> float:
    """The change in a factor, when a party has become this small."""
    return by_size[size - 1] / by_size[size]


def shrink_for_leaver(context: BattleContext) -> None:
    """A hero has just left, so enemies become those of the smaller party. A raid's pool stays as it is."""
    field = context.field
    size = sum(hero.out != "left" for hero in field.heroes)
    if not (context.rules.party.shrinks_enemies and field.kind != "duel" and size):
        return
    before = context.rules.party.scale[size]
    after = context.rules.party.scale[size - 1]
    hp = after.hp / before.hp * _step_down(field.scale.party_hp, size)
    if field.kind == "sortie":
        hp = 1.0
    by_size = context.rules.difficulties[field.difficulty].party_attack
    less_mercy = _step_down(by_size, size) * _step_down(field.scale.party_attack, size)
    attack = after.damage / before.damage * less_mercy
    field.scale.hp *= hp
    field.scale.attack *= attack
    field.scale.reach = after.reach
    field.scale.to_all = after.damage_to_all / after.damage
    for enemy in field.enemies:
        _shrink(context, enemy, hp, attack, after.damage_to_all / before.damage_to_all * less_mercy)
    context.emit(EnemiesShrank(size))
