"""Time in which nobody could press counts against nobody, and a routine reconnection disturbs nothing."""

import pytest

from bot.delivery import logins
from bot.game.calendar import DAY, HOUR
from bot.store.database import Shards, Unavailable
from tests.cogs.test_slow_expeditions import in_first_battle
from tests.engine.rig import verbs_of


def edits(server):
    return sum(request.method == "PATCH" for request in server.world.env.http_requests)


async def in_the_bot(server, event, *arguments):
    server.world._bots_context.run(server.bot.dispatch, event, *arguments)
    await server.world.env.settle()


@pytest.mark.parametrize("pace", ["live", "slow"])
async def test_a_press_that_a_full_disk_refused_costs_no_turn(server, ash, birch, monkeypatch, errors, pace):
    async def refuse(work):
        raise Unavailable("database or disk is full", "disk")

    await server.party(ash, birch, pace=pace)
    await server.play(ash, until=lambda run: run.stage == "battle")
    await ash.press("attack")
    await server.wait(ash.activity.deadline - server.now - 10)
    with monkeypatch.context() as full:
        full.setattr(server.bot.game.database, "transact", refuse)
        assert (await birch.press("attack")).private
        await server.wait(60)
    errors.clear()
    await server.wait(15 if pace == "live" else HOUR / 2)
    assert ash.run.battle.field.round == 1
    await birch.press("attack")
    assert verbs_of(ash.run.battle.field.heroes[1]) == ["attack"]


async def test_no_deadline_runs_before_the_shards_have_connected(server, ash, birch, cedar, dune, monkeypatch):
    async def ignore(*_):
        pass

    await in_first_battle(server, ash, birch)
    await ash.press("attack")
    await server.wait(DAY - 60)
    await server.party(cedar, dune, command="fight")
    with monkeypatch.context() as slow_gateway:
        slow_gateway.setattr(type(server.bot), "on_shard_connect", ignore)
        await server.world.restart()
        await server.wait(600)
    await in_the_bot(server, "shard_connect", 0)
    await server.wait(30)
    assert [player.run.battle.field.round for player in (ash, cedar)] == [1, 1]
    await server.wait(HOUR)
    assert cedar.run.battle.field.round > 1


@pytest.mark.parametrize(("shard", "seconds", "is_redrawn"), [(0, 3, False), (0, 30, True), (1, 30, False)])
async def test_only_a_real_outage_of_its_own_shard_redraws_a_board(server, ash, birch, shard, seconds, is_redrawn):
    await server.party(ash, birch, command="fight")
    deadline = ash.activity.deadline
    before = edits(server)
    await in_the_bot(server, "shard_disconnect", shard)
    await server.wait(seconds)
    await in_the_bot(server, "shard_resumed", shard)
    await server.wait(1)
    assert edits(server) - before == is_redrawn
    assert (ash.activity.deadline > deadline) == is_redrawn


async def test_processes_share_the_pace_of_redrawing(server, monkeypatch):
    deadlines = server.bot.dispatcher.boards.deadlines
    delays = []
    monkeypatch.setattr(deadlines.timers, "set", lambda key, seconds, job: delays.append(seconds))
    deadlines.shards = Shards((0,), 4)
    deadlines.adopt(range(100))
    assert sum(delay < 1 for delay in delays) == 5


def test_a_bot_that_crashes_at_every_start_never_uses_up_its_logins():
    now = 0
    remaining = 1000
    while now < DAY:
        limit = {"total": 1000, "remaining": remaining, "reset_after": (DAY - now) * 1000}
        now += logins.seconds_to_wait(limit, shards=1) + 1
        remaining -= 1
    assert remaining > 0


def test_an_ordinary_start_does_not_wait():
    assert logins.seconds_to_wait({"total": 1000, "remaining": 900, "reset_after": 10**7}, shards=1) == 0
