"""The bag, the shop, the forge and a trader's stall."""

from bot.engine.heroes import bag
from bot.engine.heroes.hero import Gear, Hero
from bot.game.town import Town
from bot.game.trades import OfferView
from bot.ui import goods
from bot.ui.boards import offer_lines
from bot.ui.screen import Button, Menu, Option, Screen, Style, dotted, page_of, pager, press_id, small
from bot.ui.town import back, heading
from bot.ui.translator import Translator

PAGE = 10


def _belongings(tr: Translator, hero: Hero) -> list[Option]:
    """Stacks, then gear from the worn to the oldest, so that nothing moves when something is found."""
    pack, worn = tr.pack, {piece.uid for piece in bag.worn(tr.pack, hero)}
    found = [
        Option(f"{tr.name(f'items.{key}')} ×{hero.items[key]}", key, tr.text(f"items.{key}"), pack.items[key].icon)
        for key in bag.stacks(pack, hero)
    ]
    for piece in sorted(bag.pieces(pack, hero), key=lambda piece: (piece.uid not in worn, piece.uid)):
        name = dotted(goods.piece_name(tr, piece), tr("town.is_worn") if piece.uid in worn else "")
        found.append(Option(name, str(piece.uid), goods.bonuses(tr, piece), pack.items[piece.item].icon))
    return found


def _comparison(tr: Translator, town: Town, piece: Gear) -> str:
    before, after = bag.stats_with(town.pack, town.hero), bag.stats_with(town.pack, town.hero, piece)
    return tr("town.against_worn", changes=goods.stat_changes(tr, before, after))


def bag_list(tr: Translator, town: Town, page: int = 0) -> Screen:
    pack, hero = town.pack, town.hero
    shown, page, pages = page_of(_belongings(tr, hero), page, PAGE)
    better = {str(piece.uid) for piece in bag.pieces(pack, hero) if bag.improvement(pack, hero, piece) > 0}
    lines = [f"{one.icon} {one.label}" + (" ▲" if one.value in better else "") for one in shown] or [tr("bag.empty")]
    used, size = bag.space(pack, hero)
    buttons = [
        tr.button("wear_best", "wear_best", style=Style.GO, off=not better),
        *pager(page, pages, "town", "bag"),
        back(tr),
    ]
    blocks = [heading(tr, town, "button.bag"), [*lines, small(tr("bag.space", used=used, size=size))]]
    return Screen(blocks, [Menu(tr("bag.choose"), press_id("town", "thing"), list(shown)), buttons])


def _sell_button(tr: Translator, town: Town, thing: str, key: str, count: int) -> Button:
    price = bag.sell_price(town.pack, key)
    label = tr("button.sell", count=count, gold=price * count)
    return Button(label, press_id("sell", town.profile.till, thing, count, price), Style.DANGER)


def thing(tr: Translator, town: Town, chosen: str = "") -> Screen:
    """One thing in the bag. When it is gone, the bag."""
    pack, hero, head = town.pack, town.hero, heading(tr, town, "button.bag")
    if chosen in bag.stacks(pack, hero):
        count, lines = (
            hero.items[chosen],
            [f"**{tr.titled(f'items.{chosen}')}** ×{hero.items[chosen]}", tr.text(f"items.{chosen}")],
        )
        buttons = [_sell_button(tr, town, chosen, chosen, many) for many in dict.fromkeys((1, count))]
        if pack.items[chosen].type == "potion":
            wanted = chosen in hero.belt
            lines.append(small(tr("bag.belt_note")))
            buttons.insert(
                0, tr.button("uncarry" if wanted else "carry", "carry", chosen, int(not wanted), style=Style.MAIN)
            )
        return Screen([head, lines], [[*buttons, back(tr, "bag")]])
    piece = next((one for one in bag.pieces(pack, hero) if str(one.uid) == chosen), None)
    if piece is None:
        return bag_list(tr, town)
    item, is_worn = pack.items[piece.item], piece in bag.worn(pack, hero)
    affixes = [tr.name(f"affixes.{name}") for name in piece.affixes if name in pack.affixes]
    lines = [
        f"**{item.icon} {goods.piece_name(tr, piece)}**",
        small(
            dotted(
                tr(f"slot.{item.slot}"),
                tr(f"quality.{item.quality}"),
                tr("town.level", level=item.level),
                *affixes,
            )
        ),
        small(tr.text(f"items.{piece.item}")),
        goods.bonuses(tr, piece),
        tr("town.is_worn") if is_worn else _comparison(tr, town, piece),
    ]
    wear = tr.button("wear", "wear", piece.uid, style=Style.GO, off=is_worn)
    return Screen([head, lines], [[wear, _sell_button(tr, town, chosen, piece.item, 1), back(tr, "bag")]])


def shop(tr: Translator, town: Town, shelf: str = "potion", page: int = 0) -> Screen:
    pack, hero, is_gear = town.pack, town.hero, shelf == "gear"
    stock = [key for key in bag.shop_stock(pack, hero) if (pack.items[key].type == "gear") == is_gear]
    shown, page, pages = page_of(stock, page, 6)
    lines, buttons = [], []
    for key in shown:
        price, owned = (
            bag.price_of(pack, hero, key),
            hero.items.get(key, 0) + sum(piece.item == key for piece in hero.gear),
        )
        lines.append(
            dotted(f"**{tr.titled(f'items.{key}')}**", f"💰{price:,}", tr("shop.owned", count=owned) if owned else "")
        )
        about = (
            dotted(tr(f"slot.{pack.items[key].slot}"), _comparison(tr, town, Gear(uid=0, item=key))) if is_gear else ""
        )
        lines.append(small(about or goods.about(tr, key)))
        verb = press_id("purchase", town.profile.till, key, price, page)
        buttons.append(Button(tr.name(f"items.{key}"), verb, Style.GO, pack.items[key].icon, price > hero.gold))
    other = tr.button("potions" if is_gear else "gear", "town", "shop" if is_gear else "armoury", style=Style.MAIN)
    moves = [other, *pager(page, pages, "town", "armoury" if is_gear else "shop"), back(tr)]
    note = small(tr("refusal.away" if town.away not in (None, "trade") else "shop.note"))
    return Screen(
        [[*heading(tr, town, "button.shop"), note], lines or [tr("shop.empty")]],
        [buttons[:3], buttons[3:], moves],
    )


def forge(tr: Translator, town: Town) -> Screen:
    pack, lines, buttons = town.pack, [], []
    for piece in bag.worn(pack, town.hero):
        icon, cost = pack.items[piece.item].icon, bag.forge_cost(pack, piece)
        if piece.forge >= pack.rules.economy.forge_levels:
            lines.append(dotted(f"{icon} **{goods.piece_name(tr, piece)}**", tr("forge.done")))
            continue
        forged = piece.model_copy(update={"forge": piece.forge + 1})
        changes = goods.stat_changes(tr, bag.stats_with(pack, town.hero), bag.stats_with(pack, town.hero, forged))
        lines += [f"{icon} **{goods.piece_name(tr, piece)}** · 💰{cost:,}", small(changes)]
        verb = press_id("forge", town.profile.till, piece.uid, cost)
        buttons.append(Button(goods.piece_name(tr, forged), verb, Style.GO, icon, cost > town.hero.gold))
    note = small(tr("forge.note", count=sum(piece.forge for piece in bag.worn(pack, town.hero))))
    blocks = [[*heading(tr, town, "button.forge"), note], lines or [tr("forge.empty")]]
    return Screen(blocks, [buttons[:3], buttons[3:], [tr.button("gear", "town", "armoury"), back(tr)]])


def stall(tr: Translator, state: OfferView, page: int = 0) -> Screen:
    """Each control carries the value that it sets, so a doubled press offers no more."""
    offer, hero, trade = state.offer, state.hero, state.activity.id
    shown, page, pages = page_of(_belongings(tr, hero), page, 25)
    for option in shown:
        count = min(hero.items.get(option.value, 1), offer.items.get(option.value, 0) + 1)
        option.value += f",{count}"
    steps = [
        Button(
            f"💰+{step:,}",
            press_id("offer_gold", trade, offer.gold + step),
            disabled=offer.gold + step > hero.gold,
        )
        for step in (1, 10, 100, 1000)
    ]
    lines = [
        f"### {tr('button.my_offer')} · 💰{hero.gold:,}",
        *offer_lines(tr, offer),
        small(tr("trade.stall" if shown else "bag.empty")),
    ]
    moves = [tr.button("clear", "offer_clear", trade), *pager(page, pages, "stall", trade)]
    return Screen([lines], [Menu(tr("trade.add"), press_id("offer", trade, page), list(shown)), steps, moves])
