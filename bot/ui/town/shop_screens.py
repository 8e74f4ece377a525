"""The shop and the forge."""

from bot.catalog.schema.numbers import FULL
from bot.engine.heroes import bag, equipment, shopping
from bot.engine.heroes.hero import Gear, Hero
from bot.game.town.square import Town
from bot.ui.common import frame, goods
from bot.ui.markup import dotted, small
from bot.ui.paging import Page
from bot.ui.screen import Button, Screen, Style, press_id
from bot.ui.town.bag_screens import comparison
from bot.ui.town.square_screen import counter_heading
from bot.ui.translator import Translator

_PAGE_SIZE = 6
_BUTTONS_IN_A_ROW = 3
"""More of these long labels would wrap on a phone."""


def _ware_lines(tr: Translator, hero: Hero, key: str) -> list[str]:
    item = tr.pack.items[key]
    head = dotted(f"**{tr.titled(f'items.{key}')}**", tr.gold(shopping.price_of(tr.pack, hero, key)))
    if owned := hero.items.get(key, 0) + sum(piece.item == key for piece in hero.gear):
        head = dotted(head, tr("shop.owned", count=owned))
    if item.type == "gear":
        return [
            head,
            small(
                dotted(
                    tr(f"slot.{item.slot}"),
                    tr("town.level", level=item.level),
                    comparison(tr, hero, Gear(uid=0, item=key)),
                )
            ),
        ]
    return [head, small(goods.item_summary(tr, key))]


def shop_screen(tr: Translator, town: Town, shows_gear: bool = False, number: int = 0) -> Screen:
    """A page of the supplies, or of the gear."""
    pack = town.pack
    hero = town.hero
    stock = [key for key in shopping.shop_stock(pack, hero) if (pack.items[key].type == "gear") == shows_gear]
    page = Page(stock, number, _PAGE_SIZE)
    lines = []
    buttons = []
    for key in page.items:
        price = shopping.price_of(pack, hero, key)
        purchase = press_id("purchase", town.profile.token, key, price, page.number)
        lines += _ware_lines(tr, hero, key)
        is_barred = town.is_on_a_run or not shopping.can_buy(pack, hero, key)
        buttons.append(Button(tr.name(f"items.{key}"), purchase, Style.GO, pack.items[key].icon, is_barred))
    if shows_gear:
        ways = [tr.button("potions", "town", "shop", style=Style.MAIN), *page.buttons("town", "armoury")]
    else:
        ways = [tr.button("gear", "town", "armoury", style=Style.MAIN), *page.buttons("town", "shop")]
    note = small(tr("refusal.away" if town.is_on_a_run else "shop.note"))
    used, size = bag.space(pack, hero)
    no_room = tr("refusal.bag_full", name=tr.hero_name(hero.name), size=size) if used >= size else ""
    blocks = [[*counter_heading(tr, town, "button.shop"), note, no_room], lines or [tr("shop.empty")]]
    return Screen(blocks, [buttons[:_BUTTONS_IN_A_ROW], buttons[_BUTTONS_IN_A_ROW:], [*ways, frame.back_button(tr)]])


def forge_screen(tr: Translator, town: Town) -> Screen:
    """What each worn piece would gain by its next level."""
    pack = town.pack
    hero = town.hero
    worn = bag.worn(pack, hero)
    lines = []
    buttons = []
    for piece in worn:
        icon = pack.items[piece.item].icon
        label = f"{icon} **{goods.piece_name(tr, piece)}**"
        if not shopping.can_forge(pack, piece):
            lines.append(dotted(label, tr("forge.done")))
            continue
        cost = shopping.forge_cost(pack, piece)
        forged = piece.model_copy(update={"forge": piece.forge + 1})
        gains = goods.stat_changes(tr, equipment.stats_with(pack, hero), equipment.stats_with(pack, hero, forged))
        if stronger := round(equipment.improvement(pack, hero, forged) * FULL, -1):
            gains = dotted(gains, tr("forge.stronger", share=tr.percent(stronger)))
        order = press_id("forge", town.profile.token, piece.uid, cost)
        lines += [dotted(label, tr.gold(cost)), small(gains)]
        buttons.append(
            Button(goods.piece_name(tr, forged), order, Style.GO, icon, town.is_on_a_run or cost > hero.gold)
        )
    note = small(tr("forge.note", count=sum(piece.forge for piece in worn)))
    closed = small(tr("refusal.away") if town.is_on_a_run else "")
    blocks = [[*counter_heading(tr, town, "button.forge"), note, closed], lines or [tr("forge.empty")]]
    ways = [tr.button("gear", "town", "armoury"), frame.back_button(tr)]
    return Screen(blocks, [buttons[:_BUTTONS_IN_A_ROW], buttons[_BUTTONS_IN_A_ROW:], ways])
