"""The real bot, with two signals for the benchmark.

SIGUSR1 forgets what has been timed, runs the hourly chores and makes a backup.
SIGUSR2 prints what has been timed since.
"""

import asyncio
import json
import signal
import statistics
import sys
import time

from bot.cli import main
from bot.delivery.chores import Chores
from bot.store import sqlite
from tests.sockets.launch import point_at_stand_in

cpu_times = []
run_one = sqlite._run_one
start_chores = Chores.start


def timed(db, work, is_alone):
    began = time.thread_time()
    try:
        return run_one(db, work, is_alone)
    finally:
        cpu_times.append(time.thread_time() - began)


def print_timings():
    print("TIMINGS", json.dumps({"median": statistics.median(cpu_times), "longest": max(cpu_times)}), flush=True)


def start_with_signals(chores):
    async def chores_now():
        cpu_times.clear()
        await chores.run_once()
        await asyncio.to_thread(chores.game.database.back_up)
        print("CHORES DONE", flush=True)

    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGUSR1, lambda: chores.spawn("the benchmark's chores", chores_now))
    loop.add_signal_handler(signal.SIGUSR2, print_timings)
    start_chores(chores)


if __name__ == "__main__":
    point_at_stand_in()
    sqlite._run_one = timed
    Chores.start = start_with_signals
    sys.argv[1:] = ["run"]
    main()
