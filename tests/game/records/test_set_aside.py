"""What cannot be read is set aside and reported, never deleted, and its players are freed."""

import json

import pytest
from typer.testing import CliRunner

from bot import FORMAT
from bot.cli import app
from bot.engine.heroes.hero import Gear
from tests.harness import controls_of

SWORD = "thornwood_weapon"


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
    assert held["heroes"][0]["from_the_future"] == [1]
    assert ash.hero.level > 1
    assert [one.uid for one in ash.hero.gear] == [2]


DAMAGE = {
    "not_json": "UPDATE activities SET data = CAST(x'ff' AS TEXT) || data",
    "unknown_mode": "UPDATE activities SET data = json_set(data, '$.mode', 'unheard of')",
    "unknown_event": "UPDATE activities SET data = json_set(data, '$.log[0].event', 'UnheardOf')",
    "newer_format": "UPDATE activities SET data = json_set(data, '$.format', 99)",
}


@pytest.mark.parametrize("damage", DAMAGE)
async def test_an_unreadable_activity_is_kept_and_reported_and_frees_everyone(server, ash, birch, damage, caplog):
    await server.party(ash, birch, command="fight")
    board = ash.board
    attack = ash.find("attack")
    before = ash.hero
    server.sql(DAMAGE[damage])
    saved = server.sql("SELECT CAST(data AS BLOB) FROM activities")

    assert (await ash.slash("load")).refused("set aside")
    assert (await birch.send(attack, board)).refused("set aside")
    assert ash.hero == before
    assert caplog.text.count("was set aside") == 1
    assert "1 stored record could not be read" in (await ash.slash("admin status")).text
    assert "are set aside: 1" in CliRunner().invoke(app, ["doctor"]).output
    assert "round 1" in (await birch.slash("fight")).text

    await server.days_later(30)
    assert server.sql("SELECT CAST(data AS BLOB) FROM activities WHERE unreadable IS NOT NULL") == saved


async def test_an_activity_whose_content_is_unreadable_is_set_aside_by_its_own_deadline(server, ash, birch):
    await server.party(ash, birch, command="fight")
    server.set_figures({("rules", "combat", "guard"): 1234})
    server.sql("UPDATE packs SET data = json_remove(data, '$.rules')")
    await server.wait(61)
    assert server.sql("SELECT unreadable, deadline FROM activities") == [("its content: rules: Field required", None)]
    assert not server.sql("SELECT * FROM seats")


async def test_deletion_takes_a_user_out_of_what_was_set_aside(server, ash, birch):
    await server.party(ash, birch, command="fight")
    server.sql(DAMAGE["unknown_mode"])
    assert (await birch.export())["activities"] == [{"id": 1, "unreadable": True}]
    await birch.slash("data delete")
    await birch.tap("erase")
    ((kept,),) = server.sql("SELECT data FROM activities")
    assert "Ash" in kept
    assert "Birch" not in kept
    assert str(birch.id) not in kept


@pytest.mark.parametrize("broken", [1, 2])
async def test_one_unreadable_replay_is_marked_and_the_rest_open(server, ash, broken):
    for _ in range(2):
        await ash.slash("fight", enemy="mountain_bandit")
        await server.play(ash)
    server.sql("UPDATE replays SET data = '{\"setup\": 1' WHERE id = ?", broken)

    screen = await ash.slash("replay")
    assert f"Replay {3 - broken}" in screen.text
    assert "cannot be read" in str(controls_of(screen.message))
    assert (await ash.send("replay", screen.message, [str(broken)])).refused("other replays still open")
    assert {"unreadable": '{"setup": 1'} in (await ash.export())["replays"]
    await server.days_later(30)
    assert server.sql("SELECT id FROM replays") == [(broken,)]


async def test_damaged_server_settings_keep_what_can_be_read_and_their_original(server, ash):
    await ash.slash("settings", threads=True)
    server.sql("UPDATE servers SET data = json_set(data, '$.channels', 'all')")
    original = server.sql("SELECT data FROM servers")
    assert "each expedition: On" in (await ash.slash("settings")).text
    assert server.sql("SELECT original FROM servers_set_aside") == original


@pytest.mark.parametrize("is_free", [True, False])
async def test_what_was_set_aside_goes_on_once_it_can_be_read_if_its_players_are_free(server, ash, birch, is_free):
    await server.party(ash, birch, command="fight")
    board = ash.board
    attack = ash.find("attack")
    server.sql(DAMAGE["newer_format"])
    assert (await ash.slash("load")).refused("set aside")
    server.sql("UPDATE activities SET data = json_set(data, '$.format', ?)", FORMAT)
    if is_free:
        await ash.send(attack, board)
        assert birch.activity.deadline
        assert (await server.play(ash)).state.run.outcome == "won"
    else:
        await birch.slash("fight")
        assert (await ash.send(attack, board)).refused("set aside")
        assert ash.activity is None
