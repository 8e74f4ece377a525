"""Errands, quests and titles, over simulated days."""

import re

from bot.game.calendar import DAY, HOUR
from bot.game.transaction import Actor
from tests.harness import ids_of, text_of


async def set_out(player):
    await player.slash("errand")
    await player.tap("errand_go")
    return player.account.profile.errand


def easy_quests(server):
    """Each is finished by one battle."""
    edits = {}
    for key in server.pack.quests:
        edits["quests", key, "when"] = server.pack.quests["make_some_noise"].when
        edits["quests", key, "counts"] = None
        edits["quests", key, "goal"] = 1
        edits["quests", key, "text"] = "Fight."
    server.set_figures(edits)


def quests_of(player):
    return [progress.key for progress in player.account.profile.quests]


async def test_an_errand_is_settled_at_setting_out_and_paid_once(server, ash):
    trip = await set_out(ash)
    choice, result = next(iter(trip.results.items()))
    finish = f"errand_end:{trip.due_at}:{choice}"
    gold = ash.hero.gold
    await ash.send(finish, ash.last.message)
    assert ash.hero.gold == gold
    await server.world.restart(downtime=HOUR + 1)
    assert "Your errand is over" in (await ash.slash("profile")).text
    story = (await ash.slash("errand")).message
    await server.at_once(*[(ash, story, finish)] * 3)
    assert (ash.hero.gold, ash.hero.xp) == (gold + result.gold, result.xp)
    assert ash.account.profile.errand is None


async def test_a_hero_on_an_errand_can_fight_but_not_go_on_a_second(server, ash):
    listing = (await ash.slash("errand")).message
    first, second = ids_of(listing)[:2]
    await ash.send(first, listing)
    assert "already have an errand" in (await ash.send(second, listing)).text
    await ash.slash("fight")
    assert (await server.play(ash)).run.outcome == "won"


async def test_only_one_who_asks_is_reminded_and_only_once(server, ash, birch):
    await set_out(birch)
    await set_out(ash)
    await ash.tap("errand_ping")
    await server.world.restart()
    await server.wait(DAY)
    (reminder,) = server.posts("your errand is over")
    assert f"<@{ash.id}>" in reminder.content


async def test_every_errand_can_be_read_and_answered_in_both_languages(server, ash):
    for number, key in enumerate(server.pack.errands):
        server.world.locale = ["en-US", "zh-CN"][number % 2]
        await set_out(ash)

        def bring_back(tx, key=key):
            trip = tx.account(ash.id).profile.errand
            trip.results = dict.fromkeys(tx.live_pack.errands[key].choices, next(iter(trip.results.values())))
            trip.key = key
            trip.due_at = 1

        await server.bot.game.perform(Actor(), bring_back)
        story = await ash.slash("errand")
        ending = await ash.tap("errand_end")
        assert not re.search(r"[{}]|errands\.", story.text + ending.text)
    assert ash.account.profile.errands_run == len(server.pack.errands) >= 15


async def test_quests_turn_with_the_day_and_the_week(server, ash):
    await server.next_week()
    await ash.slash("quests")
    first = ash.account.profile.quests
    assert [server.pack.quests[one.key].period for one in first] == ["day", "day", "day", "week"]
    await server.next_day()
    await ash.slash("quests")
    second = ash.account.profile.quests
    assert [old.receipt == new.receipt for old, new in zip(first, second, strict=True)] == [False] * 3 + [True]
    await server.next_week()
    await ash.slash("quests")
    assert ash.account.profile.quests[-1].receipt != first[-1].receipt


async def test_one_quest_a_day_can_be_swapped(server, ash):
    listing = (await ash.slash("quests")).message
    first, second, *_ = quests_of(ash)
    await ash.send("swap", listing, [first])
    assert first not in quests_of(ash)
    assert "one quest a day" in (await ash.send("swap", listing, [second])).text
    assert second in quests_of(ash)


async def test_a_quests_prize_waits_is_paid_once_and_not_again_after_deletion(server, ash):
    easy_quests(server)
    await ash.slash("fight")
    ended = await server.play(ash)
    assert "📜" in text_of(server.board_of(ended))
    prize = ash.account.prizes["quest"]
    gold = ash.hero.gold
    await server.wait(60)
    square = (await ash.slash("profile")).message
    await server.at_once(*[(ash, square, "collect:square")] * 2)
    assert ash.hero.gold == gold + prize
    await ash.slash("data delete")
    await ash.tap("erase")
    await ash.made("mage")
    await ash.slash("fight")
    await server.play(ash)
    assert not ash.account.prizes


async def test_a_title_must_be_earned_and_then_shows_to_others(server, ash, birch):
    key, title = next((key, title) for key, title in server.pack.titles.items() if title.raid_tier == 1)
    square = (await ash.slash("profile")).message
    assert (await ash.send("title", square, [key])).refused("not earned")
    await server.bot.game.perform(Actor(), lambda tx: setattr(tx.account(ash.id).profile, "raid_tier", 1))
    await ash.send("title", square, [key])
    assert title.name in (await birch.slash("profile", player=ash)).text
    assert title.name in (await ash.slash("explore", party=True)).text
    await ash.leave()
    await ash.slash("fight")
    await server.play(ash)
    assert title.name in (await birch.slash("top")).text
    assert (await ash.export())["profiles"][0]["title"] == key


async def test_the_daily_recommends_no_gear_since_it_lends_its_own(ash):
    await ash.slash("daily")
    await ash.tap("daily")
    assert "Recommended" not in text_of(ash.board)
