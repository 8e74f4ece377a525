"""Nobody is trapped or loses anything by an error, a deleted message, an odd name or a reload."""

from dataclasses import replace

import pytest

from bot.engine.combat import rounds
from bot.engine.heroes.hero import Gear
from tests.engine.rig import needs_the_source
from tests.harness import controls_of, in_round, text_of


@needs_the_source
async def test_a_round_that_raises_rolls_back_and_the_player_can_go_on_or_leave(
    server, ash, birch, monkeypatch, errors
):
    server.set_figures({("encounters", key, "hp"): 5000 for key in server.pack.encounters})
    await server.party(ash, birch, command="fight")
    await server.play(ash, in_round(4))
    await birch.press("attack")
    before = server.sql("SELECT data FROM activities")
    with monkeypatch.context() as broken:
        broken.setattr(rounds, "open_round", lambda context: 1 / 0)
        answer = await ash.press("attack")
    assert answer.refused(errors.pop().args[0])
    assert server.sql("SELECT data FROM activities") == before
    await ash.press("attack")
    await birch.press("attack")
    monkeypatch.setattr(rounds, "open_round", lambda context: 1 / 0)
    await ash.slash("leave")
    assert errors.pop()
    assert ash.activity is None
    assert birch.activity is None
    assert not ash.hero.battles_lost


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
    assert ash.board.id != old.id
    assert "round 2" in text_of(ash.board)


async def test_a_deleted_channel_traps_nobody(server, ash, birch):
    home = ash.channel
    ash.channel = server.world.guild.create_text_channel("doomed")
    await server.party(ash, birch, command="fight")
    server.world.env.backend.delete_channel(ash.channel.id)
    ash.channel = home
    await server.wait(600)
    assert ash.activity.state.camped
    assert not any(player.autopilot for player in ash.activity.state.players)
    await birch.slash("leave")
    assert "round 2" in (await ash.slash("load")).text
    await server.play(ash)
    assert ash.hero.battles_won == 1
    assert birch.activity is None


async def test_a_member_who_leaves_the_server_is_still_drawn_and_paid(server, ash, birch):
    server.set_figures({("encounters", key, "hp"): 0.01 for key in server.pack.encounters})
    await server.party(ash, birch, command="fight", enemy="mountain_bandit")
    await birch.press("attack")
    server.world.guild.remove_member(birch.member)
    recap = await ash.press("attack")
    assert "Birch" in recap.text
    assert birch.hero.xp == ash.hero.xp > 0


async def test_two_who_only_guard_are_stopped_by_the_round_limit(server, ash, birch):
    await ash.slash("duel", opponent=birch)
    await birch.press("join", on=(board := ash.board))
    await server.play(ash, in_round(1))
    for _ in range(50):
        for player in (ash, birch):
            await player.press("guard", on=board)
    assert "A draw" in text_of(board)
    assert ash.activity is None


@pytest.mark.parametrize("kinds", [0, 25, 26, 500])
async def test_pages_reach_everything_in_the_bag_the_shop_and_a_trade(server, ash, birch, kinds):
    wares = {f"trinket_{n}": replace(server.pack.items["bent_coin"], shop=True) for n in range(kinds)}
    others = {key: replace(item, shop=False) for key, item in server.pack.items.items()}
    server.set_figures({("items",): others | wares})
    await ash.change(items=dict.fromkeys(wares, 1), gold=10**6)
    await ash.slash("trade", player=birch)
    for opening, empty in (
        (ash.slash("bag"), "bag is empty"),
        (ash.slash("shop"), "Nothing is for sale"),
        (ash.press("stall"), "bag is empty"),
    ):
        screen = (await opening).message
        seen = set()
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
    assert not player.board.mention_everyone
    assert not player.board.mention_user_ids
    await player.slash("admin ai")
    sheet = (await player.tap("minds_csv")).file.decode("utf-8-sig")
    assert ",=" not in sheet
    assert ",@" not in sheet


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
    assert server.pack is before
    assert ash.last.private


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
    assert "Attack 535" in (await ash.slash("profile")).text
    assert "Pea ×2" in (await ash.slash("bag")).text
