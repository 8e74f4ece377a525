"""Nothing is paid, sold or lost twice, whatever is pressed and when."""

from contextlib import suppress

import pytest
import simcord

from bot.engine.heroes.hero import Gear
from tests.harness import ids_of, text_of

SWORD = "thornwood_weapon"


async def open_sale(player, thing):
    await player.slash("bag")
    await player.tap("town", "thing", values=[thing])
    return player.last.message, player.find("sell", on=player.last.message)


async def test_a_sale_whose_reply_fails_is_not_made_again(server, ash):
    await ash.change(gear=[Gear(uid=1, item=SWORD)], gold=0)
    screen, sell = await open_sale(ash, "1")
    server.world.env.inject_error("POST", "/interactions/*", status=500)
    assert not (await server.world.press(ash.member, screen, sell)).acknowledged
    paid = ash.hero.gold
    assert (await ash.send(sell, screen)).refused("already done")
    assert ash.hero.gold == paid > 0
    assert not ash.hero.gear


async def test_two_presses_at_once_sell_once_and_buy_once(server, ash):
    await ash.change(gold=1000)
    screen, sell = await open_sale(ash, "herb_tonic")
    assert (await server.at_once((ash, screen, sell), (ash, screen, sell)))[1].refused("already done")
    assert ash.hero.items["herb_tonic"] == 2
    shop = (await ash.slash("shop")).message
    buy = next(one for one in ids_of(shop) if ":herb_tonic:" in one)
    assert (await server.at_once((ash, shop, buy), (ash, shop, buy)))[1].refused("already done")
    assert ash.hero.items["herb_tonic"] == 3


@pytest.mark.parametrize("order", [1, -1])
async def test_of_a_purchase_and_a_trade_for_the_same_gold_exactly_one_succeeds(server, ash, birch, order):
    price = server.pack.items["herb_tonic"].price
    await ash.change(gold=price)
    await birch.change(gold=0)
    await ash.slash("trade", player=birch, gold=price)
    await birch.press("join", on=ash.board)
    await birch.press("confirm")
    shop = (await ash.slash("shop")).message
    buy = next(one for one in ids_of(shop) if ":herb_tonic:" in one)
    await server.at_once(*[(ash, shop, buy), (ash, ash.board, ash.find("confirm"))][::order])
    assert (ash.hero.gold, ash.hero.items["herb_tonic"], birch.hero.gold) == (
        (0, 4, 0) if order == 1 else (0, 3, price)
    )


async def test_a_potion_that_was_drunk_cannot_be_sold(server, ash):
    await ash.change(items={"herb_tonic": 1}, gold=0)
    screen, sell = await open_sale(ash, "herb_tonic")
    await ash.slash("fight")
    assert (await ash.send(sell, screen)).refused("back in town")
    await ash.press("item")
    await ash.slash("leave")
    assert (await ash.send(sell, screen)).refused("You have no Herb Tonic")
    assert ash.hero.gold == 0


async def test_a_price_that_has_changed_is_not_charged(server, ash):
    shop = (await ash.slash("shop")).message
    server.set_figures({("items", "herb_tonic", "price"): 1})
    assert (await ash.send(next(one for one in ids_of(shop) if ":herb_tonic:" in one), shop)).refused(
        "price has changed"
    )


async def test_two_who_accept_one_challenge_at_once_make_one_duel(server, ash, birch, cedar):
    await ash.slash("duel")
    board = ash.board
    accept = ash.find("join")
    answers = await server.at_once((birch, board, accept), (cedar, board, accept))
    assert answers[1].refused("already set out")
    assert cedar.activity is None
    assert birch.activity.id == ash.activity.id


@pytest.mark.parametrize("order", [1, -1])
async def test_accepting_as_the_other_cancels_leaves_both_or_neither_in_the_duel(server, ash, birch, order):
    await ash.slash("duel", opponent=birch)
    await server.at_once(*[(birch, ash.board, ash.find("join")), (ash, ash.board, ash.find("leave"))][::order])
    if order == 1:
        # The duel has begun by then, and leaving it asks first.
        assert ash.activity.id == birch.activity.id
    else:
        assert ash.activity is None
        assert birch.activity is None


@pytest.mark.parametrize(("full", "words"), [("purse", "purse cannot hold"), ("bag", "bag is full")])
async def test_a_trade_to_someone_with_no_room_changes_nothing(server, ash, birch, full, words):
    economy = server.pack.rules.economy
    await ash.change(gear=[Gear(uid=1, item=SWORD)])
    gear = [Gear(uid=uid, item=SWORD) for uid in range(economy.bag_space)]
    await birch.change(**({"gold": economy.gold_cap} if full == "purse" else {"gear": gear}))
    before = ash.hero, birch.hero
    await ash.slash("trade", player=birch, gold=5, item=SWORD)
    await birch.press("join", on=ash.board)
    await birch.press("confirm")
    assert (await ash.press("confirm")).refused(words)
    assert (ash.hero, birch.hero) == before


async def test_a_battle_won_with_a_full_purse_and_bag_ends_and_says_so(server, ash):
    economy = server.pack.rules.economy
    server.set_figures(
        {("enemies", "goblin_warrior", "drop"): 10_000, ("enemies", "goblin_warrior", "drops"): {SWORD: 1}}
    )
    await ash.change(gold=economy.gold_cap, gear=[Gear(uid=uid, item=SWORD) for uid in range(economy.bag_space)])
    await ash.slash("fight", enemy="goblin_warrior")
    recap = text_of(server.board_of(await server.play(ash)))
    assert "did not fit your purse" in recap
    assert "did not fit your bag" in recap
    assert ash.hero.gold == economy.gold_cap


@pytest.mark.parametrize("amount", [-1, 0, 2**53 - 1])
async def test_bad_amounts_are_refused(server, ash, birch, amount):
    before = ash.hero
    for command, options in (
        ("shop", {"buy": "herb_tonic", "count": amount}),
        ("shop", {"sell": "herb_tonic", "count": amount}),
        ("load", {"slot": amount}),
        ("admin grant", {"player": ash, "gold": max(0, amount)}),
        ("admin grant", {"player": ash, "xp": max(0, amount)}),
        ("admin grant", {"player": ash, "item": "herb_tonic", "count": max(0, amount)}),
        ("admin sim", {"runs": amount}),
        ("admin sim", {"party": amount}),
        ("trade", {"player": birch, "gold": amount or -2}),
        ("trade", {"player": birch, "item": "herb_tonic", "count": amount or 4}),
    ):
        # Discord itself refuses what is outside an option's declared range.
        with suppress(simcord.backend.errors.OptionError):
            assert (await ash.slash(command, **options)).private, command
    assert ash.hero == before
    assert ash.activity is None


@pytest.mark.parametrize("amount", ["-1", "0", "1.5", str(10**30)])
async def test_bad_amounts_in_a_button_are_refused(server, ash, amount):
    before = ash.hero
    screen, sell = await open_sale(ash, "herb_tonic")
    verb, token, thing, _, price, *_ = sell.split(":")
    assert (await ash.send(f"{verb}:{token}:{thing}:{amount}:{price}", screen)).private
    assert ash.hero == before


async def test_buying_and_selling_back_never_profits(server, ash):
    lucky = Gear(uid=1, item=SWORD, affixes={"lucky": 10**6})
    await ash.change(level=30, realm=2, gold=10**6, gear=[lucky], worn={"weapon": 1}, items={}, extra_space=0)
    for key, item in server.pack.items.items():
        if item.shop and item.type != "satchel":
            before = ash.hero.gold
            await ash.slash("shop", buy=key)
            screen, sell = await open_sale(ash, str(ash.hero.gear[-1].uid) if item.slot else key)
            if "never_mind" in ids_of((await ash.send(sell, screen)).message):
                await ash.tap("sell")
            assert before - item.price < ash.hero.gold < before
