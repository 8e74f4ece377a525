"""The bag, one thing in it, and the part of it that a trader offers."""

from bot.engine.heroes import bag, equipment, shopping
from bot.engine.heroes.hero import Gear, Hero
from bot.game.modes.trade import OfferView
from bot.game.town.square import Town
from bot.ui.boards.trade_board import offer_lines
from bot.ui.common import frame, goods
from bot.ui.common.builds import action_text
from bot.ui.markup import dotted, heading, small, spaced
from bot.ui.paging import Page
from bot.ui.screen import MAX_OPTIONS, Button, Menu, Option, Screen, Style, press_id
from bot.ui.town.square_screen import counter_heading
from bot.ui.translator import Translator

_PAGE_SIZE = 10
_GOLD_STEPS = (1, 10, 100, 1000)


def _belongings(tr: Translator, hero: Hero) -> list[Option]:
    """Stacks, then gear from the worn to the oldest, so that nothing moves when something is found."""
    pack = tr.pack
    options = []
    for key in bag.stacks(pack, hero):
        label = f"{tr.name(f'items.{key}')} ×{hero.items[key]}"
        options.append(Option(label, key, tr.text(f"items.{key}"), pack.items[key].icon))
    worn = {piece.uid for piece in bag.worn(pack, hero)}
    for piece in sorted(bag.pieces(pack, hero), key=lambda piece: (piece.uid not in worn, piece.uid)):
        label = dotted(goods.piece_name(tr, piece), tr("town.is_worn") if piece.uid in worn else "")
        options.append(Option(label, str(piece.uid), goods.bonuses(tr, piece), pack.items[piece.item].icon))
    return options


def comparison(tr: Translator, hero: Hero, piece: Gear) -> str:
    """What wearing a piece would change."""
    before = equipment.stats_with(tr.pack, hero)
    after = equipment.stats_with(tr.pack, hero, piece)
    return tr("town.against_worn", changes=goods.stat_changes(tr, before, after))


def _page_of(tr: Translator, hero: Hero, thing: str) -> int:
    return [one.value for one in _belongings(tr, hero)].index(thing) // _PAGE_SIZE


def _mark(tr: Translator, hero: Hero, piece: Gear | None) -> str:
    if piece is None:
        return ""
    return "▲" if equipment.is_better(tr.pack, hero, piece) else goods.lock_text(tr, hero, piece.item)


def _spare_menu(tr: Translator, town: Town, page: Page[Option]) -> Menu:
    """The gear on this page that is not worn, to be sold together."""
    hero = town.hero
    worn = bag.worn(town.pack, hero)
    for_sale = [piece for piece in bag.pieces(town.pack, hero) if not town.pack.items[piece.item].keepsake]
    spare = {str(piece.uid): piece for piece in for_sale if piece not in worn}
    options = []
    for thing in page.items:
        if (piece := spare.get(thing.value)) and not town.is_on_a_run:
            note = dotted(tr.gold(shopping.sell_price(town.pack, piece.item)), _mark(tr, hero, piece), thing.note)
            options.append(Option(thing.label, thing.value, note, thing.icon))
    order = press_id("sell_spare", town.profile.token, page.number, 0)
    return Menu(tr("bag.sell_spare"), order, options, most=_PAGE_SIZE)


def bag_screen(tr: Translator, town: Town, number: int = 0) -> Screen:
    """A page of all that a hero owns."""
    pack = town.pack
    hero = town.hero
    page = Page(_belongings(tr, hero), number, _PAGE_SIZE)
    pieces = {str(piece.uid): piece for piece in bag.pieces(pack, hero)}
    lines = [spaced(thing.icon, thing.label, _mark(tr, hero, pieces.get(thing.value))) for thing in page.items]
    used, size = bag.space(pack, hero)
    blocks = [
        counter_heading(tr, town, "button.bag"),
        [*(lines or [tr("bag.empty")]), small(tr("bag.space", used=used, size=size))],
        [small(tr("refusal.away") if town.is_on_a_run else "")],
    ]
    has_better = any(equipment.is_better(pack, hero, piece) for piece in pieces.values())
    buttons = [
        tr.button("wear_best", "wear_best", town.profile.hero_stamp, style=Style.GO, disabled=not has_better),
        *page.buttons("town", "bag"),
        frame.back_button(tr),
    ]
    chooser = Menu(tr("bag.choose"), press_id("town", "thing"), page.items)
    return Screen(blocks, [chooser, _spare_menu(tr, town, page), buttons])


def page_with(tr: Translator, town: Town, thing: str) -> Screen:
    """The page of the bag that has this thing."""
    is_owned = any(one.value == thing for one in _belongings(tr, town.hero))
    return bag_screen(tr, town, _page_of(tr, town.hero, thing) if is_owned else 0)


def _back_button(tr: Translator, town: Town, thing: str) -> Button:
    return tr.button("back", "town", "bag", _page_of(tr, town.hero, thing))


def _sell_buttons(tr: Translator, town: Town, thing: str, key: str, owned: int) -> list[Button]:
    """For one, and for all. A keepsake has none."""
    price = shopping.sell_price(town.pack, key)
    buttons = []
    for count in () if town.pack.items[key].keepsake else sorted({1, owned}):
        label = tr("button.sell", count=count, gold=price * count)
        order = press_id("sell", town.profile.token, thing, count, price, False, _page_of(tr, town.hero, thing))
        buttons.append(Button(label, order, Style.DANGER, disabled=town.is_on_a_run))
    return buttons


def _keepsake_note(tr: Translator, key: str) -> str:
    return small(tr("bag.keepsake") if tr.pack.items[key].keepsake else "")


def _stack_screen(tr: Translator, town: Town, key: str) -> Screen:
    owned = town.hero.items[key]
    lines = [f"**{tr.titled(f'items.{key}')}** ×{owned}", action_text(tr, f"items.{key}"), _keepsake_note(tr, key)]
    buttons = []
    if town.pack.items[key].type == "potion":
        is_wanted = key in town.hero.belt
        lines.append(small(tr("bag.belt_note")))
        label = "uncarry" if is_wanted else "carry"
        buttons.append(tr.button(label, "carry", key, not is_wanted, town.profile.hero_stamp, style=Style.MAIN))
    buttons += _sell_buttons(tr, town, key, key, owned)
    return Screen([counter_heading(tr, town, "button.bag"), lines], [[*buttons, _back_button(tr, town, key)]])


def _piece_screen(tr: Translator, town: Town, piece: Gear) -> Screen:
    item = town.pack.items[piece.item]
    is_worn = piece in bag.worn(town.pack, town.hero)
    lock = "" if is_worn else goods.lock_text(tr, town.hero, piece.item)
    affixes = [tr.name(f"affixes.{name}") for name in piece.affixes if name in town.pack.affixes]
    lines = [
        f"**{item.icon} {goods.piece_name(tr, piece)}**",
        small(
            dotted(tr(f"slot.{item.slot}"), tr(f"quality.{item.quality}"), tr("town.level", level=item.level), *affixes)
        ),
        small(tr.text(f"items.{piece.item}")),
        goods.bonuses(tr, piece),
        tr("town.is_worn") if is_worn else comparison(tr, town.hero, piece),
        lock,
        _keepsake_note(tr, piece.item),
    ]
    buttons = [
        tr.button("wear", "wear", piece.uid, town.profile.hero_stamp, style=Style.GO, disabled=is_worn or bool(lock)),
        *_sell_buttons(tr, town, str(piece.uid), piece.item, 1),
        _back_button(tr, town, str(piece.uid)),
    ]
    return Screen([counter_heading(tr, town, "button.bag"), lines], [buttons])


def thing_screen(tr: Translator, town: Town, chosen: str = "", number: int = 0) -> Screen:
    """A stack by its id, or a piece by its number. When it is gone, this page of the bag."""
    if chosen in bag.stacks(town.pack, town.hero):
        return _stack_screen(tr, town, chosen)
    for piece in bag.pieces(town.pack, town.hero):
        if str(piece.uid) == chosen:
            return _piece_screen(tr, town, piece)
    return bag_screen(tr, town, number)


def offer_screen(tr: Translator, view: OfferView, number: int = 0) -> Screen:
    """A trader's own offer. Each control carries the value that it sets, so a doubled press offers no more."""
    offer = view.offer
    hero = view.hero
    trade_id = view.activity.id
    item_of = {str(piece.uid): piece.item for piece in hero.gear}
    things = [one for one in _belongings(tr, hero) if not tr.pack.items[item_of.get(one.value, one.value)].keepsake]
    page = Page(things, number, MAX_OPTIONS)
    for thing in page.items:
        one_more = min(hero.items.get(thing.value, 1), offer.items.get(thing.value, 0) + 1)
        thing.value += f",{one_more}"
    steps = []
    for step in _GOLD_STEPS:
        gold = offer.gold + step
        offer_id = press_id("offer_gold", trade_id, gold, offer.revision)
        steps.append(Button(f"💰+{tr.number(step)}", offer_id, disabled=gold > hero.gold))
    lines = [
        heading(tr("button.my_offer"), tr.gold(hero.gold)),
        *offer_lines(tr, offer),
        small(tr("trade.stall" if page.items else "bag.empty")),
    ]
    menu = Menu(tr("trade.add"), press_id("offer", trade_id, page.number, offer.revision), page.items)
    return Screen(
        [lines],
        [menu, steps, [tr.button("clear", "offer_clear", trade_id, offer.revision), *page.buttons("stall", trade_id)]],
    )
