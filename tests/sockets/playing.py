"""Plays a bot that runs as a process of its own, and looks at what it has saved."""

import asyncio
import sqlite3
from contextlib import closing

from tests.sockets.standin import buttons


async def shown(sending):
    return await asyncio.wait_for((await sending).shown, 20)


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
