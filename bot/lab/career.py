"""Plays heroes from their first level to their last, to measure the pace of levels and where gold goes."""

from collections import Counter
from dataclasses import dataclass, field

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import Difficulty
from bot.engine.dice import derive, stream
from bot.engine.expedition import setups
from bot.engine.expedition.state import Gain
from bot.engine.heroes import bag, equipment, growth, kits, shopping
from bot.engine.heroes.hero import Hero
from bot.engine.model.inputs import IllegalMove
from bot.engine.policies.skilled import Skilled
from bot.lab.playing import play_run
from bot.lab.totals import Totals

MAX_EXPEDITIONS = 300


@dataclass
class Career:
    reached: dict[int, int] = field(default_factory=dict)
    """The expeditions that it took to reach each level."""
    earned: int = 0
    spent: Counter[str] = field(default_factory=Counter)


def _spend(hero: Hero, career: Career, before: int, use: str) -> None:
    career.spent[use] += before - hero.gold


def go_shopping(pack: Pack, hero: Hero, zone: str, career: Career) -> None:
    """Sell what is spare, fill the belt, buy the zone's set, then forge the cheapest piece while gold lasts."""
    equipment.wear_best(pack, hero)
    kit = pack.zones[zone].recommend.normal
    potion = pack.zones[zone].potion
    wanted = {piece.item for piece in kits.kit_gear(pack, kit)}
    worn = bag.worn(pack, hero)
    for piece in bag.pieces(pack, hero):
        if piece not in worn and (piece.item not in wanted or sum(one.item == piece.item for one in hero.gear) > 1):
            bag.remove_piece(hero, piece)
            career.earned += shopping.sell_price(pack, piece.item)
            hero.gold += shopping.sell_price(pack, piece.item)
    for key in bag.stacks(pack, hero):
        if pack.items[key].type == "treasure":
            gold = shopping.sell_price(pack, key) * hero.items.pop(key)
            career.earned = career.earned + gold
            hero.gold = hero.gold + gold
    missing = sorted(wanted - {piece.item for piece in hero.gear}, key=lambda key: (pack.items[key].price, key))
    errands = [(potion, "potions")] * (pack.rules.cards.belt - hero.items.get(potion, 0))
    saving = False
    for key, use in errands + [(key, "key") for key in missing]:
        before = hero.gold
        try:
            shopping.buy(pack, hero, key)
        except IllegalMove as refusal:
            saving = saving or refusal.reason == "too_poor"
        _spend(hero, career, before, use)
    for piece in bag.pieces(pack, hero):
        if piece.item in wanted and equipment.can_use(pack, hero, piece.item):
            equipment.wear(pack, hero, piece)
    while not saving:
        unfinished = [piece for piece in bag.worn(pack, hero) if piece.forge < pack.rules.economy.forge_levels]
        piece_to_forge = min(unfinished, key=lambda one: shopping.forge_cost(pack, one), default=None)
        if piece_to_forge is None or shopping.forge_cost(pack, piece_to_forge) > hero.gold:
            return
        before = hero.gold
        shopping.forge(pack, hero, piece_to_forge)
        _spend(hero, career, before, "forge")


def next_expedition(pack: Pack, hero: Hero) -> tuple[str, Difficulty]:
    """The furthest open zone that suits its level: on Normal once it is ready for that."""
    zones = growth.open_zones(pack, hero)
    zone = [zones[0], *(key for key in zones if pack.zones[key].level <= hero.level + 1)][-1]
    is_ready = hero.expeditions_finished and hero.level >= pack.zones[zone].recommend.normal.level
    return zone, "normal" if is_ready else "easy"


def _bank(pack: Pack, hero: Hero, gains: list[Gain], career: Career) -> None:
    for gain in gains:
        hero.xp = hero.xp + gain.xp
        hero.gold = hero.gold + gain.gold
        career.earned += max(0, gain.gold)
        career.spent["potions"] += max(0, -gain.gold)
        try:
            if gain.count > 0:
                bag.add_item(pack, hero, gain.item, gain.count, gain.affixes)
            elif gain.count:
                bag.remove_item(hero, gain.item)
        except IllegalMove:
            continue


def live(pack: Pack, kind: str, seed: int) -> Career:
    """Gold paid on the road counts as potions: nearly all of it goes on potions and tonics."""
    hero = growth.new_hero(pack, kind, "")
    career = Career()
    while hero.level < growth.top_level(pack) and hero.expeditions_finished < MAX_EXPEDITIONS:
        zone, difficulty = next_expedition(pack, hero)
        go_shopping(pack, hero, zone, career)
        number = hero.expeditions_finished = hero.expeditions_finished + 1
        run = setups.expedition(
            pack, derive(seed, kind, number), zone, difficulty, [setups.member_of(pack, hero, zone)]
        )
        _bank(pack, hero, play_run(pack, run, Skilled(), stream(seed, kind, number), Totals()), career)
        if run.outcome == "won":
            hero.cleared[zone] = [difficulty]
        growth.grow(pack, hero)
        for level in range(2, hero.level + 1):
            career.reached.setdefault(level, number)
    return career
