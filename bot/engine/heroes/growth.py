"""Levels, realms, and the zones and skills that they open."""

from collections.abc import Sequence

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import MAX_SKILLS
from bot.catalog.schema.world import Difficulty
from bot.engine.heroes.hero import Hero

_KIND_ORDER = ("attack", "defence", "support")


def top_level(pack: Pack) -> int:
    """The last level."""
    return len(pack.rules.growth.xp) + 1


def xp_for(pack: Pack, level: int) -> int:
    """The XP in all that `level` takes."""
    return sum(pack.rules.growth.xp[: level - 1])


def level_cap(pack: Pack, realm: int) -> int:
    """The highest level in a realm."""
    realms = pack.rules.growth.realms
    return realms[realm].level if realm < len(realms) else top_level(pack)


def realm_at(pack: Pack, level: int) -> int:
    """The realm that a level lies in. The first is 0."""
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


def reached_in(order: Sequence[str], hero: Hero) -> list[str]:
    """The first of these zones, and each one up to the next after the furthest that the hero has cleared."""
    cleared = [place for place, zone in enumerate(order) if hero.cleared.get(zone)]
    return list(order[: max(cleared, default=-1) + 2])


def open_zones(pack: Pack, hero: Hero) -> list[str]:
    """Those that a hero has reached, now or under earlier content."""
    reached = {*reached_in(pack.zone_order, hero), *hero.opened}
    return [zone for zone in pack.zone_order if zone in reached]


def keep_zones_open(pack: Pack, hero: Hero) -> None:
    """Note the zones that are open now, so that no later content can shut them."""
    hero.opened += [zone for zone in open_zones(pack, hero) if zone not in hero.opened]


def usual_zone(pack: Pack, hero: Hero) -> str:
    """The furthest open zone whose Easy the hero is about ready for."""
    reached = open_zones(pack, hero)
    ready_for = [zone for zone in reached if pack.zones[zone].recommend.easy.level <= hero.level + 1]
    return ready_for[-1] if ready_for else reached[0]


def usual_difficulty(pack: Pack, hero: Hero, zone: str) -> Difficulty:
    """Easy until an expedition is won, after defeats, and while the hero is below Normal's level."""
    is_ready = hero.cleared and hero.level >= pack.zones[zone].recommend.normal.level
    return "normal" if is_ready and hero.losses_in_a_row < 2 else "easy"


def class_skills(pack: Pack, kind: str) -> list[str]:
    """All the skills of a class, in the order in which they are learnt."""

    def place(key: str) -> tuple[int, int, int, int]:
        skill = pack.skills[key]
        return skill.realm, skill.level, _KIND_ORDER.index(skill.kind), -skill.cost

    return sorted((key for key, skill in pack.skills.items() if skill.owner == kind), key=place)


def known_skills(pack: Pack, kind: str, level: int, realm: int) -> list[str]:
    """The skills that a class has learnt by this level and realm."""
    skills = pack.skills
    return [key for key in class_skills(pack, kind) if skills[key].level <= level and skills[key].realm <= realm]


def starting_skills(pack: Pack, kind: str) -> list[str]:
    """The skills of a new hero."""
    return known_skills(pack, kind, level=1, realm=0)


def equipped_skills(pack: Pack, hero: Hero) -> list[str]:
    """What it has chosen and the content still has, topped up with starting skills if that is too few."""
    known = known_skills(pack, hero.kind, hero.level, hero.realm)
    chosen = [key for key in hero.skills if key in known]
    spare = [key for key in known if key not in chosen]
    return chosen + spare[: max(0, pack.rules.cards.min_skills - len(chosen))]


def granted_picks(pack: Pack, kind: str, level: int) -> list[str]:
    """The upgrades that a class starts every run with at this level."""
    reached = [milestone for milestone in pack.classes[kind].milestones if milestone.level <= level]
    return [pick for milestone in reached for pick in milestone.picks]


def new_hero(pack: Pack, kind: str, name: str) -> Hero:
    """A hero at level 1, with its starting gold and potions."""
    economy = pack.rules.economy
    hero = Hero(name=name, kind=kind, gold=economy.start_gold, skills=starting_skills(pack, kind)[:MAX_SKILLS])
    if economy.start_potions:
        first_zone = pack.zones[pack.zone_order[0]]
        hero.items[first_zone.potion] = economy.start_potions
    keep_zones_open(pack, hero)
    return hero
