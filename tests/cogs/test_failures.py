"""The ways in which game bots duplicate, lose or trap things. Deadlines, sockets and kills have files of their own."""

import asyncio
import gc
import json
import threading

import pytest

from bot.engine.combat import rounds
from bot.engine.heroes.hero import Gear
from bot.store import database
from tests.harness import controls_of, ids_of, in_round, open_server, text_of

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
    assert (await ash.send(sell, screen)).refused("already done") and ash.hero.gold == paid > 0 and not ash.hero.gear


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
    assert (await ash.send(sell, screen)).refused("do not have that") and ash.hero.gold == 0


async def test_a_price_that_has_changed_is_not_charged(server, ash):
    shop = (await ash.slash("shop")).message
    server.set_figures({("items", "herb_tonic", "price"): 1})
    assert (await ash.send(next(one for one in ids_of(shop) if ":herb_tonic:" in one), shop)).refused(
        "price has changed"
    )


async def test_two_who_accept_one_challenge_at_once_make_one_duel(server, ash, birch, cedar):
    await ash.slash("duel")
    board, accept = ash.board, ash.find("join")
    answers = await server.at_once((birch, board, accept), (cedar, board, accept))
    assert answers[1].refused("already set out") and cedar.activity is None and birch.activity.id == ash.activity.id


@pytest.mark.parametrize("order", [1, -1])
async def test_accepting_as_the_other_cancels_leaves_nobody_in_a_battle(server, ash, birch, order):
    await ash.slash("duel", opponent=birch)
    await server.at_once(*[(birch, ash.board, ash.find("join")), (ash, ash.board, ash.find("leave"))][::order])
    assert ash.activity is None and birch.activity is None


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
    assert (await ash.press("confirm")).refused(words) and (ash.hero, birch.hero) == before


async def test_a_battle_won_with_a_full_purse_and_bag_ends_and_says_so(server, ash):
    economy = server.pack.rules.economy
    server.set_figures(
        {("enemies", "goblin_warrior", "drop"): 10_000, ("enemies", "goblin_warrior", "drops"): {SWORD: 1}}
    )
    await ash.change(gold=economy.gold_cap, gear=[Gear(uid=uid, item=SWORD) for uid in range(economy.bag_space)])
    await ash.slash("fight", enemy="goblin_warrior")
    recap = text_of(server.board_of(await server.play(ash)))
    assert "did not fit your purse" in recap and "did not fit your bag" in recap and ash.hero.gold == economy.gold_cap


async def test_a_round_that_raises_rolls_back_and_the_player_can_go_on_or_leave(
    server, ash, birch, monkeypatch, errors
):
    server.set_figures({("encounters", key, "hp"): 5000 for key in server.pack.encounters})
    await server.party(ash, birch, command="fight")
    await server.play(ash, in_round(4))
    await birch.press("attack")
    before = server.sql("SELECT data FROM activities")
    with monkeypatch.context() as broken:
        broken.setattr(rounds, "close_round", lambda context: 1 / 0)
        answer = await ash.press("attack")
    assert answer.refused(errors.pop().args[0]) and server.sql("SELECT data FROM activities") == before
    await ash.press("attack")
    await birch.press("attack")
    monkeypatch.setattr(rounds, "close_round", lambda context: 1 / 0)
    await ash.slash("leave")
    assert errors.pop() and ash.activity is None and birch.activity is None and not ash.hero.battles_lost


@pytest.mark.parametrize("ending", ["cancel", "decline", "timeout", "restart"])
async def test_however_a_trade_ends_what_was_offered_is_usable(server, ash, birch, ending):
    await ash.slash("trade", player=birch, item="herb_tonic", count=3)
    if ending == "restart":
        await server.world.restart()
    if ending in ("timeout", "restart"):
        await server.wait(301)
    else:
        await (ash.press("leave") if ending == "cancel" else birch.press("decline", on=ash.board))
    await ash.slash("fight")
    assert ash.run.members[0].hero.belt == ["herb_tonic"] * server.pack.rules.cards.belt


async def test_a_deleted_board_is_posted_again_at_the_next_timeout(server, ash, birch):
    await server.party(ash, birch, command="fight")
    old = ash.board
    server.world.env.backend.delete_message(old.channel_id, old.id)
    await server.wait(61)
    assert ash.board.id != old.id and "round 2" in text_of(ash.board)


async def test_a_deleted_channel_traps_nobody(server, ash, birch):
    home, ash.channel = ash.channel, server.world.guild.create_text_channel("doomed")
    await server.party(ash, birch, command="fight")
    server.world.env.backend.delete_channel(ash.channel.id)
    ash.channel = home
    await server.wait(600)
    assert ash.activity.state.camped and not any(player.autopilot for player in ash.activity.state.players)
    await birch.slash("leave")
    assert "round 2" in (await ash.slash("load")).text
    await server.play(ash)
    assert ash.hero.battles_won == 1 and birch.activity is None


async def test_a_member_who_leaves_the_server_is_still_drawn_and_paid(server, ash, birch):
    server.set_figures({("encounters", key, "hp"): 0.01 for key in server.pack.encounters})
    await server.party(ash, birch, command="fight", enemy="mountain_bandit")
    await birch.press("attack")
    server.world.guild.remove_member(birch.member)
    recap = await ash.press("attack")
    assert "Birch" in recap.text and birch.hero.xp == ash.hero.xp > 0


async def test_two_who_only_guard_are_stopped_by_the_round_limit(server, ash, birch):
    await ash.slash("duel", opponent=birch)
    await birch.press("join", on=(board := ash.board))
    await server.play(ash, in_round(1))
    for _ in range(50):
        for player in (ash, birch):
            await player.press("guard", on=board)
    assert "A draw" in text_of(board) and ash.activity is None


@pytest.fixture
async def live(soft, tmp_path):
    """A player on a server whose clock runs, since SimCord fires no timer while its own stands still."""
    async with open_server(tmp_path, soft, real_time=True) as server:
        yield server, await server.players[0].made("ranger")


async def test_a_press_while_the_database_is_held_is_deferred_and_applied_once(live):
    server, ash = live
    await ash.slash("fight")
    with server.connect() as db:
        db.execute("BEGIN IMMEDIATE")
        (release := threading.Timer(4, db.rollback)).start()
        answer = await ash.press("guard")
        release.join()
    assert (
        answer.was_deferred()
        and ash.run.battle.field.heroes[0].history == ["guard"]
        and "round 2" in text_of(ash.board)
    )


async def test_a_deferred_command_that_is_refused_is_still_private(live):
    server, ash = live
    with server.connect() as db:
        db.execute("BEGIN IMMEDIATE")
        (release := threading.Timer(2, db.rollback)).start()
        answer = await ash.slash("explore", zone="nowhere")
        release.join()
    assert answer.was_deferred() and answer.refused("I know no zone")


async def test_a_database_that_stays_locked_gets_a_clear_message(server, ash, monkeypatch, errors):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    await server.world.restart()
    await ash.slash("fight")
    with server.connect() as db:
        db.execute("BEGIN IMMEDIATE")
        assert (await ash.press("guard")).refused("database is busy") and errors.pop()
    await ash.press("guard")
    assert ash.run.battle.field.round == 2


async def test_a_full_disk_gets_a_clear_message_and_loses_nothing(server, ash, birch, errors):
    def limit(pages):
        return server.bot.game.database.transact(lambda db: db.execute(f"PRAGMA max_page_count = {pages}").fetchone())

    before = ash.hero
    await limit(1)
    assert (await ash.slash("fight")).refused("cannot write to its disk") and errors.pop()
    assert ash.activity is None and ash.hero == before
    await limit(10**6)
    assert "round 1" in (await ash.slash("fight")).text


async def test_one_user_who_floods_is_slowed_and_others_are_served(server, ash, birch):
    for player in (ash, birch):
        await player.slash("fight")
    flood = [server.world.send_press(ash.member, ash.board, ash.find("hurry")) for _ in range(200)]
    (answer,) = await server.at_once((birch, birch.board, birch.find("guard")))
    answered = [one for one in flood if one.acknowledged]
    assert "round 2" in answer.text and len(answered) < 30
    assert sum("faster than I can" in (one.response.content if one.response else "") for one in answered) == 1
    assert "round 2" in (await ash.press("guard")).text


@pytest.mark.parametrize("kinds", [0, 25, 26, 500])
async def test_pages_reach_everything_in_the_bag_the_shop_and_a_trade(server, ash, birch, kinds):
    wares = {f"trinket_{n}": server.pack.items["bent_coin"].model_copy(update={"shop": True}) for n in range(kinds)}
    others = {key: item.model_copy(update={"shop": False}) for key, item in server.pack.items.items()}
    server.set_figures({("items",): others | wares})
    await ash.change(items=dict.fromkeys(wares, 1), gold=10**6)
    await ash.slash("trade", player=birch)
    for opening, empty in (
        (ash.slash("bag"), "bag is empty"),
        (ash.slash("shop"), "Nothing is for sale"),
        (ash.press("stall"), "bag is empty"),
    ):
        screen, seen = (await opening).message, set()
        assert (empty in text_of(screen)) == (kinds == 0)
        while True:
            controls = controls_of(screen)
            found = {option["value"].split(",")[0] for part in controls for option in part.get("options", [])}
            found |= {part["custom_id"].split(":")[2] for part in controls if part["custom_id"].startswith("purchase")}
            forward = [part["custom_id"] for part in controls if part.get("label") == "▶"]
            if found <= seen or not (seen.update(found) or forward):
                break
            await ash.send(forward[0], screen)
        assert seen == set(wares)


@pytest.mark.parametrize("amount", [-1, 0, 2**53 - 1])
async def test_bad_amounts_are_refused_with_the_allowed_range(server, ash, birch, amount):
    before = ash.hero
    for command, options in (
        ("shop", {"buy": "herb_tonic", "count": amount}),
        ("shop", {"sell": "herb_tonic", "count": amount}),
        ("load", {"slot": amount}),
        ("admin grant", {"player": ash, "gold": amount}),
        ("admin grant", {"player": ash, "xp": amount}),
        ("admin grant", {"player": ash, "item": "herb_tonic", "count": amount}),
        ("admin sim", {"runs": amount}),
        ("admin sim", {"party": amount}),
        ("trade", {"player": birch, "gold": amount or -2}),
        ("trade", {"player": birch, "item": "herb_tonic", "count": amount or 4}),
    ):
        assert (await ash.slash(command, **options)).refused("whole number from"), command
    assert ash.hero == before and ash.activity is None


@pytest.mark.parametrize("amount", ["-1", "0", "1.5", str(10**30)])
async def test_bad_amounts_in_a_button_are_refused(server, ash, amount):
    before = ash.hero
    screen, sell = await open_sale(ash, "herb_tonic")
    verb, token, thing, _, price = sell.split(":")
    assert (await ash.send(f"{verb}:{token}:{thing}:{amount}:{price}", screen)).private and ash.hero == before


async def test_buying_and_selling_back_never_profits(server, ash):
    lucky = Gear(uid=1, item=SWORD, affixes={"lucky": 10**6})
    await ash.change(level=30, realm=2, gold=10**6, gear=[lucky], worn={"weapon": 1}, items={}, extra_space=0)
    for key, item in server.pack.items.items():
        if item.shop and item.type != "satchel":
            before = ash.hero.gold
            await ash.slash("shop", buy=key)
            screen, sell = await open_sale(ash, str(ash.hero.gear[-1].uid) if item.slot else key)
            await ash.send(sell, screen)
            assert before - item.price < ash.hero.gold < before


@pytest.mark.parametrize(
    "name",
    [
        "`a` **b** _c_",
        "@everyone <@1>",
        "[a](https://b.co)",
        "👨‍👩‍👧 鼓手",
        "=1+1",
        "# a\n> b\u202e",
        "'; DROP TABLE x--",
    ],
)
async def test_names_stay_text(server, birch, name):
    player = await server.players[0].made("ranger", name)
    await server.party(player, birch, command="fight", enemy="mountain_bandit")
    await server.play(player, in_round(2))
    text = text_of(player.board)
    assert not any(live in text for live in ("@everyone", "<@1", "](", "https://", "`a`", "**b**", "\n>", "\u202e"))
    assert not player.board.mention_everyone and not player.board.mention_user_ids
    await player.slash("admin ai")
    sheet = (await player.tap("minds_csv")).file.decode("utf-8-sig")
    assert ",=" not in sheet and ",@" not in sheet


async def test_a_board_that_automod_blocks_goes_again_without_names(server, ash):
    await ash.slash("fight")
    server.world.env.inject_error("POST", "/interactions/*", status=400, code=200000)
    answer = await ash.press("guard")
    assert "round 2" in answer.text and "Ash" not in answer.text and "A hero" in answer.text


async def test_a_press_that_is_answered_too_late_still_reaches_the_board(server, ash):
    await ash.slash("fight")
    server.world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await server.world.press(ash.member, ash.board, ash.find("guard"))
    assert "round 2" in text_of(ash.board)


@pytest.mark.parametrize(
    ("permission", "label"), [("view_channel", "View Channel"), ("send_messages", "Send Messages")]
)
async def test_a_missing_permission_is_named_and_nobody_is_charged_or_trapped(server, ash, birch, permission, label):
    world, home = server.world, ash.channel
    ash.channel = world.guild.create_text_channel("strict")
    await server.party(ash, birch, command="fight")
    await server.bot.get_channel(ash.channel.id).set_permissions(
        server.bot.get_guild(world.guild.id).me, **{permission: False}
    )
    await world.env.settle()
    assert label in (await ash.press("attack")).text
    await server.wait(21)
    await ash.slash("leave")
    before = ash.account.stored
    assert (await ash.slash("explore")).refused(label) and ash.account.stored == before and ash.activity is None
    birch.channel = home
    assert "round 2" in (await birch.slash("load")).text


async def test_a_reload_lists_every_fault_and_the_old_content_stays_live(server, ash):
    before = server.pack
    server.write_content("enemies/indent.yaml", "imp:\n  name: Imp\n hp: 3\n")
    server.write_content(
        "affixes/doubled.yaml", "big:\n  name: Big\n  name: Bigger\n  perk: hp\n  low: 1%\n  high: 2%\n"
    )
    server.write_content("statuses/odd.yaml", "odd:\n  name: Odd\n  icon: ':fire:'\n  harmfull: true\n")
    server.write_content(
        "upgrades/loop.yaml",
        "a: {name: A, owner: ranger, needs: [b]}\nb: {name: B, owner: ranger, needs: [a]}\n"
        "c: {name: C, owner: ranger, needs: [voley]}\n",
    )
    faults = (await ash.slash("admin reload")).file.decode()
    for place, cause in (
        ("indent.yaml:3", "bad YAML"),
        ("doubled.yaml:3", "doubled"),
        ("odd.yaml:3", "did you mean 🔥"),
        ("odd.yaml:4", "did you mean 'harmful'"),
        ("loop.yaml:1", "cycle"),
        ("loop.yaml:3", "did you mean 'volley'"),
    ):
        assert any(place in line and cause in line for line in faults.splitlines()), (place, faults)
    assert server.pack is before and ash.last.private


async def test_an_item_that_is_removed_comes_back_to_its_owner(server, ash, birch):
    items = (
        "pin: {name: Pin, icon: 📌, type: gear, slot: charm, price: 8, points: {attack: 100}}\n"
        "pea: {name: Pea, icon: 🫛, type: treasure, price: 4}"
    )
    server.write_content("items/mine.yaml", items)
    assert "`items/pea`, `items/pin`" in (await ash.slash("admin reload")).text
    await ash.change(gear=[Gear(uid=1, item="pin")], worn={"charm": 1}, items={"pea": 2})
    await ash.slash("trade", player=birch, item="pin")
    await ash.slash("trade", item="pea")
    await birch.press("join", on=ash.board)
    server.write_content("items/mine.yaml", "")
    assert "Removed 2" in (await ash.slash("admin reload")).text
    for command in ("profile", "bag", "forge", "trade"):
        assert "Pin" not in (await ash.slash(command)).text
    await birch.press("confirm")
    assert (await ash.press("confirm")).refused("no longer has")
    await ash.slash("leave")
    server.write_content("items/mine.yaml", items)
    await ash.slash("admin reload")
    assert "Attack 535" in (await ash.slash("profile")).text and "Pea ×2" in (await ash.slash("bag")).text


async def test_commands_show_once_and_an_unchanged_tree_is_not_synced_again(server):
    world = server.world

    async def restart(test_server):
        world.settings.test_server, before = test_server, len(world.env.http_requests)
        await world.restart()
        scopes = {scope for scope, commands in world.env.backend.commands.items() if commands}
        return scopes, any(request.method == "PUT" for request in world.env.http_requests[before:])

    assert await restart(world.guild.id) == ({world.guild.id}, True)
    assert await restart(world.guild.id) == ({world.guild.id}, False)
    assert await restart(None) == ({None}, True)
    assert await restart(None) == ({None}, False)
    assert await restart(None) == ({None}, False)


async def test_finished_battles_leave_no_views_locks_or_tasks(server, ash, birch):
    """The load benchmark does this for 5,000 battles, with memory too."""
    server.set_figures({("encounters", key, "hp"): 0.01 for key in server.pack.encounters})
    tasks = len(asyncio.all_tasks())
    for _ in range(25):
        await server.party(ash, birch, command="fight")
        await server.play(ash)
    dispatcher = server.bot.dispatcher
    gc.collect()
    assert not (
        dispatcher.boards.queues.open
        or dispatcher.boards.deadlines.waiting
        or dispatcher.limiter.queues
        or dispatcher.busy
    )
    assert len(asyncio.all_tasks()) == tasks and not server.bot.persistent_views
    assert not [one for one in gc.get_objects() if type(one).__name__ == "_Payload"]


async def test_a_damaged_field_falls_back_is_set_aside_and_the_player_is_told(server, ash):
    await ash.change(xp=120, gear=[Gear(uid=1, item=SWORD), Gear(uid=2, item=SWORD)])
    ((saved,),) = server.sql("SELECT data FROM heroes")
    damaged = json.loads(saved) | {"level": "high", "from_the_future": [1]}
    damaged["gear"][0]["forge"] = None
    server.sql("UPDATE heroes SET data = ?", json.dumps(damaged))
    assert "was reset (level, gear)" in (await ash.slash("profile")).text
    assert "was reset" not in (await ash.slash("profile")).text
    held = await ash.export()
    assert json.loads(held["set_aside"][0]["original"]) == damaged
    assert (
        held["heroes"][0]["from_the_future"] == [1] and ash.hero.level > 1 and [one.uid for one in ash.hero.gear] == [2]
    )


async def test_an_activity_that_cannot_be_read_ends_with_no_loss(server, ash):
    await ash.slash("fight")
    before = ash.hero
    server.sql('UPDATE activities SET data = \'{"mode": "unheard of"}\'')
    assert (await ash.slash("load")).refused("could not be carried on")
    assert ash.activity is None and ash.hero == before
