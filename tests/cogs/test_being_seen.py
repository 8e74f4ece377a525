"""Profiles, shared runs, announcements and open lobbies."""

import pytest

from bot.game.calendar import HOUR
from tests.harness import ids_of, text_of


@pytest.fixture
async def news(server, ash):
    channel = server.world.guild.create_text_channel("news")
    await server.world.env.settle()
    await ash.slash("settings", announce=channel)
    return channel


async def clear_a_zone(server, player):
    await player.slash("explore")
    return await server.play(player)


async def test_a_profile_shows_unless_its_player_hides_it(server, ash, birch):
    assert "Birch" in (await ash.slash("profile", player=birch)).text
    await birch.slash("options", public=False)
    assert (await ash.slash("profile", player=birch)).refused("to themselves")


async def test_only_its_players_can_share_a_run_and_each_once(server, ash, birch):
    recap = server.board_of(await clear_a_zone(server, ash))
    share = ash.find("share", on=recap)
    assert (await birch.send(share, recap)).private
    card = await ash.send(share, recap)
    assert not card.private
    assert "Ash" in card.text
    assert (await ash.send(share, recap)).refused("already")


async def test_the_bot_posts_no_news_unless_it_is_asked_to(server, ash):
    await clear_a_zone(server, ash)
    await server.wait(HOUR)
    assert not server.posts("for the first time")


async def test_news_is_gathered_and_comes_at_most_once_in_ten_minutes(server, news, ash, birch, cedar):
    await cedar.slash("options", public=False)
    await clear_a_zone(server, ash)
    await server.wait(90)
    assert len(server.posts("", news)) == 1
    await server.party(birch, cedar)
    await server.play(birch)
    await server.wait(300)
    assert len(server.posts("", news)) == 1
    await server.world.restart()
    await server.wait(400)
    first, second = map(text_of, server.posts("", news))
    assert ["Ash" in first, "Birch" in second, "Cedar" in second] == [True, True, False]


async def test_the_weeks_results_are_posted_when_it_turns(server, news, ash):
    await server.sortie(ash)
    await server.play(ash)
    await server.wait(server.calendar.week_ends_at - server.now + HOUR)
    (results,) = server.posts("The week's results", news)
    assert "Ash" in text_of(results)


async def test_a_manager_is_told_once_that_news_cannot_be_posted(server, ash, birch):
    channel = server.world.guild.create_text_channel("closed")
    await server.world.env.settle()
    await ash.slash("settings", announce=channel)
    await server.bot.get_channel(channel.id).delete()
    await clear_a_zone(server, birch)
    await server.wait(HOUR)
    told = ["could not post" in (await player.slash("profile")).text for player in (birch, ash, ash)]
    assert told == [False, True, False]


async def test_the_lobby_role_is_pinged_at_most_once_in_half_an_hour(server, ash, birch, cedar):
    await ash.slash("settings", lobby_role=server.world.find_role("Heroes"))
    for player in (ash, birch):
        await player.slash("explore", party=True)
    assert len(server.posts("a party is gathering")) == 1
    await server.wait(HOUR)
    await cedar.slash("explore", party=True)
    assert len(server.posts("a party is gathering")) == 2


async def test_a_lobby_can_be_joined_from_another_channel(server, ash, birch):
    await ash.slash("explore", party=True)
    birch.channel = server.world.guild.create_text_channel("elsewhere")
    await server.world.env.settle()
    await birch.slash("lobbies")
    await birch.tap("join")
    assert "Birch" in text_of(ash.board)
    await ash.press("begin")
    assert "Nobody is gathering" in (await birch.slash("lobbies")).text


@pytest.mark.parametrize("place", ["hire", "errand", "quests", "band", "lobbies"])
async def test_each_is_reached_from_the_profile_and_leads_back(server, ash, place):
    await ash.change(expeditions_finished=1)
    await ash.slash("profile")
    await ash.tap(place)
    assert "town:square" in ids_of(ash.last.message)
