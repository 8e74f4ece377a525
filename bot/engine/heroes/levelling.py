"""How strong a hero is in a party, so that friends of any levels can play together."""

from dataclasses import astuple, replace
from typing import NamedTuple

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import Kit
from bot.engine.heroes import bag, equipment, growth, kits, strength
from bot.engine.heroes.hero import Hero
from bot.engine.model.setup import Entrant, Stats


class Levelled(NamedTuple):
    """The strength that a hero fights at in place of its own."""

    level: int
    stats: Stats


def _at_level(pack: Pack, hero: Hero, level: int) -> Levelled:
    """The hero as it was at a level, with those of its pieces that it could have worn then."""
    younger = hero.model_copy(update={"level": level, "realm": min(hero.realm, growth.realm_at(pack, level))})
    gear = [piece for piece in bag.worn(pack, hero) if equipment.can_use(pack, younger, piece.item)]
    return Levelled(level, strength.stats_of(pack, hero.kind, level, younger.realm, gear))


def is_far_from(pack: Pack, level: int, kit: Kit) -> bool:
    """Whether a level is so far from a zone's that the hero earns as in its own zone."""
    return abs(level - kit.level) > pack.rules.party.level_gap


def in_a_party(pack: Pack, hero: Hero, kit: Kit) -> Levelled | None:
    """At least the recommended strength, and at most a few levels above it. None if the hero's own is in between."""
    lent = Levelled(kit.level, kits.kit_entrant(pack, hero.kind, kit).stats)
    own = _at_level(pack, hero, min(hero.level, kit.level + pack.rules.party.level_gap))
    if own.level < kit.level or strength.might(pack, kit.level, own.stats) < strength.might(
        pack, kit.level, lent.stats
    ):
        return lent
    return own if own.level < hero.level else None


def held_to(pack: Pack, hero: Entrant, kit: Kit) -> Entrant:
    """A hero with no stat above those of a kit, and without the rules of its relics, as under an omen."""
    most = kits.kit_entrant(pack, hero.kind, kit).stats
    stats = Stats(*map(min, astuple(hero.stats), astuple(most)))
    level = min(hero.level, kit.level)
    return replace(hero, level=level, stats=stats, picks=growth.granted_picks(pack, hero.kind, level), relics=[])
