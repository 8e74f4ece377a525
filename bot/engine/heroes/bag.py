"""What a hero owns. Anything that the content no longer has stays in the save, unseen."""

from collections.abc import Mapping

from bot.catalog.schema.pack import Pack
from bot.engine.dice import Dice
from bot.engine.heroes.hero import Gear, Hero
from bot.engine.model.inputs import IllegalMove

TYPE_ORDER = ("potion", "satchel", "treasure", "gear")
_AFFIX_STEP = 10


def stacks(pack: Pack, hero: Hero) -> list[str]:
    """Its stacked items, in an order that never depends on when they were found."""
    known = [key for key in hero.items if key in pack.items and pack.items[key].type != "gear"]
    return sorted(known, key=lambda key: (TYPE_ORDER.index(pack.items[key].type), pack.items[key].price, key))


def pieces(pack: Pack, hero: Hero) -> list[Gear]:
    """Its gear, worn or not."""
    return [piece for piece in hero.gear if piece.item in pack.items and pack.items[piece.item].slot]


def slot_of(pack: Pack, piece: Gear) -> str:
    """Where a piece is worn."""
    return pack.items[piece.item].slot or ""


def worn(pack: Pack, hero: Hero) -> list[Gear]:
    """The gear that it wears."""
    return [piece for piece in pieces(pack, hero) if hero.worn.get(slot_of(pack, piece)) == piece.uid]


def find_piece(pack: Pack, hero: Hero, uid: int) -> Gear:
    """A piece by its number, or a refusal."""
    for piece in pieces(pack, hero):
        if piece.uid == uid:
            return piece
    raise IllegalMove("not_owned")


def space(pack: Pack, hero: Hero) -> tuple[int, int]:
    """The places in use, and how many there are. What is worn takes none, and nor does a keepsake."""
    in_use = worn(pack, hero)
    carried = stacks(pack, hero) + [piece.item for piece in pieces(pack, hero) if piece not in in_use]
    return sum(not pack.items[key].keepsake for key in carried), pack.rules.economy.bag_space + hero.extra_space


def check_not_keepsake(pack: Pack, key: str) -> None:
    """Refuse to part with a keepsake."""
    if pack.items[key].keepsake:
        raise IllegalMove("keepsake", entry=f"items.{key}")


def check_room(pack: Pack, hero: Hero, key: str, count: int) -> None:
    """Refuse unless this many of an item fit."""
    if pack.items[key].keepsake:
        return
    is_gear = pack.items[key].type == "gear"
    used, size = space(pack, hero)
    needed = count if is_gear else int(key not in hero.items)
    if needed and used + needed > size:
        raise IllegalMove("bag_full", name=hero.name, size=size)
    cap = pack.rules.economy.stack_cap
    if not is_gear and hero.items.get(key, 0) + count > cap:
        raise IllegalMove("stack_full", name=hero.name, cap=cap)


def add_item(pack: Pack, hero: Hero, key: str, count: int = 1, affixes: Mapping[str, int] | None = None) -> None:
    """Put items in the bag, or refuse. Each piece of gear gets a number that the hero has never used."""
    check_room(pack, hero, key, count)
    if pack.items[key].type != "gear":
        hero.items[key] = hero.items.get(key, 0) + count
        return
    for _ in range(count):
        hero.gear_found = max([hero.gear_found, *(piece.uid for piece in hero.gear)]) + 1
        hero.gear.append(Gear(uid=hero.gear_found, item=key, affixes=dict(affixes or {})))


def remove_item(hero: Hero, key: str, count: int = 1) -> None:
    """Take stacked items out, or refuse."""
    if hero.items.get(key, 0) < count:
        raise IllegalMove("not_owned")
    hero.items[key] -= count
    if not hero.items[key]:
        del hero.items[key]


def remove_piece(hero: Hero, piece: Gear) -> None:
    """Take a piece of gear out, worn or not."""
    hero.gear = [other for other in hero.gear if other is not piece]
    hero.worn = {slot: uid for slot, uid in hero.worn.items() if uid != piece.uid}


def roll_affixes(pack: Pack, key: str, dice: Dice) -> dict[str, int]:
    """The random bonuses of an item that is found. Only gear has any."""
    if pack.items[key].type != "gear":
        return {}
    count = dice.weighted(dict(enumerate(pack.rules.economy.affix_counts, start=1)))
    rolled = {}
    for name in dice.distinct({name: affix.weight for name, affix in pack.affixes.items()}, count):
        affix = pack.affixes[name]
        steps = (affix.high - affix.low) // _AFFIX_STEP
        rolled[name] = affix.low + _AFFIX_STEP * dice.below(steps + 1)
    return rolled
