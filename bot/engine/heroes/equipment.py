"""What a hero wears and carries into battle."""

from bot.catalog.schema.pack import Pack
from bot.engine.effects.registry import MEANINGS
from bot.engine.heroes import bag, growth, strength
from bot.engine.heroes.hero import Gear, Hero
from bot.engine.model.inputs import IllegalMove
from bot.engine.model.setup import Entrant, Stats


def realm_for(pack: Pack, key: str) -> int:
    """The realm that opens an item's quality. The first is 0."""
    opening = [
        place for place, realm in enumerate(pack.rules.growth.realms, 1) if realm.quality == pack.items[key].quality
    ]
    return max(opening, default=0)


def can_use(pack: Pack, hero: Hero, key: str) -> bool:
    """Whether its level and realm are high enough for an item."""
    return pack.items[key].level <= hero.level and realm_for(pack, key) <= hero.realm


def wear(pack: Pack, hero: Hero, piece: Gear) -> None:
    """Put a piece on, in place of what was in its slot."""
    if not can_use(pack, hero, piece.item):
        raise IllegalMove("unwearable", needs=(pack.items[piece.item].level, realm_for(pack, piece.item)))
    hero.worn[bag.slot_of(pack, piece)] = piece.uid


def stats_with(pack: Pack, hero: Hero, piece: Gear | None = None) -> Stats:
    """Its stats as they are, or as they would be with `piece` in that piece's slot."""
    gear = bag.worn(pack, hero)
    if piece:
        others = [other for other in gear if bag.slot_of(pack, other) != bag.slot_of(pack, piece)]
        gear = [piece, *others]
    return strength.stats_of(pack, hero.kind, hero.level, hero.realm, gear)


def improvement(pack: Pack, hero: Hero, piece: Gear) -> float:
    """The share by which wearing a piece would make the hero stronger."""
    before = strength.might(pack, hero.level, stats_with(pack, hero))
    after = strength.might(pack, hero.level, stats_with(pack, hero, piece))
    return after / before - 1


def is_better(pack: Pack, hero: Hero, piece: Gear) -> bool:
    """Whether the hero can wear a piece, and would be stronger for it."""
    return can_use(pack, hero, piece.item) and improvement(pack, hero, piece) > 0


def wear_best(pack: Pack, hero: Hero) -> int:
    """Put on whatever is better than what is worn, and return how many slots changed."""
    before = dict(hero.worn)
    for piece in bag.pieces(pack, hero):
        if is_better(pack, hero, piece):
            wear(pack, hero, piece)
    return sum(before.get(slot) != uid for slot, uid in hero.worn.items())


def packed_belt(pack: Pack, hero: Hero) -> list[str]:
    """One of each potion that it would rather carry, then its strongest healing, then whatever is left."""

    def merit(key: str) -> tuple[bool, int]:
        item = pack.items[key]
        return any(MEANINGS[effect.do].saves_life for effect in item.effects), item.price

    size = pack.rules.cards.belt
    owned = {key: hero.items[key] for key in bag.stacks(pack, hero) if pack.items[key].type == "potion"}
    belt = [key for key in hero.belt if owned.get(key)]
    for key in sorted(owned, key=merit, reverse=True):
        belt += [key] * min(owned[key] - belt.count(key), size)
    return belt[:size]


def entrant_of(pack: Pack, hero: Hero) -> Entrant:
    """A hero as it walks into a battle at its own strength."""
    return Entrant(
        hero.kind,
        hero.level,
        stats_with(pack, hero),
        skills=growth.equipped_skills(pack, hero),
        picks=growth.granted_picks(pack, hero.kind, hero.level),
        belt=packed_belt(pack, hero),
        relics=[piece.item for piece in bag.worn(pack, hero) if pack.items[piece.item].rule],
    )
