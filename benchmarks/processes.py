"""The part of the load benchmark that runs on PostgreSQL, with one process and then four."""

import asyncio
import time
from contextlib import AsyncExitStack

from benchmarks.driving import Bench, cpu_seconds, median_and_p99, megabytes, stop
from bot.delivery.deadlines import REDRAWS_A_SECOND
from bot.store.postgres import moving
from bot.store.postgres.address import Address
from tests.cluster import rows_of
from tests.sockets.standin import stand_in


def copy_to_postgres(data, cluster):
    """Returns the copy's address."""
    url = cluster.new_database()
    began = time.perf_counter()
    with moving.upgraded_copy(data / "wardrum.db") as db:
        rows = sum(moving.count_rows(db).values())
        moving.copy_into(db, Address(url), lambda count: None)
    print(f"migrate-to: {rows:,} rows copied and verified in {time.perf_counter() - began:.0f} s")
    # Else the server would tidy up after the bulk load while the bot is being measured.
    with Address(url).connect() as link:
        link.execute("VACUUM ANALYZE")
        link.execute("CHECKPOINT")
    return url


async def _measure(bench, data, url, cluster, count, presses):
    """Returns the CPU milliseconds of a press, the database's included."""
    bench.discords = bench.discords[:count]
    bench.views = {}
    bots = []
    for shard, discord in enumerate(bench.discords):
        options = ("--shards", str(shard), "--shard-count", str(count))
        bots.append(await discord.launch(data, *options, WARDRUM_DATABASE_URL=url))
    # The first process redraws every party's board as it takes their deadlines.
    await asyncio.sleep(len(bench.parties) / REDRAWS_A_SECOND)
    pids = [cluster.pid, *(bot.pid for bot in bots)]
    await bench.cost(pids, bench.press, presses // 4)
    before = cpu_seconds([cluster.pid])
    press = await bench.cost(pids, bench.press, presses)
    in_database = 1000 * (cpu_seconds([cluster.pid]) - before) / presses
    sizes = [max(map(megabytes, bots))]
    await bench.open_views()
    times = await bench.steadily(rate=100, seconds=20)
    lag = await bench.lag_of_views()
    sizes.append(max(map(megabytes, bots)))
    print(f"PostgreSQL, processes: {count}. CPU for a press: {press:.2f} ms, of which the database {in_database:.2f}")
    print(f"  At 100 a second: {median_and_p99(times)}. Largest process: {sizes[0]:.0f} MB, then {sizes[1]:.0f}")
    print(f"  The views had caught up {lag:.2f} s later")
    await asyncio.gather(*map(stop, bots))
    return press


async def measure_postgres(data, url, cluster, live):
    async with AsyncExitStack() as stack:
        first = await stack.enter_async_context(stand_in())
        others = [await stack.enter_async_context(stand_in(beside=first)) for _ in range(3)]
        bench = Bench([first, *others], live)
        four = await _measure(bench, data, url, cluster, 4, 2 * len(live))
        one = await _measure(bench, data, url, cluster, 1, 2 * len(live))
    print(f"With four processes a press costs {four / one:.2f} times as much")
    ((size,),) = rows_of(url, "SELECT pg_database_size(current_database())")
    print(f"The database takes {size / 2**20:,.0f} MB")
