"""What is paid later goes to the hero that earned it, whatever has changed meanwhile."""

import pytest

from bot.game.calendar import DAY
from tests.cogs.test_companions import hire_first, offer
from tests.cogs.test_pastimes import easy_quests, set_out
from tests.cogs.test_warbands import join, leave


def purses(player):
    return [hero.gold for hero in player.account.heroes.values()]


async def retire_first_hero(player):
    await player.slash("profile")
    await player.tap("heroes")
    await player.send("heroes:1", player.last.message)
    await player.tap("retire")


async def test_a_fee_goes_to_the_hero_that_was_hired(server, ash, birch):
    await offer(birch)
    await hire_first(ash)
    await ash.slash("fight")
    await birch.tap("lend", 0)
    await birch.another_hero()
    first, second = purses(birch)
    await server.play(ash)
    assert purses(birch)[0] > first
    assert purses(birch)[1] == second


async def test_a_new_hero_in_a_retired_ones_slot_does_not_inherit_its_fee(server, ash, birch):
    await offer(birch)
    await hire_first(ash)
    await ash.slash("fight")
    await birch.another_hero()
    await retire_first_hero(birch)
    await birch.another_hero()
    before = purses(birch)
    await server.play(ash)
    assert purses(birch) == before


async def test_a_share_of_the_kill_goes_to_the_hero_that_flew(server, ash, birch):
    await server.sortie(birch)
    await server.play(birch)
    await birch.another_hero()
    first, second = purses(birch)
    server.sql("UPDATE raids SET hp = 1")
    await server.sortie(ash)
    await server.play(ash)
    assert purses(birch)[0] > first
    assert purses(birch)[1] == second
    assert "Birch's share" in (await birch.slash("profile")).text


async def test_a_quests_prize_goes_to_the_hero_that_finished_it_even_days_later(server, ash):
    easy_quests(server)
    await ash.win()
    prize = ash.hero.prizes["quest"]
    await ash.another_hero()
    first, second = purses(ash)
    await server.next_week()
    await ash.slash("profile")
    await ash.tap("collect")
    assert purses(ash) == [first + prize, second]


async def test_a_bands_prize_goes_to_the_hero_that_helped_though_its_player_has_left(server, ash, birch):
    server.set_figures({("rules", "life", "bands", "wins_per_member"): 1})
    await ash.slash("warband", found="Owls")
    await join(birch, "Owls")
    await birch.win()
    await birch.another_hero()
    await leave(birch)
    await ash.win()
    assert ["band" in hero.prizes for hero in birch.account.heroes.values()] == [True, False]


async def test_an_errands_loot_goes_to_the_hero_that_went(server, ash):
    trip = await set_out(ash)
    choice, result = next(iter(trip.results.items()))
    await ash.another_hero()
    first, second = purses(ash)
    await server.world.restart(downtime=DAY)
    await ash.slash("errand")
    await ash.tap("errand_end", choice)
    assert purses(ash) == [first + result.gold, second]


@pytest.mark.parametrize(("command", "verb"), [("hire", "lend"), ("errand", "errand_go")])
async def test_a_button_that_was_drawn_for_one_hero_does_not_send_another(server, ash, command, verb):
    screen = (await ash.slash(command)).message
    await ash.another_hero()
    await ash.press(verb, on=screen)
    assert not server.sql("SELECT * FROM hero_offers")
    assert ash.account.profile.errand is None
