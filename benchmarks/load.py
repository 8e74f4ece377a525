"""The load benchmark: the real bot as a process of its own, against the loopback stand-in. Linux only."""

import asyncio
import itertools
import json
import os
import re
import signal
import tempfile
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.driving import Bench, cpu_seconds, median_and_p99, megabytes, stop
from benchmarks.processes import copy_to_postgres, measure_postgres
from benchmarks.seeding import kill_raid_boss, seed, seed_history, seed_sleepers
from tests.cluster import running_cluster
from tests.sockets.standin import stand_in


async def baseline_cost(data, live, style, presses):
    async with stand_in() as discord:
        bot = await discord.launch(data, module="benchmarks.baseline", BASELINE=style)
        bench = Bench([discord], live)
        await bench.cost([bot.pid], bench.press, len(live))
        return await bench.cost([bot.pid], bench.press, presses)


async def measure_chores(bench, bot, data, veteran):
    """Press steadily while a raid kill is paid, history is pruned, a backup is made and a veteran exports."""
    log = data.with_suffix(".log")
    kill_raid_boss(data)
    bot.send_signal(signal.SIGUSR1)
    export = await bench.discord.slash(veteran, "data export")
    times = []
    while "CHORES DONE" not in log.read_text() or not export.shown.done():
        assert len(times) < 30_000, "the chores did not end"
        times += await bench.steadily(rate=100, seconds=5)
    lag = await bench.lag_of_views()
    bot.send_signal(signal.SIGUSR2)
    await asyncio.sleep(1)
    held = json.loads(re.search("TIMINGS (.*)", log.read_text())[1])
    print(f"The same during {len(times) // 100} s of chores and an export: {median_and_p99(sorted(times))}")
    print(f"  The views had caught up {lag:.2f} s later")
    print(f"  The longest job held the database for {1000 * held['longest']:.1f} ms of CPU,", end=" ")
    print(f"{held['longest'] / held['median']:.0f} times the median press")


async def measure_pictures(bench, users):
    """Open five new maps a second, among the steady presses."""
    others = asyncio.create_task(bench.steadily(rate=100, seconds=len(users) // 5))
    opening = []
    for user in users:
        opening.append(asyncio.create_task(bench.open_map(user)))
        await asyncio.sleep(1 / 5)
    times, shown = zip(*await asyncio.gather(*opening), strict=True)
    print(f"A press with a new picture: {median_and_p99(sorted(times))}; {sum(shown)} of {len(shown)} had it in time")
    print(f"  The 100 a second beside them: {median_and_p99(await others)}")


async def measure(folder, cluster, profiles, battles, finished):
    small = folder / "small"
    full = folder / "full"
    presses = 2 * battles
    async with stand_in() as discord:
        bench = Bench([discord], seed(small, profiles // 10, battles))
        bot = await discord.launch(small)
        await bench.cost([bot.pid], bench.press, battles)
        few = await bench.cost([bot.pid], bench.press, presses), await bench.cost([bot.pid], bench.top, battles)
        await stop(bot)
    live = seed(full, profiles, battles)
    veteran = seed_history(full, profiles)
    seed_sleepers(full, profiles)
    url = copy_to_postgres(full, cluster) if cluster else None
    # Gigabytes of seeding that are still on their way to the disk would hold up the bot's commits.
    os.sync()
    usual, raw = [await baseline_cost(full, live, style, presses) for style in ("views", "raw")]
    async with stand_in() as discord:
        bench = Bench([discord], live)
        bot = await discord.launch(full, module="benchmarks.watched_bot", WARDRUM_BACKUP_HOURS="0")
        await bench.cost([bot.pid], bench.press, battles)
        press = await bench.cost([bot.pid], bench.press, presses)
        top = await bench.cost([bot.pid], bench.top, battles)
        print(f"{profiles:,} profiles, {battles:,} live battles")
        print(f"CPU for a press: {press:.2f} ms, so {1000 / press:.0f} a second")
        print(f"  against a bot that only answers: {usual:.2f} ms, {usual / press:.2f} of its rate")
        print(f"  against one that does not even build its board: {raw:.2f} ms, {raw / press:.2f} of its rate")
        print("With ten times the profiles, and with history and sleepers:")
        print(f"  a press costs {press / few[0]:.2f} times as much, and /top {top / few[1]:.2f}")

        await bench.open_views()
        before = cpu_seconds([bot.pid])
        times = await bench.steadily(rate=100, seconds=20)
        core = (cpu_seconds([bot.pid]) - before) / 20
        print(f"At 100 a second, with own views: {median_and_p99(times)}, {core:.0%} of a core")
        print(f"  The views had caught up {await bench.lag_of_views():.2f} s later")
        print(f"Memory by now: {megabytes(bot):.0f} MB")
        await measure_pictures(bench, range(profiles - 1199, profiles - 999))
        await measure_chores(bench, bot, full, veteran)
        print(f"Memory by now: {megabytes(bot):.0f} MB")
        times = await asyncio.gather(*(bench.press() for _ in range(min(1000, battles))))
        late = sum(one > 3 for one in times)
        print(f"{len(times):,} at once: last answer after {max(times):.2f} s, {late} later than 3 s")

        idle = itertools.cycle(range(profiles - 999, profiles + 1))
        sizes = [megabytes(bot)]
        for _ in range(5):
            await bench.cost([bot.pid], lambda: bench.finish_battle(next(idle)), finished // 5)
            sizes.append(megabytes(bot))
        series = ", ".join(f"{size:.0f}" for size in sizes)
        peak = megabytes(bot, "VmHWM")
        print(f"Memory over {finished:,} finished battles: {series} MB; peak {peak:.0f} MB")
        await stop(bot)
    if cluster:
        await measure_postgres(full, url, cluster, live)
    assert "ERROR" not in (log := full.with_suffix(".log").read_text()), log


def main(
    profiles: Annotated[int, typer.Option(min=40_000, max=2_000_000)] = 100_000,
    battles: Annotated[int, typer.Option(min=200, max=2_000)] = 2_000,
    finished: Annotated[int, typer.Option(min=250, max=100_000)] = 5_000,
    postgres: bool = True,
):
    with tempfile.TemporaryDirectory() as folder, running_cluster(True) if postgres else nullcontext() as cluster:
        asyncio.run(measure(Path(folder), cluster, profiles, battles, finished))


if __name__ == "__main__":
    typer.run(main)
