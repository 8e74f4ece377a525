"""Plays heroes from their first level to their last, to measure the pace of levels and where gold goes."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import Difficulty
from bot.engine.dice import Dice, derive, stream
from bot.engine.expedition import setups
from bot.engine.expedition.state import Gain
from bot.engine.heroes import bag, equipment, growth, kits, shopping
from bot.engine.heroes.hero import Hero
from bot.engine.heroes.side_income import hire_fee, quest_prize, roll_result
from bot.engine.model.inputs import IllegalMove
from bot.engine.policies.skilled import Skilled
from bot.lab.loadouts import usual_loadout
from bot.lab.playing import Player
from bot.lab.totals import Totals

MAX_EXPEDITIONS = 300
_ERRANDS_A_DAY = 3


@dataclass
class Career:
    """One hero's way to the top level."""

    reached: dict[int, int] = field(default_factory=dict)
    """The expeditions that it took to reach each level."""
    earned: int = 0
    spent: Counter[str] = field(default_factory=Counter)
    on_the_side: float = 0
    """The gold that errands, fees and quests would have added, at one expedition a day."""


def _day_on_the_side(pack: Pack, level: int, dice: Dice) -> float:
    """Three of the longest errands, every fee and every quest. A potion counts at its price."""
    life = pack.rules.life
    gold = life.paid_hires * hire_fee(pack, level) + life.daily_quests * quest_prize(pack, level, "day")
    longest = max((errand.hours for errand in pack.errands.values()), default=0)
    errands = [errand for errand in pack.errands.values() if errand.hours == longest]
    for _ in range(_ERRANDS_A_DAY if errands else 0):
        errand = dice.choice(errands)
        result = roll_result(pack, errand, dice.choice(list(errand.choices.values())), level, dice)
        gold += result.gold + (pack.items[result.item].price if result.item else 0)
    return gold + quest_prize(pack, level, "week") / 7


def _sell_spares(pack: Pack, hero: Hero, wanted: set[str], career: Career) -> None:
    before = hero.gold
    worn = bag.worn(pack, hero)
    for piece in bag.pieces(pack, hero):
        is_double = sum(other.item == piece.item for other in hero.gear) > 1
        if piece not in worn and (piece.item not in wanted or is_double):
            bag.remove_piece(hero, piece)
            hero.gold += shopping.sell_price(pack, piece.item)
    for key in bag.stacks(pack, hero):
        if pack.items[key].type == "treasure":
            hero.gold += shopping.sell_price(pack, key) * hero.items.pop(key)
    career.earned += hero.gold - before


def _buy(pack: Pack, hero: Hero, key: str, use: str, career: Career) -> bool:
    """False if the hero has to save up for it."""
    before = hero.gold
    try:
        shopping.buy(pack, hero, key)
    except IllegalMove as refusal:
        return refusal.reason != "too_poor"
    career.spent[use] += before - hero.gold
    return True


def _forge_while_gold_lasts(pack: Pack, hero: Hero, career: Career) -> None:
    while unfinished := [piece for piece in bag.worn(pack, hero) if piece.forge < pack.rules.economy.forge_levels]:
        cheapest = min(unfinished, key=lambda piece: shopping.forge_cost(pack, piece))
        cost = shopping.forge_cost(pack, cheapest)
        if cost > hero.gold:
            return
        shopping.forge(pack, hero, cheapest)
        career.spent["forge"] += cost


def go_shopping(pack: Pack, hero: Hero, zone: str, career: Career) -> None:
    """Sell what is spare, fill the belt, buy the zone's set and relics, then forge while gold lasts."""
    equipment.wear_best(pack, hero)
    potion = pack.zones[zone].potion
    wanted = {piece.item for piece in kits.kit_gear(pack, pack.zones[zone].recommend.normal)}
    relics = {key for key in pack.zones[zone].wares if pack.items[key].rule}
    _sell_spares(pack, hero, wanted | relics, career)
    missing = sorted(
        (wanted | relics) - {piece.item for piece in hero.gear}, key=lambda key: (pack.items[key].price, key)
    )
    potions_short = pack.rules.cards.belt - hero.items.get(potion, 0)
    bought = [_buy(pack, hero, potion, "potions", career) for _ in range(potions_short)]
    bought += [_buy(pack, hero, key, "key", career) for key in missing]
    for piece in bag.pieces(pack, hero):
        if piece.item in wanted and equipment.can_use(pack, hero, piece.item):
            equipment.wear(pack, hero, piece)
    if all(bought):
        _forge_while_gold_lasts(pack, hero, career)


def next_expedition(pack: Pack, hero: Hero) -> tuple[str, Difficulty]:
    """What `/explore` would choose for it."""
    zone = growth.usual_zone(pack, hero)
    return zone, growth.usual_difficulty(pack, hero, zone)


def _bank(pack: Pack, hero: Hero, gain: Gain, career: Career) -> None:
    hero.xp += gain.xp
    hero.gold += gain.gold
    career.earned += max(0, gain.gold)
    career.spent["potions"] += max(0, -gain.gold)
    with suppress(IllegalMove):
        if gain.count > 0:
            bag.add_item(pack, hero, gain.item, gain.count, gain.affixes)
        elif gain.count:
            bag.remove_item(hero, gain.item)


def _set_out(pack: Pack, hero: Hero, seed: int, career: Career) -> None:
    zone, difficulty = next_expedition(pack, hero)
    go_shopping(pack, hero, zone, career)
    dice = stream(seed)
    hero.skills = usual_loadout(pack, hero.kind, hero.level, dice)
    run = setups.expedition(pack, seed, zone, difficulty, [setups.member_of(pack, hero, zone)])
    player = Player(pack, Skilled(), dice, Totals())
    player.play_run(run)
    for gain in player.gains:
        _bank(pack, hero, gain, career)
    career.on_the_side += _day_on_the_side(pack, hero.level, dice)
    if run.outcome == "won":
        hero.cleared[zone] = [difficulty]
    hero.expeditions_finished += 1
    growth.grow(pack, hero)


def live(pack: Pack, kind: str, seed: int) -> Career:
    """Play a career. Gold paid on the road counts as potions: nearly all of it goes on potions and tonics."""
    hero = growth.new_hero(pack, kind, "")
    career = Career()
    while hero.level < growth.top_level(pack) and hero.expeditions_finished < MAX_EXPEDITIONS:
        _set_out(pack, hero, derive(seed, kind, hero.expeditions_finished), career)
        for level in range(2, hero.level + 1):
            career.reached.setdefault(level, hero.expeditions_finished)
    return career
