"""A crowd uses every command and control over weeks, and the game's promises hold after every step."""

import os
from collections import Counter

import pytest

from bot.engine import expedition
from bot.game.calendar import DAY
from tests.crowd.crowd import Crowd
from tests.crowd.ledger import Ledger
from tests.harness import ids_of
from tests.limits import broken_limits

MOST_STEPS = 4000
SEEDS = range(int(os.environ.get("CROWDS", "1")))
"""The long form is `CROWDS=20 make test ARGS=tests/crowd`."""


def check_boards(server, activities):
    for activity in activities:
        run = activity.state.run
        board = server.board_of(activity)
        assert ids_of(board)
        assert not list(broken_limits(board.components))
        assert run is None or expedition.waiting_for(activity.pinned_pack, run)
        assert activity.deadline or activity.state.camped or len(activity.state.present) == 1


async def play(server, monkeypatch, seed, until):
    crowd = Crowd(server, seed)
    await crowd.gather(monkeypatch)
    ledger = Ledger(server, monkeypatch)
    server.world.locales |= {player.id: "zh-CN" for player in server.players[1::2]}
    for number in range(MOST_STEPS):
        ledger.check(await crowd.step())
        check_boards(server, ledger.now.activities.values())
        if until(crowd, number):
            break
    callbacks = Counter(one.path for one in server.world.env.http_requests if one.path.endswith("/callback"))
    assert set(callbacks.values()) == {1}
    await check_nobody_is_stuck(server)
    return crowd


async def check_nobody_is_stuck(server):
    for player in server.players:
        await server.players[0].slash("admin unban", player=player)
        while player.activity:
            await player.send(f"leave:{player.activity.id}:1", (await player.slash("help")).message)
        await (player.slash("fight") if player.hero else player.made("mage"))
        assert player.hero
        assert player.activity is None or player.run.battle.field.round == 1


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_crowd_reaches_everything_and_breaks_no_promise(server, seed, monkeypatch):
    three_weeks_on = server.now + 21 * DAY
    crowd = await play(server, monkeypatch, seed, lambda crowd, _: server.now > three_weeks_on and not crowd.unreached)
    assert not crowd.unreached


@pytest.mark.parametrize("store", ["postgres"])
@pytest.mark.parametrize("seed", SEEDS)
async def test_a_crowd_breaks_no_promise_on_postgres(server, seed, monkeypatch):
    await play(server, monkeypatch, -1 - seed, lambda _, steps: steps == 400)
