"""`wardrum selftest`, against the stand-in."""

import asyncio
import copy

import pytest

from bot.delivery.payload import walk
from tests.limits import broken_limits
from tests.sockets.playing import log_of
from tests.sockets.standin import reply, text


async def selftest(discord, data, **environment):
    process = await discord.launch(data, "selftest", "--channel", "7", wait=False, **environment)
    code = await asyncio.wait_for(process.wait(), 90)
    assert "Traceback" not in log_of(data)
    return code, log_of(data)


async def test_it_posts_edits_and_deletes_each_kind_and_touches_no_save(discord, tmp_path, pack):
    shown = []
    discord.on_edit = lambda message: shown.append(copy.deepcopy(message))
    code, report = await selftest(discord, tmp_path / "data")
    assert code == 0
    for kind in ("board (lobby)", "board (battle)", "board (done)", "bag", "longest text", "ping", "file"):
        assert f"ok   {kind}\n" in report
    has_picture = [any("items" in part for part in walk(message["components"])) for message in shown]
    assert len(shown) == 2 * report.count("ok   ") + 3
    assert sum(has_picture) == 2 * 3
    assert any("回合" in text(message) for message in shown)
    assert not [limit for message in shown for limit in broken_limits(message["components"])]
    options = [
        option for message in shown for part in walk(message["components"]) for option in part.get("options", [])
    ]
    assert {enemy.icon for enemy in pack.enemies.values()} <= {option["label"] for option in options}
    assert not discord.messages
    assert discord.logins == discord.syncs == 0
    assert not (tmp_path / "data").exists()


async def test_each_refusal_is_reported_and_the_rest_are_still_tried(discord, tmp_path):
    errors = {"components": {"0": {"emoji": {"_errors": [{"code": "INVALID", "message": "Invalid emoji"}]}}}}
    refusals = {
        "POST": [None, reply({"code": 50035, "message": "Invalid Form Body", "errors": errors}, 400)],
        "PATCH": [reply({"code": 200000, "message": "Message was blocked by AutoMod"}, 400)],
        "DELETE": [None, reply({"code": 50013, "message": "Missing Permissions"}, 403)],
    }
    discord.refusal = lambda method, path: refusals[method].pop(0) if refusals.get(method) else None
    code, report = await selftest(discord, tmp_path / "data")
    (left,) = discord.messages
    assert code == 1
    assert "editing it into zh-CN: Message was blocked by AutoMod (code 200000)" in report
    assert "posting it: Invalid Form Body In components.0.emoji: Invalid emoji" in report
    assert f"deleting message {left}" in report
    assert "ok   file" in report
    assert "Discord refused: 3." in report


@pytest.mark.parametrize(("status", "error", "words"), [(404, 10003, "Copy Channel ID"), (403, 50001, "View Channel")])
async def test_a_channel_that_takes_nothing_is_tried_once(discord, tmp_path, status, error, words):
    discord.refusal = lambda method, path: (
        reply({"code": error, "message": "No"}, status) if "messages" in path else None
    )
    code, report = await selftest(discord, tmp_path / "data")
    assert code == 1
    assert report.count(words) == 1


async def test_a_wrong_token_is_named(discord, tmp_path):
    code, report = await selftest(discord, tmp_path / "data", DISCORD_TOKEN="wrong")
    assert code == 1
    assert "Reset Token" in report
