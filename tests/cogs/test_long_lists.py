"""Every list reaches everything, and is filtered before it is cut into pages."""

import discord

from tests.cogs.test_companions import offer
from tests.harness import options_of


async def crowd_of(server, count):
    return [await server.add_player(f"P{number}x").made("mage") for number in range(count)]


async def values_on_all_pages(player, verb):
    return {value async for page in player.pages() for value in options_of(page.message, verb)}


async def test_every_hero_on_offer_and_every_band_can_be_reached(server, ash):
    for player in await crowd_of(server, 26):
        await offer(player)
        await player.slash("warband", found=player.name)
    await ash.slash("hire")
    assert len(await values_on_all_pages(ash, "hired")) == 26 + len(server.pack.mercenaries)
    await ash.slash("warband")
    assert len(await values_on_all_pages(ash, "band")) == 26
    assert list(await ash.suggestions("warband", "band", "p25")) == ["P25x"]


async def test_every_lobby_that_the_reader_can_see_is_listed(server, ash, birch):
    guild = server.world.guild
    leaders = await crowd_of(server, 12)
    allowed = {leader.member: discord.PermissionOverwrite(view_channel=True) for leader in leaders}
    denied = {birch.member: discord.PermissionOverwrite(view_channel=False)}
    hidden = guild.create_text_channel("hidden", overwrites=allowed | denied)
    for leader in leaders:
        leader.channel = leader.channel if leader is leaders[5] else hidden
        await leader.slash("explore", party=True)
    for reader, visible in ((ash, leaders), (birch, [leaders[5]])):
        await reader.slash("lobbies")
        text = "".join([page.text async for page in reader.pages()])
        assert [leader for leader in leaders if leader.name in text] == visible


async def test_every_battle_that_is_kept_can_be_reached(server, ash):
    server.set_figures({("encounters", key, "hp"): 0.01 for key in server.pack.encounters})
    for _ in range(27):
        await ash.win()
    found = set(options_of((await ash.slash("replay")).message, "replay"))
    for page in (1, 2):
        found.update(options_of((await ash.tap("replays", page)).message, "replay"))
    assert len(found) == 27
