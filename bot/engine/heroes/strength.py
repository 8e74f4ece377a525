"""A hero's stats, from its class, level, realm and gear."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.heroes.hero import Gear
from bot.engine.model.setup import Stats


class GearBonus(NamedTuple):
    """What some pieces add, by stat."""

    points: Counter[str]
    perks: Counter[str]
    """Rates."""


def base_attack(pack: Pack, kind: str, level: int) -> float:
    """A class's attack at a level, before realm and gear."""
    hero_class = pack.classes[kind]
    table = hero_class.attack
    levels_past_table = max(0, level - len(table))
    return table[min(level, len(table)) - 1] + levels_past_table * table[0] * hero_class.attack_growth / FULL


def gear_bonus(pack: Pack, pieces: Iterable[Gear]) -> GearBonus:
    """What these pieces add, with their forging and affixes. Each rate is capped."""
    economy = pack.rules.economy
    points: Counter[str] = Counter()
    perks: Counter[str] = Counter()
    for piece in pieces:
        item = pack.items[piece.item]
        forged = 1 + piece.forge * economy.forge_gain / FULL
        points.update({stat: round(value * forged) for stat, value in item.points.items()})
        perks.update({perk: round(value * forged) for perk, value in item.perks.items()})
        for affix, value in piece.affixes.items():
            if affix in pack.affixes:
                perks[pack.affixes[affix].perk] += value
    return GearBonus(points, Counter({perk: min(value, economy.perk_cap) for perk, value in perks.items()}))


def stats_of(pack: Pack, kind: str, level: int, realm: int, pieces: Iterable[Gear] = ()) -> Stats:
    """The stats of a hero who wears these pieces."""
    hero_class = pack.classes[kind]
    rules = pack.rules
    points, perks = gear_bonus(pack, pieces)
    curve = level**rules.growth.exponent / FULL
    breakthroughs = rules.growth.realm_factor**realm

    def with_gear(stat: str, base: float) -> int:
        return max(0, round((base + points[stat]) * (1 + perks[stat] / FULL)))

    return Stats(
        hp=max(1, with_gear("hp", hero_class.hp * (1 + hero_class.hp_growth * curve) * breakthroughs)),
        mp=rules.cards.mp_max,
        attack=with_gear("attack", base_attack(pack, kind, level) * breakthroughs),
        defence=with_gear("defence", hero_class.defence * (1 + hero_class.defence_growth * curve) * breakthroughs),
        speed=with_gear("speed", hero_class.speed),
        crit=hero_class.crit + perks["crit"],
        hit=rules.combat.hit + perks["hit"],
        dodge=rules.combat.dodge + perks["dodge"],
    )


def might(pack: Pack, level: int, stats: Stats) -> float:
    """One figure to compare gear by: the damage that a hero deals times the damage that it can take."""
    combat = pack.rules.combat
    halving_defence = combat.k_base + combat.k_per_level * level
    offence = stats.attack * min(stats.hit, combat.hit_cap) * (1 + min(stats.crit, combat.crit_cap) / FULL / 2)
    not_dodged = FULL - min(stats.dodge, combat.dodge_cap)
    return offence * stats.hp * (1 + stats.defence / halving_defence) / not_dodged * math.pow(stats.speed, 0.1)
