"""Threads, languages, overwrites, and a server that removes the bot."""

import discord
import pytest

from bot.game.admin.departures import GRACE_DAYS
from bot.game.calendar import DAY
from tests.harness import text_of


def strip_administrator(server):
    for role in server.world.env.backend.get_guild(server.world.guild.id).roles.values():
        role.permissions &= ~discord.Permissions(administrator=True).value


async def test_a_lobbys_role_is_pinged_in_the_channel_and_not_in_its_thread(server, ash):
    role = server.world.find_role("Drummers")
    await ash.slash("settings", threads=True, lobby_role=role)
    await ash.slash("explore", party=True)
    (thread,) = ash.channel.threads
    (ping,) = [post for post in server.posts(f"<@&{role.id}>") if post.content]
    assert f"<#{thread.id}>" in ping.content
    assert not server.posts(f"<@&{role.id}>", thread)


async def test_a_ping_is_in_the_language_of_the_one_it_calls(server, ash, birch):
    server.world.locales[ash.id] = "zh-CN"
    server.set_figures({("encounters", key, "hp"): 5000 for key in server.pack.encounters})
    await server.party(ash, birch, command="fight")
    for _ in range(2):
        await ash.press("attack")
        await server.wait(61)
    assert "回合" in text_of(ash.board)
    assert server.posts(f"<@{birch.id}> the autopilot")


@pytest.mark.parametrize("option", ["allow", "announce"])
async def test_a_channel_whose_overwrite_denies_the_bot_is_refused(server, ash, option):
    guild = server.world.guild
    strip_administrator(server)
    await server.world.restart()
    muted = guild.create_text_channel(
        "muted", overwrites={guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    )
    await server.world.env.settle()
    assert (await ash.slash("settings", **{option: muted})).refused("Send Messages")


async def test_a_board_in_a_locked_thread_says_where_to_go(server, ash):
    await ash.slash("settings", threads=True)
    await ash.slash("explore", party=True)
    await ash.press("begin")
    (thread,) = ash.channel.threads
    server.world.env.backend.edit_channel(thread.id, {}, thread_metadata={"locked": True})
    await server.world.env.settle()
    home = ash.channel
    ash.channel = thread
    assert (await ash.slash("load")).refused(f"Go to <#{home.id}>")


@pytest.mark.parametrize("comes_back", [True, False])
async def test_a_server_that_removes_the_bot_is_forgotten_after_a_grace(server, ash, comes_back):
    async def days_later(days):
        server.world.clock.advance(days * DAY)
        await server.bot.game.forget_departed_servers()
        return [bool(server.sql(f"SELECT * FROM {table}")) for table in ("servers", "bands", "raids")]

    await ash.slash("settings", threads=True)
    await ash.slash("warband", found="Owls")
    await ash.slash("raid")
    await server.bot.on_guild_remove(server.world.guild)
    assert await days_later(GRACE_DAYS - 1) == [True] * 3
    if comes_back:
        await server.bot.on_guild_join(server.world.guild)
    assert await days_later(2) == [comes_back] * 3
    assert ash.hero
