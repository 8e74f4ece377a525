"""What a hero owns: the bag, the purse, worn gear, the shop and the forge."""

import math
from collections.abc import Mapping

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.dice import Dice
from bot.engine.heroes import growth
from bot.engine.heroes.hero import Gear, Hero
from bot.engine.model.state import Entrant, IllegalMove, Stats

_TYPE_ORDER = ("potion", "satchel", "treasure", "gear")


def new_hero(pack: Pack, kind: str, name: str) -> Hero:
    economy, potion = pack.rules.economy, pack.zones[pack.zone_order[0]].potion
    items = {potion: economy.start_potions} if economy.start_potions else {}
    return Hero(
        name=name, kind=kind, gold=economy.start_gold, skills=growth.known_skills(pack, kind, 1, 0)[:5], items=items
    )


def stacks(pack: Pack, hero: Hero) -> list[str]:
    """Its stacked items that the content knows, in an order that never depends on when they were found."""
    known = [key for key in hero.items if key in pack.items and pack.items[key].type != "gear"]
    return sorted(known, key=lambda key: (_TYPE_ORDER.index(pack.items[key].type), pack.items[key].price, key))


def pieces(pack: Pack, hero: Hero) -> list[Gear]:
    return [piece for piece in hero.gear if piece.item in pack.items and pack.items[piece.item].slot]


def worn(pack: Pack, hero: Hero) -> list[Gear]:
    return [piece for piece in pieces(pack, hero) if hero.worn.get(pack.items[piece.item].slot or "") == piece.uid]


def find_piece(pack: Pack, hero: Hero, uid: int) -> Gear:
    for piece in pieces(pack, hero):
        if piece.uid == uid:
            return piece
    raise IllegalMove("not_owned")


def space(pack: Pack, hero: Hero) -> tuple[int, int]:
    """The places in use, and how many there are. What is worn takes none."""
    used = len(stacks(pack, hero)) + len(pieces(pack, hero)) - len(worn(pack, hero))
    return used, pack.rules.economy.bag_space + hero.extra_space


def sell_price(pack: Pack, key: str) -> int:
    item = pack.items[key]
    return item.sell if item.sell is not None else item.price * pack.rules.economy.sell_share // FULL


def add_gold(pack: Pack, hero: Hero, amount: int) -> int:
    """Add what fits in the purse, and return what did not."""
    fits = max(0, min(amount, pack.rules.economy.gold_cap - hero.gold))
    hero.gold += fits
    return amount - fits


def receive_gold(pack: Pack, hero: Hero, amount: int) -> None:
    if amount and hero.gold + amount > pack.rules.economy.gold_cap:
        raise IllegalMove("purse_full", name=hero.name, cap=pack.rules.economy.gold_cap)
    hero.gold += amount


def pay(hero: Hero, price: int) -> None:
    if price > hero.gold:
        raise IllegalMove("too_poor", price=price, gold=hero.gold)
    hero.gold -= price


def check_room(pack: Pack, hero: Hero, key: str, count: int) -> None:
    is_gear, cap = pack.items[key].type == "gear", pack.rules.economy.stack_cap
    used, size = space(pack, hero)
    needed = count if is_gear else key not in hero.items
    if needed and used + needed > size:
        raise IllegalMove("bag_full", name=hero.name, size=size)
    if not is_gear and hero.items.get(key, 0) + count > cap:
        raise IllegalMove("stack_full", name=hero.name, cap=cap)


def add_item(pack: Pack, hero: Hero, key: str, count: int = 1, affixes: Mapping[str, int] | None = None) -> None:
    check_room(pack, hero, key, count)
    if pack.items[key].type != "gear":
        hero.items[key] = hero.items.get(key, 0) + count
        return
    for _ in range(count):
        hero.gear_found = max(hero.gear_found, *(piece.uid for piece in hero.gear), 0) + 1
        hero.gear.append(Gear(uid=hero.gear_found, item=key, affixes=dict(affixes or {})))


def remove_item(hero: Hero, key: str, count: int = 1) -> None:
    if hero.items.get(key, 0) < count:
        raise IllegalMove("not_owned")
    hero.items[key] -= count
    if not hero.items[key]:
        del hero.items[key]


def remove_piece(hero: Hero, piece: Gear) -> None:
    hero.gear = [other for other in hero.gear if other is not piece]
    hero.worn = {slot: uid for slot, uid in hero.worn.items() if uid != piece.uid}


def roll_affixes(pack: Pack, key: str, dice: Dice) -> dict[str, int]:
    if pack.items[key].type != "gear":
        return {}
    count = dice.weighted(dict(enumerate(pack.rules.economy.affix_counts, start=1)))
    drawn = dice.distinct({name: affix.weight for name, affix in pack.affixes.items()}, count)
    ranges = {name: (pack.affixes[name].low, pack.affixes[name].high) for name in drawn}
    return {name: min(high, low + 10 * dice.below((high - low) // 10 + 1)) for name, (low, high) in ranges.items()}


def can_use(pack: Pack, hero: Hero, key: str) -> bool:
    """Whether its level and realm are high enough for an item."""
    item, later = pack.items[key], pack.rules.growth.realms[hero.realm :]
    return item.level <= hero.level and all(item.quality != realm.quality for realm in later)


def shop_stock(pack: Pack, hero: Hero) -> list[str]:
    stock = [key for key, item in pack.items.items() if item.shop and can_use(pack, hero, key)]
    return sorted(stock, key=lambda key: (_TYPE_ORDER.index(pack.items[key].type), -pack.items[key].level, key))


def price_of(pack: Pack, hero: Hero, key: str) -> int:
    """Each satchel costs as much again as the first."""
    item = pack.items[key]
    return item.price * (1 + hero.extra_space // item.space) if item.type == "satchel" else item.price


def buy(pack: Pack, hero: Hero, key: str, count: int = 1) -> None:
    if key not in shop_stock(pack, hero):
        raise IllegalMove("not_for_sale")
    item, economy = pack.items[key], pack.rules.economy
    if item.type != "satchel":
        check_room(pack, hero, key, count)
        pay(hero, item.price * count)
        add_item(pack, hero, key, count)
    elif count > 1 or economy.bag_space + hero.extra_space + item.space > economy.bag_space_cap:
        raise IllegalMove("one_satchel" if count > 1 else "bag_largest")
    else:
        pay(hero, price_of(pack, hero, key))
        hero.extra_space += item.space


def forge_cost(pack: Pack, piece: Gear) -> int:
    economy = pack.rules.economy
    share = economy.forge_cost / FULL * (1 + economy.forge_cost_growth / FULL * piece.forge)
    return max(1, round(pack.items[piece.item].price * share))


def forge(pack: Pack, hero: Hero, piece: Gear) -> None:
    if piece.forge >= pack.rules.economy.forge_levels:
        raise IllegalMove("fully_forged")
    pay(hero, forge_cost(pack, piece))
    piece.forge += 1


def wear(pack: Pack, hero: Hero, piece: Gear) -> None:
    if not can_use(pack, hero, piece.item):
        raise IllegalMove("cannot_wear", level=pack.items[piece.item].level)
    hero.worn[pack.items[piece.item].slot or ""] = piece.uid


def stats_with(pack: Pack, hero: Hero, piece: Gear | None = None) -> Stats:
    """Its stats as they are, or as they would be with `piece` in that piece's slot."""
    gear = worn(pack, hero)
    if piece:
        gear = [piece, *(other for other in gear if pack.items[other.item].slot != pack.items[piece.item].slot)]
    return growth.stats_of(pack, hero.kind, hero.level, hero.realm, gear)


def might(pack: Pack, level: int, stats: Stats) -> float:
    """One figure to compare gear by: the damage that a hero deals times the damage that it can take."""
    combat = pack.rules.combat
    k = combat.k_base + combat.k_per_level * level
    offence = stats.attack * min(stats.hit, combat.hit_cap) * (1 + min(stats.crit, combat.crit_cap) / FULL / 2)
    return (
        offence
        * stats.hp
        * (1 + stats.defence / k)
        / (FULL - min(stats.dodge, combat.dodge_cap))
        * math.pow(stats.speed, 0.1)
    )


def improvement(pack: Pack, hero: Hero, piece: Gear) -> float:
    return might(pack, hero.level, stats_with(pack, hero, piece)) / might(pack, hero.level, stats_with(pack, hero)) - 1


def wear_best(pack: Pack, hero: Hero) -> int:
    """Put on whatever is better than what is worn, and return how many slots changed."""
    before = dict(hero.worn)
    for piece in pieces(pack, hero):
        if can_use(pack, hero, piece.item) and improvement(pack, hero, piece) > 0:
            wear(pack, hero, piece)
    return sum(before.get(slot) != uid for slot, uid in hero.worn.items())


def packed_belt(pack: Pack, hero: Hero) -> list[str]:
    """One of each potion that it would rather carry, then its strongest healing, then whatever is left."""
    left = {key: hero.items[key] for key in stacks(pack, hero) if pack.items[key].type == "potion"}
    belt = [key for key in hero.belt if left.get(key)]

    def merit(key: str) -> tuple[bool, int]:
        return any(effect.do == "heal" for effect in pack.items[key].effects), pack.items[key].price

    for key in sorted(left, key=merit, reverse=True):
        belt += [key] * min(left[key] - belt.count(key), pack.rules.cards.belt)
    return belt[: pack.rules.cards.belt]


def entrant_of(pack: Pack, hero: Hero) -> Entrant:
    skills, picks = growth.equipped_skills(pack, hero), growth.granted_picks(pack, hero.kind, hero.level)
    return Entrant(hero.kind, hero.level, stats_with(pack, hero), skills, picks, packed_belt(pack, hero))
