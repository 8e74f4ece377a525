"""Levels, realms, skills and the stats that follow from them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import Kit
from bot.engine.heroes.hero import Gear, Hero
from bot.engine.model.state import Entrant, Stats

_KIND_ORDER = ("attack", "defence", "support")


def top_level(pack: Pack) -> int:
    return len(pack.rules.growth.xp) + 1


def xp_for(pack: Pack, level: int) -> int:
    """The XP in all that `level` takes."""
    return sum(pack.rules.growth.xp[: level - 1])


def level_cap(pack: Pack, realm: int) -> int:
    realms = pack.rules.growth.realms
    return realms[realm].level if realm < len(realms) else top_level(pack)


def realm_at(pack: Pack, level: int) -> int:
    return sum(realm.level < level for realm in pack.rules.growth.realms)


def grow(pack: Pack, hero: Hero) -> None:
    """Take every level and breakthrough that is due. XP earned at a realm's gate is kept for afterwards."""
    realms = pack.rules.growth.realms
    while True:
        if hero.level < level_cap(pack, hero.realm):
            if hero.xp < xp_for(pack, hero.level + 1):
                return
            hero.level += 1
        elif hero.realm < len(realms) and hero.cleared.get(realms[hero.realm].zone):
            hero.realm += 1
        else:
            return


def open_zones(pack: Pack, hero: Hero) -> list[str]:
    """The first zone, and each one up to the next after the furthest that it has cleared."""
    furthest = max((place for place, zone in enumerate(pack.zone_order) if hero.cleared.get(zone)), default=-1)
    return list(pack.zone_order[: furthest + 2])


def class_skills(pack: Pack, kind: str) -> list[str]:
    def place(key: str) -> tuple[int, int, int, int]:
        skill = pack.skills[key]
        return skill.realm, skill.level, _KIND_ORDER.index(skill.kind), -skill.cost

    return sorted((key for key, skill in pack.skills.items() if skill.owner == kind), key=place)


def known_skills(pack: Pack, kind: str, level: int, realm: int) -> list[str]:
    skills = pack.skills
    return [key for key in class_skills(pack, kind) if skills[key].level <= level and skills[key].realm <= realm]


def equipped_skills(pack: Pack, hero: Hero) -> list[str]:
    """What it has chosen and the content still has, topped up with starting skills if that is too few."""
    known = known_skills(pack, hero.kind, hero.level, hero.realm)
    chosen = [key for key in hero.skills if key in known]
    spare = [key for key in known if key not in chosen]
    return chosen + spare[: max(0, pack.rules.cards.min_skills - len(chosen))]


def granted_picks(pack: Pack, kind: str, level: int) -> list[str]:
    return [pick for stone in pack.classes[kind].milestones if stone.level <= level for pick in stone.picks]


def base_attack(pack: Pack, kind: str, level: int) -> float:
    table, growth = pack.classes[kind].attack, pack.classes[kind].attack_growth
    return table[min(level, len(table)) - 1] + max(0, level - len(table)) * table[0] * growth / FULL


def gear_bonus(pack: Pack, pieces: Iterable[Gear]) -> tuple[Counter[str], Counter[str]]:
    """The flat points and the rates that these pieces add. Each rate is capped."""
    points: Counter[str] = Counter()
    perks: Counter[str] = Counter()
    for piece in pieces:
        item, forged = pack.items[piece.item], 1 + piece.forge * pack.rules.economy.forge_gain / FULL
        points.update({stat: round(value * forged) for stat, value in item.points.items()})
        perks.update({perk: round(value * forged) for perk, value in item.perks.items()})
        for affix, value in piece.affixes.items():
            if affix in pack.affixes:
                perks[pack.affixes[affix].perk] += value
    return points, Counter({perk: min(value, pack.rules.economy.perk_cap) for perk, value in perks.items()})


def stats_of(pack: Pack, kind: str, level: int, realm: int, pieces: Iterable[Gear] = ()) -> Stats:
    spec, rules = pack.classes[kind], pack.rules
    points, perks = gear_bonus(pack, pieces)
    curve, breakthroughs = level**rules.growth.exponent / FULL, rules.growth.realm_factor**realm

    def geared(stat: str, base: float) -> int:
        return max(0, round((base + points[stat]) * (1 + perks[stat] / FULL)))

    return Stats(
        hp=max(1, geared("hp", spec.hp * (1 + spec.hp_growth * curve) * breakthroughs)),
        mp=rules.cards.mp_max,
        attack=geared("attack", base_attack(pack, kind, level) * breakthroughs),
        defence=geared("defence", spec.defence * (1 + spec.defence_growth * curve) * breakthroughs),
        speed=geared("speed", spec.speed),
        crit=spec.crit + perks["crit"],
        hit=rules.combat.hit + perks["hit"],
        dodge=rules.combat.dodge + perks["dodge"],
    )


def kit_gear(pack: Pack, kit: Kit) -> list[Gear]:
    pieces = [key for key, item in pack.items.items() if kit.gear and item.set == kit.gear]
    each, odd = divmod(kit.forge, max(1, len(pieces)))
    most = pack.rules.economy.forge_levels
    return [Gear(uid=place, item=key, forge=min(most, each + (place < odd))) for place, key in enumerate(pieces)]


def kit_entrant(pack: Pack, kind: str, kit: Kit, skills: Sequence[str] = (), belt: Sequence[str] = ()) -> Entrant:
    """A hero at exactly this strength. Left without skills, it has its class's starting ones."""
    stats = stats_of(pack, kind, kit.level, realm_at(pack, kit.level), kit_gear(pack, kit))
    deck = list(skills) or known_skills(pack, kind, 1, 0)
    return Entrant(kind, kit.level, stats, deck, granted_picks(pack, kind, kit.level), list(belt))
