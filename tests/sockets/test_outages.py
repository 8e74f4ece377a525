"""Time counts only while the players can see the round."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.sockets.playing import log_of, party_of_two, press, query, shown, until
from tests.sockets.standin import buttons, reply, text

SECONDS = 2


@pytest.fixture
def quick(data):
    (data / "content" / "rules" / "plain.yaml").write_text(f"difficulties: {{easy: {{seconds: {SECONDS}}}}}")
    return data


def saved_round(folder):
    return query(folder, "SELECT data ->> '$.run.battle.field.round' FROM activities")[0][0]


def refuse_edits(server, status, **body):
    """Returns the list that each refused edit is added to."""
    refused = []

    def refusal(method, path):
        if method == "PATCH" and path[0] == "channels":
            refused.append(path)
            return reply({"message": "no", "code": 0, "global": False, **body}, status, Via="1.1 standin")
        return None

    server.refusal = refusal
    return refused


async def test_no_round_passes_while_edits_fail_and_the_board_is_redrawn_afterwards(discord, quick):
    await discord.launch(quick)
    board = await party_of_two(discord)
    refused = refuse_edits(discord, 503)
    await until(lambda: len(refused) >= 2)
    await asyncio.sleep(SECONDS + 0.5)
    assert saved_round(quick) == 2
    assert "round 1" in text(board)
    discord.refusal = lambda method, path: None
    await until(lambda: "round 2" in text(board))
    assert "ERROR" not in log_of(quick)


async def test_a_press_is_answered_with_the_newest_board_during_a_long_rate_limit(discord, quick):
    await discord.launch(quick)
    board = await party_of_two(discord)
    refused = refuse_edits(discord, 429, retry_after=20)
    await until(lambda: refused)
    await shown(press(discord, 1, board))
    await until(lambda: "round 2" in text(board))
    assert len(refused) == 1


async def test_the_limit_on_editing_an_old_board_is_waited_out_and_no_second_board_is_posted(discord, quick):
    await discord.launch(quick)
    board = await party_of_two(discord)
    refused = refuse_edits(discord, 429, code=30046, retry_after=0.2)
    await until(lambda: len(refused) >= 7)
    discord.refusal = lambda method, path: None
    await until(lambda: "round 2" in text(board))
    assert [one for one in discord.messages.values() if buttons(one, "attack")] == [board]


async def test_timers_go_on_after_a_resume_during_which_the_database_was_locked(discord, quick):
    await discord.launch(quick)
    board = await party_of_two(discord)
    with closing(sqlite3.connect(quick / "wardrum.db", isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        await discord.drop()
        await until(lambda: discord.resumes)
        # Longer than the bot waits for a lock.
        await asyncio.sleep(11)
    await until(lambda: "round 2" in text(board))


async def test_after_a_restart_thousands_of_timers_are_spread_and_commands_go_first(discord, quick):
    bot = await discord.launch(quick)
    await party_of_two(discord)
    bot.terminate()
    await bot.wait()
    copy = """INSERT INTO activities (digest, deadline, timed_by, allowance, channel_id, message_id, pressed_on, data)
        SELECT digest, 1, 0, 600, 2, ?, pressed_on, data FROM activities WHERE id = 1"""
    with closing(sqlite3.connect(quick / "wardrum.db")) as db, db:
        db.executemany(copy, [(number,) for number in range(1, 5001)])
    await discord.launch(quick)

    def redrawn():
        return sum(message["channel_id"] == "2" for message in discord.messages.values())

    await until(redrawn)
    await asyncio.gather(*[shown(discord.slash(user, "help")) for user in range(10, 60)])
    assert redrawn() < 1000
    assert query(quick, "SELECT DISTINCT data ->> '$.run.battle.field.round' FROM activities WHERE id > 1") == [(1,)]
