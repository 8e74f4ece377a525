import asyncio

import discord
import simcord

from bot.client import create_bot
from tests.harness import text_of


async def test_create_bot_is_sharded_unprivileged_built_from_the_environment_and_closes(tmp_path):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)
        await env.external_wait(asyncio.sleep(seconds), reason="a timer")

    bot = create_bot(sleep=sleep)
    assert isinstance(bot, discord.AutoShardedClient)
    assert bot.intents == discord.Intents(guilds=True)
    env = simcord.Env(bot, shard_count=1)
    await env.start()
    try:
        guild = env.create_guild()
        channel = guild.create_text_channel("games")
        player = guild.add_member(env.create_user("Ash"))
        await player.slash(channel, "start", **{"class": "ranger"})
        assert "party 1/4" in text_of((await player.slash(channel, "explore", party=True)).response)
        assert 300 in waits
        assert (tmp_path / "data" / "wardrum.db").exists()
    finally:
        await bot.close()
        await env.shutdown()
    assert not (tmp_path / "data" / "wardrum.db-wal").exists()
