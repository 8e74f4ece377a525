"""The real bot as a process of its own, on real connections."""

import asyncio
import random
import re
import signal
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from tests.sockets.playing import KILLS, Crowd, check_nothing_was_paid_twice, fight, log_of, press, query, shown
from tests.sockets.standin import TOKEN, text


async def test_login_a_clean_stop_on_sigterm_and_no_second_sync_or_process(discord, data):
    bot = await discord.launch(data, WARDRUM_LOG_LEVEL="debug")
    board = await fight(discord, 1)
    second = await discord.launch(data, wait=False)
    assert await second.wait() == 75
    assert "Another Wardrum process" in log_of(data)
    discord.delays = [1]
    in_flight = await press(discord, 1, board)
    async with asyncio.timeout(20):
        while discord.delays:
            await asyncio.sleep(0.01)
    bot.send_signal(signal.SIGTERM)
    assert await asyncio.wait_for(bot.wait(), 20) == 0
    assert in_flight.answers == [7]
    assert not (data / "wardrum.db-wal").exists()
    await discord.launch(data)
    assert "round 3" in text(await shown(press(discord, 1, board)))
    assert discord.logins == 2
    assert discord.syncs == 1
    assert discord.intents == 1
    assert not re.search(rf"{TOKEN}|secret\d|Traceback|ERROR", log_of(data)), log_of(data)


async def test_a_wrong_token_gets_a_plain_message(discord, data):
    bot = await discord.launch(data, wait=False, DISCORD_TOKEN="wrong")
    assert await asyncio.wait_for(bot.wait(), 60) == 78
    assert "Reset Token" in log_of(data)
    assert "Traceback" not in log_of(data)


async def test_a_dropped_gateway_429_5xx_and_slow_or_reordered_replies(discord, data):
    await discord.launch(data)
    board = await fight(discord, 1)

    await discord.drop()
    assert "round 2" in text(await shown(press(discord, 1, board)))
    assert discord.logins == 1
    assert discord.resumes == 1

    for number, failures in enumerate(([429, 429], [502]), start=3):
        discord.failures = failures
        assert f"round {number}" in text(await shown(press(discord, 1, board)))

    party = await fight(discord, 2, party=True)
    for user in (3, 4, 5):
        await shown(discord.slash(user, "start", **{"class": "mage"}))
        await shown(press(discord, user, party, "join"))
    await shown(press(discord, 2, party, "begin"))
    await asyncio.sleep(0.2)
    seen = []
    discord.delays = [2, 0.3, 0]
    discord.on_edit = lambda message: seen.append(4 * ("round 2" in text(message)) + text(message).count("✅"))
    presses = []
    for user in (2, 3, 4, 5):
        presses.append(await press(discord, user, party))
        await asyncio.sleep(0.05)
    async with asyncio.timeout(20):
        await asyncio.gather(*(one.answered for one in presses))
        while "round 2" not in text(party):
            await asyncio.sleep(0.05)
    assert seen == sorted(seen)
    assert all(len(one.answers) == 1 for one in presses)

    with closing(sqlite3.connect(data / "wardrum.db", isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        held = await press(discord, 1, board)
        await asyncio.wait_for(held.answered, 3)
        await asyncio.sleep(2.5)
    assert "round 5" in text(await asyncio.wait_for(held.shown, 20))
    assert held.answers == [6]
    assert "ERROR" not in log_of(data), log_of(data)


async def test_kills_under_load_lose_no_acknowledged_press(discord, data):
    dice = random.Random(1)
    crowd = Crowd(range(1, 13))
    ask = partial(query, data)
    for _ in range(KILLS):
        bot = await discord.launch(data)
        async with crowd.playing(discord):
            await asyncio.sleep(dice.uniform(0.2, 0.6))
            bot.kill()
            await bot.wait()
        crowd.check_nothing_was_lost(ask)
    assert ask("PRAGMA integrity_check") == [("ok",)]
    assert check_nothing_was_paid_twice(ask) > KILLS
    assert "ERROR" not in log_of(data), log_of(data)


@pytest.mark.parametrize("installs", [[0], [0, 1]])
async def test_commands_sync_for_the_installs_that_the_host_has_allowed(discord, data, installs):
    discord.installs = {str(kind): {} for kind in installs}
    await discord.launch(data)
    synced = {command["name"]: command["integration_types"] for command in discord.commands}
    assert synced["explore"] == synced["duel"] == installs
    assert synced["settings"] == synced["admin"] == [0]
