"""What a host can see of a running bot."""

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families
from typer.testing import CliRunner

from bot.cli import app
from tests.cluster import free_port
from tests.sockets.playing import fight, log_of, press, shown, until

USER = 424242424242


async def test_metrics_count_what_happened_and_name_nobody(discord, data):
    port = free_port()
    await discord.launch(data, WARDRUM_METRICS_PORT=str(port))
    board = await fight(discord, USER)
    discord.failures = [429]
    await shown(press(discord, USER, board))
    await until(lambda: "Ready as" in log_of(data))
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
        page = await (await session.get("/metrics")).text()
        assert (await session.get("/health")).status == 200
    samples = [sample for family in text_string_to_metric_families(page) for sample in family.samples]
    figures = {(sample.name.removeprefix("wardrum_"), *sample.labels.values()): sample.value for sample in samples}
    assert figures["presses_total", "command"] == 2
    assert figures["presses_total", "button"] == 1
    assert figures["answer_seconds_count",] == 3
    assert figures["rate_limits_total",] == figures["live_activities", "live"] == 1
    assert figures["errors_total",] == figures["late_deadlines_total",] == 0
    assert figures["database_seconds_sum",] > 0
    assert str(USER) not in page


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--shards 0", "--shard-count"),
        ("--shards 3-9 --shard-count 8", "0 to 7"),
        ("--shards 0 --shard-count 2", "Postgre"),
    ],
)
def test_shards_that_cannot_be_run_are_refused(options, words):
    result = CliRunner().invoke(app, ["run", *options.split()])
    assert result.exit_code == 78
    assert words in result.output
