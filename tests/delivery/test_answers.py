"""Every interaction is answered once and in time, whatever Discord and the disk do."""

import asyncio
import gc
import threading

import pytest

from bot.store import sqlite
from tests.backstage import send_press
from tests.engine.rig import verbs_of
from tests.harness import open_server, text_of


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
    assert answer.was_deferred()
    assert verbs_of(ash.run.battle.field.heroes[0]) == ["guard"]
    assert "round 2" in text_of(ash.board)


async def test_a_deferred_command_that_is_refused_is_still_private(live):
    server, ash = live
    with server.connect() as db:
        db.execute("BEGIN IMMEDIATE")
        (release := threading.Timer(2, db.rollback)).start()
        answer = await ash.slash("explore", zone="nowhere")
        release.join()
    assert answer.was_deferred()
    assert answer.refused("I know no zone")


async def test_a_database_that_stays_locked_gets_a_clear_message(server, ash, monkeypatch, errors):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0.05)
    await server.world.restart()
    await ash.slash("fight")
    with server.connect() as db:
        db.execute("BEGIN IMMEDIATE")
        assert (await ash.press("guard")).refused("database is busy")
        assert errors.pop()
    await ash.press("guard")
    assert ash.run.battle.field.round == 2


async def test_a_full_disk_gets_a_clear_message_and_loses_nothing(server, ash, birch, errors):
    def limit(pages):
        return server.bot.game.database.transact(lambda db: db.execute(f"PRAGMA max_page_count = {pages}").fetchone())

    before = ash.hero
    await limit(1)
    assert (await ash.slash("fight")).refused("cannot write to its disk")
    assert errors.pop()
    assert ash.activity is None
    assert ash.hero == before
    await limit(10**6)
    assert "round 1" in (await ash.slash("fight")).text


async def test_one_user_who_floods_is_slowed_and_others_are_served(server, ash, birch):
    for player in (ash, birch):
        await player.slash("fight")
    flood = [send_press(server.world, ash.member, ash.board, ash.find("target")) for _ in range(200)]
    (answer,) = await server.at_once((birch, birch.board, birch.find("guard")))
    answered = [one for one in flood if one.acknowledged]
    assert "round 2" in answer.text
    assert len(answered) < 30
    assert sum("faster than I can" in (one.response.content if one.response else "") for one in answered) == 1
    assert "round 2" in (await ash.press("guard")).text


async def test_a_board_that_automod_blocks_goes_again_without_names(server, ash):
    await ash.slash("fight")
    server.world.env.inject_error("POST", "/interactions/*", status=400, code=200000)
    answer = await ash.press("guard")
    assert "round 2" in answer.text
    assert "Ash" not in answer.text
    assert "A hero" in answer.text


async def test_a_press_that_is_answered_too_late_still_reaches_the_board(server, ash):
    await ash.slash("fight")
    server.world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await server.world.press(ash.member, ash.board, ash.find("guard"))
    assert "round 2" in text_of(ash.board)


@pytest.mark.parametrize(
    ("permission", "label"), [("view_channel", "View Channel"), ("send_messages", "Send Messages")]
)
async def test_a_missing_permission_is_named_and_nobody_is_charged_or_trapped(server, ash, birch, permission, label):
    world = server.world
    home = ash.channel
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
    assert (await ash.slash("explore")).refused(label)
    assert ash.account.stored == before
    assert ash.activity is None
    birch.channel = home
    assert "round 2" in (await birch.slash("load")).text


async def test_commands_show_once_and_an_unchanged_tree_is_not_synced_again(server):
    world = server.world

    async def restart(test_server):
        world.settings.test_server = test_server
        before = len(world.env.http_requests)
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
        or dispatcher.boards.deadlines.timers.waiting
        or dispatcher.limiter.queues
        or dispatcher.busy
    )
    assert len(asyncio.all_tasks()) == tasks
    assert not server.bot.persistent_views
    assert not [one for one in gc.get_objects() if type(one).__name__ == "_ReadyView"]
