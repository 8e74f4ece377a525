"""Presses on a bot that runs as a process of its own, and reads what that costs. Linux only."""

import asyncio
import gc
import itertools
import os
import re
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.sockets.standin import buttons, text

IN_FLIGHT = 50
_QUIET_SECONDS = 0.05


def cpu_seconds(pids):
    """Of these processes and their children, living or ended."""
    ticks = 0
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            fields = path.read_text().rpartition(")")[2].split()
            if int(path.parent.name) in pids or int(fields[1]) in pids:
                ticks += sum(map(int, fields[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def megabytes(process, figure="VmRSS"):
    return int(re.search(rf"{figure}:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


@contextmanager
def without_pauses():
    """The stand-in's own collector can stop it for a fifth of a second, which would count against the bot."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


class Bench:
    """Each board's presses go to one of `discords`, as each server's go to one shard."""

    def __init__(self, discords, live):
        self.discords = discords
        self.discord = discord = discords[0]
        boards = [
            (itertools.cycle(party), discord.message(1, {"components": board, "flags": 1 << 15}, number))
            for party, number, board in live
        ]
        self.boards = itertools.cycle(boards)
        self.parties = [(party, discord.messages[number]) for party, number, _ in live if len(party) > 1]
        self.views = {}
        """Each player's own, once they are open."""

    def _discord_of(self, board):
        # By fours, since every fourth board is a party's.
        return self.discords[int(board["id"]) // 4 % len(self.discords)]

    async def open_views(self):
        """From now on, parties play from their own views, so a press also edits the board and the others' views."""
        self.views = {}
        for party, board in self.parties:
            opened = [await self._discord_of(board).press(user, board, buttons(board, "view")[0]) for user in party]
            for user, interaction in zip(party, opened, strict=True):
                self.views[user] = interaction.message = await asyncio.wait_for(interaction.shown, 60)

    async def press(self):
        """The next board's next player attacks. Returns the seconds until the first answer."""
        party, board = next(self.boards)
        user = next(party)
        pressed = self.views.get(user, board)
        interaction = await self._discord_of(board).press(user, pressed, buttons(pressed, "attack")[0])
        await asyncio.wait_for(interaction.shown, 60)
        assert interaction.shown.result() is pressed, text(interaction.shown.result())
        return interaction.answered.result()

    async def top(self):
        await asyncio.wait_for((await self.discord.slash(next(next(self.boards)[0]), "top")).shown, 60)

    async def cost(self, pids, act, count):
        """CPU milliseconds for each, with the bot kept busy."""

        async def player():
            for _ in range(count // IN_FLIGHT):
                await act()

        before = cpu_seconds(pids)
        await asyncio.gather(*(player() for _ in range(IN_FLIGHT)))
        for discord in () if self.views else self.discords:
            discord.interactions.clear()
        return 1000 * (cpu_seconds(pids) - before) / (count // IN_FLIGHT * IN_FLIGHT)

    async def steadily(self, rate, seconds):
        presses = []
        began = time.perf_counter()
        with without_pauses():
            for number in range(rate * seconds):
                await asyncio.sleep(began + number / rate - time.perf_counter())
                presses.append(asyncio.create_task(self.press()))
            return sorted(await asyncio.gather(*presses))

    async def lag_of_views(self):
        """Views wait for gaps between presses. The seconds from now until the last edit that was still owed.

        Timers edit boards all the time, so the first short silence is taken for the end: this is a lower bound.
        """
        began = time.perf_counter()
        edited = [began]
        for discord in self.discords:
            discord.on_edit = lambda message: edited.append(time.perf_counter())
        while time.perf_counter() - edited[-1] < _QUIET_SECONDS:
            await asyncio.sleep(_QUIET_SECONDS)
        for discord in self.discords:
            discord.on_edit = lambda message: None
        return edited[-1] - began

    async def open_map(self, user):
        """A new expedition's map is a new picture. Returns the seconds until the answer, and whether it had one."""
        board = await asyncio.wait_for((await self.discord.slash(user, "explore")).shown, 60)
        interaction = await self.discord.press(user, board, buttons(board, "pick")[0])
        await asyncio.wait_for(interaction.shown, 60)
        del self.discord.messages[int(board["id"])]
        return interaction.answered.result(), "items" in board["components"][0]["components"][0]

    async def finish_battle(self, user):
        board = await asyncio.wait_for((await self.discord.slash(user, "fight", enemy="post")).shown, 60)
        while attack := buttons(board, "attack"):
            await asyncio.wait_for((await self.discord.press(user, board, attack[0])).shown, 60)
        del self.discord.messages[int(board["id"])]


async def stop(bot):
    bot.terminate()
    await bot.wait()


def median_and_p99(times):
    return f"median {1000 * times[len(times) // 2]:.1f} ms, p99 {1000 * times[len(times) * 99 // 100]:.1f} ms"
