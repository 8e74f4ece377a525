"""A festival, from before its opening to after its close."""

import csv
import io
import shutil

import pytest

from bot.engine.expedition.offers import possible_totems
from bot.game.calendar import DAY, HOUR
from bot.game.rewards import quest_log
from tests.festivals import FOLDER, moment_of, quick_files, write_files
from tests.harness import ids_of, on_both_stores, options_of, text_of

NAME = "Pumpkin Nights"


async def publish(server, files):
    write_files(server.overlay, files)
    answer = await server.players[0].slash("admin reload")
    assert "Content reloaded" in answer.text
    server.world.registry = server.bot.game.registry
    return answer


async def be_down_until(server, written):
    await server.world.restart(downtime=moment_of(written) - server.now)
    await server.wait(60)


@pytest.fixture
async def news(server, ash):
    channel = server.world.guild.create_text_channel("news")
    await server.world.env.settle()
    await ash.slash("settings", announce=channel)
    await publish(server, quick_files())
    return lambda words: len(server.posts(f"{NAME}{words}", channel))


@pytest.fixture
async def opened(server, news):
    await be_down_until(server, "2026-10-25")
    return news


async def win(server, player, difficulty="easy"):
    await player.slash("explore", zone=NAME, difficulty=difficulty)
    activity = await server.play(player)
    assert activity.run.outcome == "won"
    return text_of(server.board_of(activity))


async def collect(player):
    """The gold that it brings beside any quest's, and its words."""
    assert "festival's prize" in (await player.slash("profile")).text
    gold = player.hero.gold + sum(player.hero.prizes.values())
    answer = await player.tap("collect")
    return player.hero.gold - gold, answer.text


def charms(player):
    return [piece.uid for piece in player.hero.gear if piece.item == "carved_charm"]


@on_both_stores
async def test_it_is_held_twice_and_all_is_paid_and_told_once_each_time(server, news, ash, birch, cedar):
    assert (await ash.slash("explore", zone=NAME)).refused(f"<t:{moment_of('2026-10-24'):.0f}:f>")
    for times, year in enumerate((2026, 2027), 1):
        await be_down_until(server, f"{year}-10-23T23:50")
        assert NAME not in (await ash.slash("profile")).text
        await server.wait(HOUR / 2)
        assert news(" has opened") == times
        assert (await ash.slash("profile")).text.startswith(f"**🎃 {NAME}** is on")
        assert "Ash" not in (await ash.slash("top", board="festival")).text

        assert "first win" in await win(server, ash)
        assert "first win" not in await win(server, ash, "normal")
        await be_down_until(server, f"{year}-10-31T23:00")
        assert news(": the last day") == times
        await birch.slash("explore", zone=NAME, difficulty="hard")

        await be_down_until(server, f"{year}-11-01T12:00")
        assert (await cedar.slash("explore", zone=NAME)).refused("has closed. It returns on")
        assert news(": the results") == times - 1
        await server.play(birch)
        await server.wait(HOUR)
        await be_down_until(server, f"{year}-11-05")
        assert [news(" has opened"), news(": the last day"), news(": the results")] == [times] * 3
        standings = (await cedar.slash("top", board="festival")).text
        assert "🥇 **Birch**" in standings
        assert "🥈 **Ash**" in standings
        assert "final standings" in standings

        for player in (ash, birch):
            gold, said = await collect(player)
            assert gold == 400
            assert ("Gourd Lord" in said) == (player is birch)
            assert len(charms(player)) == times
            assert "festival's prize" not in (await player.slash("profile")).text
    assert server.sql("SELECT count(DISTINCT board) FROM scores WHERE board LIKE 'festival%'") == [(1,)]


async def test_a_bot_that_is_down_for_all_of_it_holds_nothing(server, news, ash):
    await be_down_until(server, "2026-11-02")
    assert news("") == 0
    assert "No festival has been held" in (await ash.slash("top", board="festival")).text


async def test_the_results_do_not_wait_for_ever_and_a_late_win_is_still_a_first(server, opened, ash):
    await ash.slash("explore", zone=NAME)
    await be_down_until(server, "2026-11-03T01:00")
    assert opened(": the results") == 1
    recap = text_of(server.board_of(await server.play(ash)))
    assert "not ranked" in recap
    assert (await collect(ash))[0] == 100


async def test_a_lobby_that_waits_past_the_close_cannot_set_out(server, opened, ash, birch):
    await be_down_until(server, "2026-10-31T23:57")
    await ash.slash("explore", zone=NAME, party=True)
    await birch.press("join", on=ash.board)
    await server.wait(150)
    assert (await ash.press("begin")).refused("has closed")


async def test_more_days_after_the_results_pay_nothing_twice(server, opened, ash):
    await win(server, ash)
    await be_down_until(server, "2026-11-02")
    await publish(server, quick_files(ends="11-04"))
    assert "first win" not in await win(server, ash, "normal")
    await be_down_until(server, "2026-11-06")
    assert (await collect(ash))[0] == 400


async def test_a_veteran_and_a_newcomer_are_equals_and_share_a_place(server, opened, ash, birch):
    await ash.change(level=30, realm=2, items={"kings_cordial": 2, "herb_tonic": 1})
    await server.party(ash, birch, zone=NAME, difficulty="hard")
    veteran, newcomer = ash.run.members
    assert veteran.hero.level == newcomer.hero.level == 1
    assert veteran.hero.belt == newcomer.hero.belt == ["herb_tonic"] * 2
    assert veteran.xp_rate > 10 * newcomer.xp_rate
    await server.play(ash)
    assert ash.hero.cleared == birch.hero.cleared == {}
    assert (await ash.slash("top", board="festival")).text.count("🥇 **") == 3
    await be_down_until(server, "2026-11-02")
    assert [parcel.title for player in (ash, birch) for parcel in player.account.profile.parcels].count(
        "gourd_lord"
    ) == 2


async def test_a_lent_potion_is_not_taken_from_the_bag(server, opened, ash):
    await ash.slash("explore", zone=NAME)
    await server.play(ash, until=lambda run: run.stage == "battle")
    owned = ash.hero.items["herb_tonic"]
    await ash.press("item")
    await server.play(ash, until=lambda run: run.stage != "battle")
    assert ash.activity.state.players[0].lent == ["herb_tonic"]
    assert ash.hero.items["herb_tonic"] == owned


async def test_it_leads_the_zones_but_takes_no_part_in_the_campaign(server, opened, ash):
    await ash.slash("profile")
    zones = await ash.tap("town", "zones")
    assert zones.text.startswith(f"**🎃 {NAME}** is on")
    assert options_of(zones.message, "town") == ["pumpkin_patch", "thornwood"]
    assert "Carved Charm" in (await ash.tap("town", "zones", values=["pumpkin_patch"])).text
    assert list(await ash.suggestions("explore", "zone")) == [NAME, "Thornwood"]
    assert (await ash.slash("explore", zone=NAME, omen=1)).refused("no omens")
    assert (await ash.slash("fight", enemy="great_gourd")).refused(f"only on expeditions at {NAME}")
    await ash.slash("explore")
    assert ash.run.zone == "thornwood"


async def test_the_built_in_one_has_totems_and_a_quest_of_its_own(server, ash, birch):
    def can_be_given(tx):
        account = tx.account(ash.id)
        facts = quest_log.hero_facts(tx, account, account.hero, in_server=True)
        return "a_night_out" in {quest_log.draw_quest(tx, account, "day", facts, seed) for seed in range(200)}

    assert not server.read(can_be_given)
    await be_down_until(server, "2026-12-20")
    assert server.read(can_be_given)
    await ash.slash("explore", zone="the longest night")
    await birch.slash("explore")
    offered = [possible_totems(server.pack, player.run, player.run.members[0]) for player in (ash, birch)]
    assert offered[0].keys() - offered[1].keys() == {"snow_globe", "sleigh_bells", "hearth_cricket"}
    assert (await server.play(ash)).run.outcome == "won"


async def test_a_host_can_turn_one_off(server, news, ash):
    await be_down_until(server, "2026-12-20")
    assert (await ash.slash("explore", zone="lantern_fair")).refused("The Longest Night has closed.")
    assert not server.posts("Longest Night has opened")


async def test_a_keepsake_fits_a_full_bag_and_cannot_be_sold_or_traded(server, opened, ash, birch):
    await win(server, ash)
    server.set_figures({("rules", "economy", "bag_space"): 1})
    await collect(ash)
    (uid,) = charms(ash)
    await ash.slash("bag")
    piece = await ash.tap("town", "thing", values=[str(uid)])
    assert not [one for one in ids_of(piece.message) if one.startswith("sell")]
    token = ash.account.profile.token
    assert (await ash.send(f"sell:{token}:{uid}:1:10:1", piece.message)).refused("keepsake")
    assert (await ash.slash("trade", player=birch, item="carved_charm")).refused("keepsake")
    assert (await ash.slash("trade", player=birch, item=str(uid))).refused("keepsake")


@on_both_stores
async def test_what_was_won_outlives_the_folder(server, opened, ash, birch, cedar):
    lucky = "lucky: {name: Lucky, icon: 🍀, text: Crits more., mods: {crit: 5%}}"
    rule = "  rule: {text: Lucky., triggers: [{at: battle_start, effects: [{do: status, to: self, status: lucky}]}]}"
    items = f"{FOLDER}/items.yaml"
    await publish(server, {f"{FOLDER}/statuses.yaml": lucky, items: quick_files()[items] + rule})
    await win(server, ash)
    await collect(ash)
    await birch.slash("explore", zone=NAME)

    shutil.rmtree(server.overlay / FOLDER)
    report = (await publish(server, {})).text
    assert "1 player owns or is in `items/carved_charm`" in report
    assert "1 player owns or is in `zones/pumpkin_patch`" in report
    await server.play(birch)
    server.world.registry = None
    await be_down_until(server, "2026-11-02")
    await server.days_later(100)

    assert "Gourd Lord" in (await collect(ash))[1]
    await ash.tap("town", "titles")
    await ash.tap("title", values=["gourd_lord"])
    await cedar.send("town:titles", (await cedar.slash("profile")).message)
    assert "Gourd Lord" not in "".join([page.text async for page in cedar.pages()])
    await ash.slash("options", language="zh-CN")
    profile = await ash.slash("profile")
    assert "南瓜大王" in profile.text
    await ash.send(f"wear:{charms(ash)[0]}:{ash.account.profile.hero_stamp}", profile.message)
    await ash.slash("fight")
    assert "lucky" in ash.run.battle.field.heroes[0].statuses


async def test_a_prize_that_cannot_be_brought_back_waits_until_it_can(server, opened, ash):
    await win(server, ash)
    await be_down_until(server, "2026-11-02")
    shutil.rmtree(server.overlay / FOLDER)
    server.sql("DELETE FROM keepsakes")
    await publish(server, {})
    assert (await collect(ash))[1].count("is not in the game just now") == 2

    await publish(server, quick_files())
    gold, words = await collect(ash)
    assert (gold, len(charms(ash))) == (0, 1)
    assert "Gourd Lord" in words


async def test_scores_and_prizes_are_exported_and_deleted(server, opened, ash):
    await win(server, ash)
    held = await ash.export()
    assert [row["board"] for row in held["scores"] if row["board"].startswith("festival/pumpkin_nights")]
    assert held["profiles"][0]["parcels"][0]["items"] == {"carved_charm": 1}
    await ash.slash("data delete")
    await ash.tap("erase")
    await be_down_until(server, "2026-11-02")
    assert opened(": the results") == 1
    assert not server.sql("SELECT 1 FROM scores UNION SELECT 1 FROM profiles WHERE user_id = ?", ash.id)


@on_both_stores
async def test_turnout_counts_each_player_once_a_day_in_each_zone(server, opened, ash, birch, cedar):
    await win(server, ash)
    await ash.slash("explore", zone=NAME, party=True)
    for player in (birch, cedar):
        await player.press("join", on=ash.board)
    await cedar.leave()
    await ash.press("begin")
    await cedar.slash("explore", zone=NAME)
    await cedar.leave()
    await cedar.slash("explore")
    await server.world.restart(downtime=DAY)
    await server.play(ash)
    await win(server, ash)

    assert (await birch.slash("admin turnout")).refused("admins")
    assert "Pumpkin Nights: players 3 · runs 3 · wins 2" in (await ash.slash("admin turnout")).text
    assert list(csv.reader(io.StringIO((await ash.tap("turnout_csv")).file.decode("utf-8-sig")))) == [
        ["Day", "Zone id", "Zone", "Players", "Runs", "Wins"],
        ["2026-10-26", "pumpkin_patch", "Pumpkin Patch", "1", "1", "1"],
        ["2026-10-25", "pumpkin_patch", "Pumpkin Patch", "3", "3", "2"],
        ["2026-10-25", "thornwood", "Thornwood", "1", "1", "0"],
    ]
