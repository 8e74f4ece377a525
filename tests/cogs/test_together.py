import time

import pytest

from bot.engine.expedition.setups import sortie_hp
from bot.engine.heroes.hero import Gear
from bot.game.calendar import DAY
from tests.harness import in_round, text_of


async def test_a_duel_is_level_secret_rated_and_survives_a_restart(server, ash, birch, cedar):
    await ash.change(level=30, realm=2, gear=[Gear(uid=1, item="thunderhide_weapon")], worn={"weapon": 1})
    await birch.change(level=3)
    await ash.slash("duel", opponent=birch)
    assert (await cedar.press("join", on=ash.board)).refused("kept for someone else")
    await birch.press("join", on=(board := ash.board))
    await server.play(ash, in_round(1))
    heroes = ash.run.battle.field.heroes
    assert [hero.level for hero in heroes] == [10, 10]
    assert heroes[0].stats.attack == 644
    assert not heroes[0].belt
    shown = {(await ash.press(verb)).text for verb in ("attack", "guard")}
    assert len(shown) == 1
    await server.world.restart()
    await server.play(ash)
    scores = sorted(player.account.profile.rating for player in (ash, birch))
    assert "Victory for" in text_of(board)
    assert scores[0] < 1000 < scores[1]
    assert f"{scores[1]:,}" in (await cedar.slash("top", board="rating")).text
    for player in (birch, ash):
        await player.press("again", on=board)
    assert ash.activity.state.mode == "duel"
    assert ash.run.stage == "pick"


async def test_two_against_two(server, ash, birch, cedar, dune):
    await ash.slash("duel", teams=True)
    board = ash.board
    await birch.press("join", 1, on=board)
    await cedar.press("join", 1, on=board)
    assert (await dune.press("join", 1, on=board)).refused("side is full")
    await dune.press("join", 0, on=board)
    await server.play(ash, in_round(2))
    await server.world.restart()
    activity = await server.play(ash)
    assert [player.name for player in activity.state.players] == ["Ash", "Dune", "Birch", "Cedar"]
    assert ("Ash, Dune" if activity.state.run.outcome == "won" else "Birch, Cedar") in text_of(board)
    assert "Unrated" in text_of(board)


async def test_a_challenge_can_be_declined_or_left_to_expire(server, ash, birch):
    assert (await ash.slash("duel", opponent=ash)).refused("another player")
    await ash.slash("duel", opponent=birch)
    assert "Declined" in (await birch.press("decline", on=ash.board)).text
    board = (await ash.slash("duel", opponent=birch)).message
    await server.wait(301)
    assert "Nobody answered" in text_of(board)
    assert ash.activity is None


async def test_a_duellist_who_walks_away_forfeits(server, ash, birch):
    board = await server.duel(ash, birch)
    for _ in range(2):
        await birch.act()
        await server.wait(21)
    assert "Victory for Birch" in text_of(board)
    assert ash.activity is None


async def test_two_friends_cannot_farm_a_rating(server, ash, birch):
    scores = []
    for player in (ash, birch):
        await player.change(level=5)
    for _ in range(15):
        await server.duel(ash, birch)
        await birch.leave()
        scores.append(ash.account.profile.rating - 1000)
    assert 0 < scores[0] < scores[-1] < 2 * scores[0]
    assert scores[-1] == scores[-5]


async def test_a_trade_needs_both_to_confirm_the_same_offer(server, ash, birch):
    sword = Gear(uid=1, item="thornwood_weapon", forge=3, affixes={"keen": 150})
    await ash.change(gear=[sword], worn={"weapon": 1}, gold=0)
    await birch.change(gold=500)
    await ash.slash("trade", player=birch)
    await birch.press("join", on=(board := ash.board))
    await ash.press("stall")
    await ash.tap("offer", values=["1,1"])
    await birch.slash("trade", gold=300)
    await ash.press("confirm")
    seen = birch.find("confirm")
    await birch.slash("trade", gold=200)
    assert "✅" not in text_of(board)
    assert (await ash.send(seen)).refused("offer has changed")
    await birch.press("confirm")
    await server.world.restart()
    await ash.press("confirm")
    assert ash.hero.gold == 200
    assert ash.hero.gear == []
    assert ash.hero.worn == {}
    assert birch.hero.gold == 300
    assert birch.hero.gear == [sword]
    assert (await ash.send(seen, board)).refused("over")


async def test_a_sortie_lasts_ten_rounds_wounds_the_pool_and_is_limited_by_day(server, ash, birch):
    await ash.slash("raid")
    await ash.tap("sortie", 1)
    await birch.press("join", on=ash.board)
    await ash.press("begin")
    await server.play(ash, in_round(4))
    assert f"{sum(hero.tally.dealt for hero in ash.run.battle.field.heroes):,} dealt" in text_of(ash.board)
    await server.world.restart()
    activity = await server.play(ash)
    ((pool, hp),) = server.sql("SELECT pool, hp FROM raids")
    assert activity.state.run.rounds == 10
    assert pool - hp == sum(hero.tally.dealt for hero in activity.state.run.battle.field.heroes) > 0
    assert ash.hero.xp
    assert not ash.hero.battles_lost
    assert "Birch" in (await ash.slash("top", board="raid")).text
    for _ in range(2):
        await server.sortie(ash)
        await ash.leave()
    assert (await ash.send("sortie:0", (await ash.slash("raid")).message)).refused("all of today's sorties")
    await server.days_later(7)
    await server.sortie(ash)
    assert ash.run.enemy_health == 1


async def test_the_pool_is_sized_to_the_servers_active_players(server):
    for number in range(6):
        await (await server.add_player(f"P{number}").made("ranger")).slash("fight")
    await server.players[0].slash("raid")
    ((boss, pool),) = server.sql("SELECT encounter, pool FROM raids")
    assert pool == 6 * server.pack.rules.raid.hp_per_player * sortie_hp(server.pack, boss)


async def test_ten_parties_that_finish_at_once_leave_the_pool_and_the_rewards_exact(server):
    server.set_figures({("rules", "raid", "rounds"): 2, ("rules", "raid", "picks"): 0, ("achievements",): {}})
    parties = [[await server.add_player(f"P{party}{seat}").made("ranger") for seat in range(2)] for party in range(10)]
    for leader, friend in parties:
        await leader.slash("raid")
        await leader.tap("sortie", 1)
        await friend.press("join", on=leader.board)
        await leader.press("begin")
        for player in (leader, friend, friend):
            await player.press("attack")
    ids = [leader.activity.id for leader, _ in parties]
    dealt = sum(hero.tally.dealt for leader, _ in parties for hero in leader.run.battle.field.heroes)
    server.sql("UPDATE raids SET hp = ?", dealt)
    await server.at_once(*[(leader, leader.board, leader.find("attack")) for leader, _ in parties])
    assert server.sql("SELECT hp FROM raids") == [(0,)]
    assert server.sql("SELECT sum(damage) FROM raid_damage") == [(dealt,)]
    paid = server.sql("SELECT user_id FROM raid_damage WHERE paid ORDER BY 1")
    assert paid == server.sql("SELECT user_id FROM raid_damage ORDER BY 1")
    assert 2 < len(paid) < 20
    seats = [player for activity_id in ids for player in server.activity(activity_id).state.players]
    assert 1 <= sum(spoil.kind == "kill" for seat in seats for spoil in seat.total.spoils) <= 2
    for seat in seats:
        account = next(player for player in server.players if player.id == seat.user_id).account
        share = sum(notice.facts.get("gold", 0) for notice in account.profile.notices)
        assert account.hero.gold == server.pack.rules.economy.start_gold + seat.total.gold + share
    assert "share was" in (await parties[0][0].slash("profile")).text
    assert "tier 2" in (await parties[0][0].slash("raid")).text


async def take_daily(player):
    await player.slash("daily")
    await player.tap("daily")


async def test_the_daily_is_the_same_for_everyone_ranked_once_and_builds_a_streak(server, ash):
    veteran = await server.players[1].made("ranger")
    await veteran.change(level=30, realm=2, items={})
    for player in (ash, veteran):
        await take_daily(player)
    assert ash.run.seed == veteran.run.seed
    assert ash.run.members[0].hero == veteran.run.members[0].hero
    await server.play(ash, in_round(2))
    await server.world.restart()
    recap = server.board_of(await server.play(ash))
    scored = server.sql("SELECT score FROM scores WHERE board LIKE 'daily:%' AND guild_id = 0")
    assert f"Score {scored[0][0]:,}" in text_of(recap)
    assert ash.hero.items == {"herb_tonic": 3}
    assert not ash.hero.cleared
    await ash.press("again", on=recap)
    assert not ash.activity.state.scored
    await ash.leave()
    for days, streak in ((1, 2), (2, 1)):
        await server.next_day(days)
        await take_daily(ash)
        assert ash.activity.state.scored
        await server.play(ash, lambda run: run.rounds and run.stage != "battle")
        assert ash.account.profile.daily_streak == streak
        await ash.leave()


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs tzset")
@pytest.mark.parametrize("zone", ["UTC0", "AAA-14", "BBB+12"])
async def test_there_is_one_scored_try_for_each_utc_day(server, ash, zone, monkeypatch):
    with monkeypatch.context() as host:
        host.setenv("TZ", zone)
        time.tzset()
        tries = []
        for seconds in (1, DAY - 3, 3):
            await server.wait(seconds)
            screen = (await ash.slash("daily")).message
            await server.at_once(*[(ash, screen, ash.find("daily", on=screen))] * 2)
            tries.append(ash.activity.state.scored)
            await ash.leave()
    time.tzset()
    assert tries == [True, False, True]


async def test_rankings_are_for_this_server_and_for_all(server, ash, birch):
    await birch.slash("fight")
    await server.play(birch)
    await ash.slash("admin grant", player=ash, xp=500)
    here = (await birch.slash("top")).text
    everywhere = (await birch.tap("top", "level", 0, 0)).text
    assert "Ash" not in here
    assert everywhere.index("Ash") < everywhere.index("Birch")
    await ash.slash("fight")
    assert "🥇 **Ash**" in (await birch.slash("top")).text
    assert "Birch" in (await birch.slash("top", board="drum")).text


async def test_an_achievement_is_paid_once(server, ash):
    server.write_content("achievements/mine.yaml", "debut: {name: Debut, icon: 🎉, when: battle.won == 1, gold: 5000}")
    await ash.slash("admin reload")
    recaps = []
    for _ in range(2):
        await ash.slash("fight", enemy="goblin_warrior", difficulty="easy")
        recaps.append(text_of(server.board_of(await server.play(ash))))
    assert ["Debut" in recap for recap in recaps] == [True, False]
    assert 5000 < ash.hero.gold < 10_000
    assert len(server.pack.achievements) > 20


async def test_a_replay_is_paged_round_by_round_and_pruned_after_two_weeks(server, ash, birch):
    await ash.slash("fight", enemy="goblin_warrior")
    activity = await server.play(ash)
    await server.world.restart()
    pages = [(await ash.slash("replay")).text]
    for page in range(1, activity.state.run.rounds):
        pages.append((await ash.tap("replay", page)).text)
    assert all(f"**round {number}**" in text for number, text in enumerate(pages, 1))
    assert ["Warrior flees" in text for text in pages] == [False] * (len(pages) - 1) + [True]
    assert (await birch.press("replay", on=server.board_of(activity))).refused("other players")
    await server.days_later(15)
    assert (await ash.slash("replay")).refused("no such replay")
    assert server.sql("SELECT (SELECT count(*) FROM activities) + (SELECT count(*) FROM packs)") == [(0,)]


async def test_the_pool_loses_what_was_dealt_even_when_raiders_leave_during_the_picks(server, ash, birch, cedar):
    await ash.slash("raid")
    await ash.tap("sortie", 1)
    for player in (birch, cedar):
        await player.press("join", on=ash.board)
    await ash.press("begin")
    for player in (birch, cedar):
        await player.leave()
    dealt = (await server.play(ash)).state.run.battle.field.heroes[0].tally.dealt
    assert server.sql("SELECT pool - hp FROM raids") == [(dealt,)]


async def test_a_board_cannot_be_taken_to_another_server_while_others_time_runs(server, ash, birch):
    await server.duel(ash, birch)
    other = server.world.env.create_guild("Other")
    visitor = other.add_member(ash.member.user)
    await server.world.env.settle()
    assert "another server" in (await visitor.slash(other.create_text_channel("any"), "load")).response.content
