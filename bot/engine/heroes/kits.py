"""Heroes at a set strength, as zones recommend and as duels and the daily lend."""

from collections.abc import Sequence

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import Kit
from bot.engine.heroes import growth, strength
from bot.engine.heroes.hero import Gear
from bot.engine.model.setup import Entrant


def kit_gear(pack: Pack, kit: Kit) -> list[Gear]:
    """The pieces of a kit's set, with its forge levels spread evenly over them."""
    items = [key for key, item in pack.items.items() if kit.gear and item.set == kit.gear]
    each, left_over = divmod(kit.forge, max(1, len(items)))
    most = pack.rules.economy.forge_levels
    return [Gear(uid=place, item=key, forge=min(most, each + (place < left_over))) for place, key in enumerate(items)]


def kit_entrant(pack: Pack, kind: str, kit: Kit, skills: Sequence[str] = (), belt: Sequence[str] = ()) -> Entrant:
    """A hero at exactly this strength. Left without skills, it has its class's starting ones."""
    return Entrant(
        kind,
        kit.level,
        strength.stats_of(pack, kind, kit.level, growth.realm_at(pack, kit.level), kit_gear(pack, kit)),
        skills=list(skills) or growth.starting_skills(pack, kind),
        picks=growth.granted_picks(pack, kind, kit.level),
        belt=list(belt),
        hurry=pack.rules.drum.hurry_starts_on,
    )
