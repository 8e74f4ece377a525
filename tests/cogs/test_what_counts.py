"""A quest is met only by what its words say, and whatever will not count is said beforehand."""

import pytest

from bot.engine.expedition.state import Path
from bot.game.calendar import HOUR
from bot.game.seating import storage
from bot.game.transaction import Actor
from tests.cogs.test_companions import hire_first, offer
from tests.harness import ids_of, text_of


def quest_needing(server, gauge):
    return next(key for key, quest in server.pack.quests.items() if any(need.gauge == gauge for need in quest.needs))


def deal_only(server, key):
    server.set_figures({("quests",): {key: server.pack.quests[key]}})


async def start_daily(player):
    await player.slash("daily")
    await player.tap("daily")


@pytest.mark.parametrize("is_played_out", [True, False])
async def test_the_dailys_quest_and_streak_are_not_met_by_leaving(server, ash, is_played_out):
    deal_only(server, quest_needing(server, "daily_tries"))
    await ash.change(cleared={"thornwood": ["easy"]})
    await ash.slash("quests")
    await start_daily(ash)
    await (server.play(ash) if is_played_out else ash.leave())
    (progress,) = ash.account.profile.quests
    assert progress.is_finished == is_played_out
    assert ash.account.profile.daily_streak == is_played_out


async def test_the_dailys_quest_is_not_dealt_once_the_try_is_spent(server, ash):
    deal_only(server, quest_needing(server, "daily_tries"))
    await ash.change(cleared={"thornwood": ["easy"]})
    await start_daily(ash)
    await ash.leave()
    await ash.slash("quests")
    assert not ash.account.profile.quests


async def test_an_omen_beside_a_companion_is_questioned_first_and_named_on_the_recap(server, ash):
    await ash.change(cleared={"thornwood": ["hard"]}, level=9)
    await hire_first(ash)
    assert "a win opens no omen" in (await ash.slash("explore", zone="thornwood", omen=1)).text
    assert ash.activity is None
    await ash.tap("explore")
    ended = await server.play(ash)
    assert "counts for no omen" in text_of(server.board_of(ended))
    assert not ash.account.profile.omens


async def test_a_guest_is_told_at_joining_and_on_the_recap(server, ash, birch):
    await ash.change(cleared={"thornwood": ["easy"]}, level=9)
    await ash.slash("explore", zone="ember_crags", party=True)
    assert "joined as a guest" in (await birch.press("join", on=ash.board)).text
    await ash.press("begin")
    ended = await server.play(ash)
    assert "came as a guest" in text_of(server.board_of(ended))
    assert not birch.hero.cleared


async def test_a_companion_that_has_been_withdrawn_is_named_before_the_fight(server, ash, birch):
    await offer(birch)
    await hire_first(ash)
    await birch.tap("lend", 0)
    assert "cannot be hired here now" in (await ash.slash("fight")).text
    assert ash.activity is None
    await ash.tap("fight")
    assert len(ash.run.members) == 1


async def test_the_dailys_merchant_sells_no_potion_that_has_no_room(server, ash):
    def put_a_merchant_next(tx):
        activity = storage.current(tx, ash.id)
        activity.run.paths = [Path("merchant", lane=activity.run.lanes[-1])]
        activity.run.members[0].gold = 9999
        storage.save(tx, activity)

    await start_daily(ash)
    await server.play(ash, lambda run: run.stage == "path")
    await server.bot.game.perform(Actor(), put_a_merchant_next)
    await ash.send(f"path:{ash.activity.id}:{ash.run.decision}:0")
    potion = server.pack.zones[ash.run.zone].potion
    assert not [one for one in ids_of(ash.board) if one.endswith(potion)]
    assert (await ash.send(f"buy:{ash.activity.id}:{ash.run.decision}:{potion}")).refused("no room")
    assert ash.run.members[0].gold == 9999


async def test_leaving_a_slow_expedition_asks_first(server, ash, birch):
    await server.party(ash, birch, pace="slow")
    assert "cannot rejoin" in (await birch.slash("leave")).text
    assert birch.activity


async def test_one_who_returns_to_a_slow_expedition_reads_of_loot_and_not_of_their_own_pick(server, ash, birch):
    await server.party(ash, birch, pace="slow")
    picked = server.pack.upgrades[ash.run.members[0].offer[0]].name
    await ash.press("pick", 0)
    await ash.send(f"carry_on:{ash.activity.id}:1")
    await ash.press("view")
    await ash.tap("ahead", 0)
    await server.wait(HOUR)
    await server.play(birch, until=lambda run: run.rounds > 0)
    since = (await ash.press("view")).text.partition("Since you last pressed")[2].partition("Pick")[0]
    assert "XP" in since
    assert picked not in since
