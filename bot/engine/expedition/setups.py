"""New runs. The game's modes and the simulator both start from these."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import Difficulty, Kit
from bot.engine.combat.encounters import opposition_of
from bot.engine.expedition.state import Member, Run
from bot.engine.heroes import bag, equipment, growth, kits, levelling, strength
from bot.engine.heroes.hero import Hero
from bot.engine.model.setup import Entrant, Opposition


class Duellist(NamedTuple):
    """All that a hero brings to a duel."""

    kind: str
    skills: Sequence[str]
    side: int


def member_of(pack: Pack, hero: Hero, zone: str, kit: Kit | None = None, in_party: Kit | None = None) -> Member:
    """A hero as it sets out: at exactly the strength of `kit`, or in a party near that of `in_party`, or at its own.

    One that is lent a kit, or is far from the zone's level, earns as in its own zone.
    """
    entrant = equipment.entrant_of(pack, hero)
    if kit:
        entrant = kits.kit_entrant(pack, hero.kind, kit, entrant.skills, entrant.belt)
    elif in_party and (levelled := levelling.in_a_party(pack, hero, in_party)):
        picks = growth.granted_picks(pack, hero.kind, levelled.level)
        entrant = replace(entrant, level=levelled.level, stats=levelled.stats, picks=picks)
    pay = 1.0
    if kit or (in_party and levelling.is_far_from(pack, hero.level, in_party)):
        pay = pack.reward_at(hero.level) / pack.zones[zone].reward
    perks = strength.gear_bonus(pack, bag.worn(pack, hero)).perks
    return Member(
        entrant, hero.gold, xp_rate=pay * (1 + perks["xp"] / FULL), gold_rate=pay * (1 + perks["gold"] / FULL)
    )


def expedition(pack: Pack, seed: int, zone: str, difficulty: Difficulty, members: list[Member]) -> Run:
    """A pick, then a fork at each step, up to the zone's boss."""
    return Run(seed, zone, difficulty, members, pack.rules.expedition.steps, picks_left=1)


def put_under_omen(pack: Pack, run: Run, omen: int) -> None:
    """Set a new run's step of the ladder. No hero is then above the recommended strength, so that play decides."""
    run.omen = omen
    for member in run.members if omen else ():
        member.hero = levelling.held_to(pack, member.hero, pack.zones[run.zone].recommend.hard)


def single_fight(
    pack: Pack, seed: int, zone: str, difficulty: Difficulty, members: list[Member], foes: Opposition
) -> Run:
    """An ordinary enemy is met at once. An elite or a boss comes after the picks of the way there."""
    step = pack.rules.expedition.fight_step[foes.rank]
    picks = step if step > 1 else 0
    return Run(seed, zone, difficulty, members, steps=1, picks_left=picks, fixed=foes, fixed_step=step)


def _duel_entrant(pack: Pack, duellist: Duellist, has_partner: bool) -> Entrant:
    rules = pack.rules.duel
    known = growth.known_skills(pack, duellist.kind, rules.level, growth.realm_at(pack, rules.level))
    deck = [skill for skill in duellist.skills if skill in known]
    if len(deck) < pack.rules.cards.min_skills:
        deck = growth.starting_skills(pack, duellist.kind)
    hero = kits.kit_entrant(pack, duellist.kind, Kit(level=rules.level), deck)
    hero_class = pack.classes[duellist.kind]
    share = hero_class.duel_hp / FULL
    if has_partner:
        share *= hero_class.team_duel_hp / FULL
    hero.stats.hp = max(1, round(hero.stats.hp * rules.hp * share))
    hero.side = duellist.side
    return hero


def duel(pack: Pack, seed: int, duellists: Sequence[Duellist]) -> Run:
    """Hero against hero, at equal levels and with no gear."""
    rules = pack.rules.duel
    has_partners = len(duellists) > 2
    members = [Member(_duel_entrant(pack, duellist, has_partners), earns=False) for duellist in duellists]
    run = Run(seed, pack.zone_at(rules.level), "normal", members, steps=1, picks_left=rules.picks, fixed=Opposition([]))
    if not has_partners:
        run.barred_tags = list(rules.not_offered_alone)
    return run


def sortie_hp(pack: Pack, encounter: str) -> int:
    """The damage of one hero's full sortie: the HP that the raid's encounter is written with."""
    enemies = [pack.enemies[kind] for kind in pack.encounters[encounter].enemies]
    return max(1, round(sum(enemy.hp * enemy.count for enemy in enemies) * pack.encounters[encounter].hp))


def sortie(pack: Pack, seed: int, encounter: str, members: list[Member], pool: int, left: int) -> Run:
    """A few rounds against a raid boss whose HP is the server's pool, whatever the party's size."""
    rules = pack.rules
    foes = opposition_of(pack, encounter, "normal")
    foes.hp *= pool / sortie_hp(pack, encounter) / rules.difficulties["normal"].hp
    return Run(
        seed,
        pack.encounters[encounter].zone,
        "normal",
        members,
        steps=1,
        picks_left=rules.raid.picks,
        fixed=foes,
        sortie_rounds=rules.raid.rounds,
        enemy_health=left / pool,
    )
