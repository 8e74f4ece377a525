"""The real bot as a process of its own, on real connections."""

import asyncio
import json
import random
import re
import signal
import sqlite3
from contextlib import closing

from tests.sockets.playing import fight, log_of, press, query, shown
from tests.sockets.standin import TOKEN, buttons, text


async def test_login_a_clean_stop_on_sigterm_and_no_second_sync_or_process(discord, data):
    bot = await discord.launch(data, WARDRUM_LOG_LEVEL="debug")
    board = await fight(discord, 1)
    second = await discord.launch(data, wait=False)
    assert await second.wait() == 78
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


async def test_fifty_kills_under_load_lose_no_acknowledged_press(discord, data):
    dice = random.Random(1)
    users = range(1, 13)
    boards = {}
    seen = dict.fromkeys(users, (0, 0))

    def position(board):
        """How far a player has come: the activity, and the decision within it."""
        _, state, *decision = (buttons(board, "attack") or buttons(board, "again"))[0].split(":")
        return int(state), int(decision[0]) if decision else 10**6

    async def play(user):
        board = await shown(discord.slash(user, "load"))
        for _ in range(10_000):
            if buttons(board, "class"):
                await shown(discord.slash(user, "start", **{"class": "ranger"}))
            if buttons(board, "attack") or buttons(board, "again"):
                assert position(board) >= seen[user]
                seen[user] = position(board)
                boards[user] = board
            go_on = (
                press(discord, user, board, "attack")
                if buttons(board, "attack")
                else discord.slash(user, "fight", enemy="post")
            )
            board = await shown(go_on)

    for _ in range(50):
        bot = await discord.launch(data)
        players = [asyncio.create_task(play(user)) for user in users]
        await asyncio.sleep(dice.uniform(0.05, 0.35))
        bot.kill()
        await bot.wait()
        for task in players:
            task.cancel()
        assert all(
            isinstance(end, asyncio.CancelledError) for end in await asyncio.gather(*players, return_exceptions=True)
        )
        saved = {number: json.loads(state)["run"] for number, state in query(data, "SELECT id, data FROM activities")}
        for state, decision in filter(all, seen.values()):
            assert saved[state].get("outcome") or saved[state]["decision"] >= decision

    assert query(data, "PRAGMA integrity_check") == [("ok",)]
    assert sum(bool(run.get("outcome")) for run in saved.values()) > 50
    ((pack,),) = query(data, "SELECT data FROM packs")
    pack = json.loads(pack)
    for hero, profile in query(data, "SELECT heroes.data, profiles.data FROM heroes JOIN profiles USING (user_id)"):
        hero = json.loads(hero)
        prizes = sum(pack["achievements"][key]["gold"] for key in json.loads(profile)["achievements"])
        assert hero["gold"] == pack["rules"]["economy"]["start_gold"] + 10 * hero["battles_won"] + prizes
        assert hero["items"].get("bent_coin", 0) == hero["battles_won"] == hero["xp"]
    assert "ERROR" not in log_of(data), log_of(data)
