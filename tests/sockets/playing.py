"""Plays a bot that runs as a process of its own, and looks at what it has saved."""

import asyncio
import json
import os
import sqlite3
from contextlib import asynccontextmanager, closing
from itertools import cycle, islice

from tests.sockets.standin import buttons

KILLS = int(os.environ.get("KILLS", "6"))
"""The long run is `KILLS=200 make test ARGS="-k kills"`."""


async def shown(sending):
    # Not `wait_for`, which before Python 3.12 can swallow a cancellation.
    async with asyncio.timeout(20):
        return await (await sending).shown


async def fight(discord, user, **options):
    await shown(discord.slash(user, "start", **{"class": "ranger"}))
    return await shown(discord.slash(user, "fight", enemy="post", **options))


def press(discord, user, board, verb="guard"):
    return discord.press(user, board, buttons(board, verb)[0])


def log_of(data):
    return data.with_suffix(".log").read_text()


def query(data, sql):
    with closing(sqlite3.connect(data / "wardrum.db")) as db:
        return db.execute(sql).fetchall()


async def until(is_so):
    async with asyncio.timeout(45):
        while not is_so():
            await asyncio.sleep(0.05)


async def party_of_two(discord):
    await shown(discord.slash(2, "start", **{"class": "mage"}))
    board = await fight(discord, 1, party=True)
    await shown(press(discord, 2, board, "join"))
    return await shown(press(discord, 1, board, "begin"))


def position(board):
    """How far a player has come: the activity, and the decision within it."""
    _, state, *decision = (buttons(board, "attack") or buttons(board, "again"))[0].split(":")
    return int(state), int(decision[0]) if decision else 10**6


class Crowd:
    """Players who fight the post again and again, and remember the furthest board that they were shown."""

    def __init__(self, users):
        self.seen = dict.fromkeys(users, (0, 0))

    async def _play(self, user, discords):
        board = await shown(next(discords).slash(user, "load"))
        for discord in islice(discords, 10_000):
            if buttons(board, "class"):
                await shown(discord.slash(user, "start", **{"class": "ranger"}))
            if buttons(board, "attack") or buttons(board, "again"):
                assert position(board) >= self.seen[user]
                self.seen[user] = position(board)
            if buttons(board, "attack"):
                board = await shown(press(discord, user, board, "attack"))
            else:
                board = await shown(discord.slash(user, "fight", enemy="post"))

    @asynccontextmanager
    async def playing(self, *discords):
        """Each player's presses go to each of these in turn."""
        players = [asyncio.create_task(self._play(user, cycle(discords))) for user in self.seen]
        yield
        for task in players:
            task.cancel()
        endings = await asyncio.gather(*players, return_exceptions=True)
        assert all(isinstance(ending, asyncio.CancelledError) for ending in endings), endings

    def check_nothing_was_lost(self, ask):
        shown_in = ", ".join(str(state) for state, _ in self.seen.values())
        rows = ask(f"SELECT id, data FROM activities WHERE id IN ({shown_in})")
        saved = {number: json.loads(state)["run"] for number, state in rows}
        for state, decision in filter(all, self.seen.values()):
            assert saved[state].get("outcome") or saved[state]["decision"] >= decision


def check_nothing_was_paid_twice(ask):
    """Returns how many battles were won."""
    ((pack,),) = ask("SELECT data FROM packs")
    pack = json.loads(pack)
    wins = 0
    for hero, profile in ask("SELECT heroes.data, profiles.data FROM heroes JOIN profiles USING (user_id)"):
        hero = json.loads(hero)
        prizes = sum(pack["achievements"][key]["gold"] for key in json.loads(profile)["achievements"])
        assert hero["gold"] == pack["rules"]["economy"]["start_gold"] + 10 * hero["battles_won"] + prizes
        assert hero["items"].get("bent_coin", 0) == hero["battles_won"] == hero["xp"]
        wins += hero["battles_won"]
    return wins
