"""Two real processes on one PostgreSQL database. The test's server is on the first one's shard."""

import asyncio
import json
import random
import re

import pytest

from tests.cluster import PASSWORD, rows_of
from tests.festivals import quick_files, write_files
from tests.sockets.playing import (
    KILLS,
    Crowd,
    check_nothing_was_paid_twice,
    fight,
    log_of,
    party_of_two,
    press,
    shown,
    until,
)
from tests.sockets.standin import GUILD, buttons, stand_in, text


class Pair:
    def __init__(self, discords, data, url):
        self.discords = discords
        self.first, self.second = discords
        self.data = data
        self.url = url
        self.bots = [None, None]

    async def launch(self, shard, **more):
        options = ("--shards", str(shard), "--shard-count", "2")
        environment = {"WARDRUM_DATABASE_URL": self.url, "WARDRUM_ADMINS": "1"}
        self.bots[shard] = await self.discords[shard].launch(self.data, *options, **environment, **more)

    async def start(self, seconds=60):
        rules = f"difficulties: {{easy: {{reward: 1, seconds: {seconds}}}}}"
        (self.data / "content" / "rules" / "plain.yaml").write_text(rules)
        await asyncio.gather(self.launch(0), self.launch(1))

    async def kill(self, shard):
        self.bots[shard].kill()
        await self.bots[shard].wait()

    def query(self, sql):
        return rows_of(self.url, sql)

    def saved(self):
        ((state,),) = self.query("SELECT data FROM activities")
        return json.loads(state)

    def saved_round(self):
        return self.saved()["run"]["battle"]["field"]["round"]

    def gold(self):
        return dict(self.query("SELECT user_id, gold FROM heroes"))

    async def race(self, user, board, custom_id):
        """The same press reaches both processes, twice. One whose board is up to date already is only acknowledged."""
        sent = [await discord.press(user, board, custom_id) for discord in self.discords * 2]
        await asyncio.wait_for(asyncio.gather(*(one.answered for one in sent)), 20)


@pytest.fixture
async def pair(discord, data, cluster):
    async with stand_in(beside=discord) as second:
        yield Pair([discord, second], data, cluster.new_database())
    assert PASSWORD not in log_of(data)


async def race_on_a_trade(pair):
    for user in (11, 12):
        await shown(pair.first.slash(user, "start", **{"class": "mage"}))
    before = pair.gold()
    board = await shown(pair.first.slash(11, "trade", player=pair.first.user(12), gold=7))
    await pair.race(12, board, buttons(board, "join")[0])
    await until(lambda: buttons(board, "confirm"))
    (accept,) = buttons(board, "confirm")
    await asyncio.gather(pair.race(11, board, accept), pair.race(12, board, accept))
    await until(lambda: not buttons(board, "confirm"))
    assert pair.gold() == {11: before[11] - 7, 12: before[12] + 7}


async def race_on_a_reward(pair):
    board = await fight(pair.first, 21)
    while attack := buttons(board, "attack"):
        await pair.race(21, board, attack[0])
    ((hero,),) = pair.query("SELECT data FROM heroes WHERE user_id = 21")
    assert json.loads(hero)["items"]["bent_coin"] == json.loads(hero)["battles_won"] == 1


async def race_on_a_board(pair):
    users = (31, 32, 33, 34)
    board = await fight(pair.first, 31, party=True)
    for user in users[1:]:
        await shown(pair.second.slash(user, "start", **{"class": "mage"}))
        await shown(press(pair.second, user, board, "join"))
    await shown(press(pair.first, 31, board, "begin"))
    seen = []

    def note(message):
        if message is board:
            seen.append((int(re.search(r"round (\d+)", text(board))[1]), text(board).count("✅")))

    pair.first.on_edit = pair.second.on_edit = note
    for number in range(1, 4):
        # The first edit is slow, so that those which follow it would land before it.
        pair.discords[number % 2].delays = [0.4]
        (guard,) = buttons(board, "guard")
        for user in users:
            await pair.discords[user % 2].press(user, board, guard)
            await asyncio.sleep(0.03)
        await until(lambda number=number: f"round {number + 1}" in text(board))
        await asyncio.sleep(0.2)
    assert seen == sorted(seen)


async def test_racing_processes_pay_once_draw_in_order_and_reload_together(pair):
    await pair.start()
    await race_on_a_trade(pair)
    await race_on_a_reward(pair)
    await race_on_a_board(pair)
    enemy = pair.data / "content" / "enemies" / "post.yaml"
    enemy.write_text(enemy.read_text(encoding="utf-8").replace("Post", "Pillar"), encoding="utf-8")
    await shown(pair.first.slash(1, "admin reload"))
    await until(lambda: "Reloaded" in log_of(pair.data))
    assert "Pillar" in text(await fight(pair.second, 41))
    assert "ERROR" not in log_of(pair.data), log_of(pair.data)


async def test_a_deadline_is_taken_over_and_a_party_whose_shard_is_down_camps(pair):
    await pair.start(seconds=4)
    board = await party_of_two(pair.second)
    await pair.kill(1)
    await until(lambda: "round 2" in text(board))
    assert [player["misses"] for player in pair.saved()["players"]] == [1, 1]

    for user in (1, 2):
        await press(pair.first, user, board)
    await until(lambda: "round 3" in text(board))
    await pair.kill(0)
    await pair.launch(1)
    await until(lambda: pair.saved().get("camped"))
    assert pair.saved_round() == 3
    assert "ERROR" not in log_of(pair.data), log_of(pair.data)


async def test_a_battle_outlasts_a_crash_of_the_database_and_nobody_loses_a_turn(pair, cluster):
    await pair.start(seconds=6)
    board = await party_of_two(pair.first)
    await shown(press(pair.second, 1, board))
    await asyncio.to_thread(cluster.crash)
    try:
        assert "cannot reach my database" in text(await shown(press(pair.first, 2, board)))
        await asyncio.sleep(4)
    finally:
        await asyncio.to_thread(cluster.start)
    await until(lambda: log_of(pair.data).count("database is back") == 2)
    assert pair.saved_round() == 1
    await press(pair.second, 2, board)
    await until(lambda: "round 2" in text(board))
    assert not any(player.get("misses") for player in pair.saved()["players"])


async def test_kills_of_either_process_under_load_lose_no_acknowledged_press(pair):
    dice = random.Random(1)
    crowd = Crowd(range(1, 9))
    await pair.start()
    for _ in range(KILLS):
        shard = dice.randrange(2)
        async with crowd.playing(*pair.discords):
            await asyncio.sleep(dice.uniform(0.2, 0.6))
            await pair.kill(shard)
            await asyncio.sleep(0.05)
        crowd.check_nothing_was_lost(pair.query)
        await pair.launch(shard)
    assert check_nothing_was_paid_twice(pair.query) > KILLS
    assert "ERROR" not in log_of(pair.data), log_of(pair.data)


async def test_a_festival_is_paid_and_announced_once_by_two_processes_in_each_of_two_years(pair):
    write_files(pair.data / "content", quick_files())

    async def restart_at(moment):
        await asyncio.gather(*(pair.kill(shard) for shard in (0, 1) if pair.bots[shard]))
        await asyncio.gather(*(pair.launch(shard, STAND_IN_CLOCK=f"{moment}Z") for shard in (0, 1)))

    def posted(words):
        return sum(words in text(message) for message in pair.first.messages.values())

    async def finish(user, discord):
        board = await shown(discord.slash(user, "load"))
        while verb := next((one for one in ("pick", "path", "attack", "choice", "next") if buttons(board, one)), None):
            board = await shown(press(discord, user, board, verb))

    await restart_at("2030-10-23T12:00")
    for user in (1, 2):
        await shown(pair.first.slash(user, "start", **{"class": "ranger"}))
    pair.query(f"INSERT INTO servers VALUES ({GUILD}, '{{\"announce\": 1}}') RETURNING 1")
    pair.query(f"INSERT INTO announcements VALUES (DEFAULT, {GUILD}, 1e10, 'week', NULL, '', '', 0) RETURNING 1")
    for times, year in enumerate((2030, 2031), 1):
        await restart_at(f"{year}-10-24T12:00")
        await until(lambda times=times: posted("has opened") == times)
        await shown(pair.first.slash(1, "explore", zone="pumpkin_patch", difficulty="easy"))
        await finish(1, pair.second)
        await shown(pair.second.slash(2, "explore", zone="pumpkin_patch", difficulty="hard"))
        await restart_at(f"{year}-11-01T12:00")
        await finish(2, pair.first)
        await until(lambda times=times: posted("the results") == times)
    profiles = [json.loads(data) for (data,) in pair.query("SELECT data FROM profiles ORDER BY user_id")]
    assert [[parcel["gold"] for parcel in one["parcels"]] for one in profiles] == [[100, 300] * 2, [100, 300, 0] * 2]
    assert [posted("has opened"), posted("the results")] == [2, 2]
