"""Sets up a run for each way to play."""

from collections.abc import Sequence
from dataclasses import replace

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import Difficulty, Kit
from bot.engine.combat.encounters import opposition_of
from bot.engine.expedition.state import Member, Run
from bot.engine.heroes import bag, growth
from bot.engine.heroes.hero import Hero
from bot.engine.model.state import Opposition


def member_of(pack: Pack, hero: Hero, zone: str, kit: Kit | None = None) -> Member:
    """A hero as it sets out. With `kit` it fights at that strength, and earns as in its own zone."""
    entrant, pay = bag.entrant_of(pack, hero), 1.0
    if kit:
        entrant = growth.kit_entrant(pack, hero.kind, kit, entrant.skills, entrant.belt)
        pay = pack.zones[pack.zone_at(hero.level)].reward / pack.zones[zone].reward
    perks = growth.gear_bonus(pack, bag.worn(pack, hero))[1]
    return Member(entrant, hero.gold, pay * (1 + perks["xp"] / FULL), pay * (1 + perks["gold"] / FULL))


def levelled_kit(pack: Pack, level: int, zone: str, difficulty: Difficulty, party_size: int) -> Kit | None:
    """The recommended strength, for a hero in a party who is far from it."""
    kit: Kit = getattr(pack.zones[zone].recommend, difficulty)
    return kit if party_size > 1 and abs(level - kit.level) > pack.rules.party.level_gap else None


def expedition(pack: Pack, seed: int, zone: str, difficulty: Difficulty, members: list[Member]) -> Run:
    return Run(seed, zone, difficulty, members, pack.rules.expedition.steps, picks_left=1)


def single_fight(
    pack: Pack, seed: int, zone: str, difficulty: Difficulty, members: list[Member], foes: Opposition
) -> Run:
    """An ordinary enemy is met at once. An elite or a boss comes after the picks of the way there."""
    step = pack.rules.expedition.fight_step[foes.rank]
    return Run(seed, zone, difficulty, members, 1, picks_left=step if step > 1 else 0, fixed=foes, fixed_step=step)


def duel(pack: Pack, seed: int, duellists: Sequence[tuple[str, Sequence[str], int]]) -> Run:
    """Equal levels and no gear, from each duellist's class, skills and side."""
    rules, members = pack.rules.duel, []
    for kind, skills, side in duellists:
        known = growth.known_skills(pack, kind, rules.level, growth.realm_at(pack, rules.level))
        deck = [skill for skill in skills if skill in known]
        hero = growth.kit_entrant(
            pack, kind, Kit(level=rules.level), deck if len(deck) >= pack.rules.cards.min_skills else ()
        )
        spec = pack.classes[kind]
        share = spec.duel_hp / FULL * (spec.team_duel_hp / FULL if len(duellists) > 2 else 1)
        hp = max(1, round(hero.stats.hp * rules.hp * share))
        members.append(Member(replace(hero, side=side, stats=replace(hero.stats, hp=hp)), earns=False))
    return Run(seed, pack.zone_at(rules.level), "normal", members, 1, picks_left=rules.picks, fixed=Opposition([]))


def sortie_hp(pack: Pack, encounter: str) -> int:
    """The damage of one hero's full sortie: the HP that the raid's encounter is written with."""
    spec = pack.encounters[encounter]
    return max(1, round(sum(pack.enemies[kind].hp * pack.enemies[kind].count for kind in spec.enemies) * spec.hp))


def sortie(pack: Pack, seed: int, encounter: str, members: list[Member], pool: int, left: int) -> Run:
    """A few rounds against a raid boss whose HP is the server's pool, whatever the party's size."""
    rules, foes = pack.rules, opposition_of(pack, encounter, "normal")
    foes.hp *= pool / sortie_hp(pack, encounter) / rules.difficulties["normal"].hp
    run = Run(seed, pack.encounters[encounter].zone, "normal", members, 1, picks_left=rules.raid.picks, fixed=foes)
    run.sortie_rounds, run.enemy_health = rules.raid.rounds, left / pool
    return run
