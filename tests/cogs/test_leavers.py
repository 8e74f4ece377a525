"""Rounds played by hand earn, and every recap adds up."""

import re

from tests.harness import ids_of, in_round, text_of


def damage_listed(board):
    figures = re.findall(r"([\d,]+) (?:damage|more by the autopilot)", text_of(board))
    return sum(int(figure.replace(",", "")) for figure in figures)


async def test_a_sortie_accounts_for_a_leavers_damage_and_pays_it(server, ash, birch):
    board = await server.sortie(ash, birch)
    await server.play(ash, in_round(1))
    for _ in range(3):
        await ash.press("attack")
        await birch.press("attack")
    await birch.leave()
    await server.play(ash)
    assert server.sql("SELECT pool - hp FROM raids") == [(damage_listed(board),)]
    assert birch.hero.xp
    assert "Birch" in (await ash.slash("top", board="raid")).text


async def test_the_autopilots_damage_wounds_the_boss_but_is_neither_ranked_nor_paid(server, ash, birch):
    board = await server.sortie(ash, birch)
    await server.play(ash, in_round(3))
    for _ in range(2):
        await ash.act()
        await server.wait(21)
    await server.play(ash)
    ((wound, ranked),) = server.sql("SELECT pool - hp, (SELECT sum(damage) FROM raid_damage) FROM raids")
    assert ranked < wound == damage_listed(board)
    assert birch.hero.xp
    assert "unranked and unpaid" in text_of(board)


async def test_a_party_that_comes_too_late_is_told_who_slew_the_boss(server, ash, birch):
    late = await server.sortie(ash)
    server.sql("UPDATE raids SET hp = 1")
    await server.sortie(birch)
    await server.play(birch)
    await server.play(ash)
    assert f"<@{birch.id}>'s party slew the boss first" in text_of(late)
    assert ash.hero.xp


async def test_leaving_a_rated_duel_names_the_cost_and_the_recap_names_the_leaver(server, ash, birch):
    for player in (ash, birch):
        await player.change(level=5)
    board = await server.duel(ash, birch)
    assert "costs you rating" in (await birch.slash("leave")).text
    assert birch.activity
    await birch.tap("leave")
    assert "Victory for Ash" in text_of(board)
    assert re.search(r"Birch.*left", text_of(board))
    assert not ash.account.profile.achievements


async def test_leaving_a_scored_daily_shows_its_score(ash):
    await ash.slash("daily")
    await ash.tap("daily")
    board = ash.board
    assert "no second try" in (await ash.slash("leave")).text
    await ash.tap("leave")
    assert "Score" in text_of(board)


async def test_practising_the_daily_records_nothing(server, ash):
    for _ in range(2):
        await ash.leave()
        await ash.slash("daily")
        await ash.tap("daily")
    assert "practice" in text_of(ash.board).lower()
    await server.play(ash)
    assert (ash.hero.battles_won, ash.account.profile.best_drum) == (0, 0)


async def test_a_whole_duel_of_two_against_two_goes_on_without_a_leaver(server, ash, birch, cedar, dune):
    for player in (ash, birch, cedar, dune):
        await player.change(level=5)
    await ash.slash("duel", teams=True)
    board = ash.board
    for player, side in ((birch, 0), (cedar, 1), (dune, 1)):
        await player.press("join", side, on=board)
    await server.play(ash, in_round(3))
    await birch.leave()
    assert "Birch has left" in text_of(board)
    await server.play(ash)
    assert "Victory for" in text_of(board)
    assert birch.account.profile.rating == ash.account.profile.rating != cedar.account.profile.rating
    assert "left" in (await ash.slash("replay")).text + (await ash.tap("replay", 1)).text + text_of(board)


async def test_enemies_shrink_when_heroes_leave_and_nobody_is_said_to_have_fallen(server, ash, birch, cedar):
    await ash.slash("fight", enemy="mountain_bandit")
    alone = ash.run.battle.field.enemies[0].stats.hp
    await ash.leave()
    await server.party(ash, birch, cedar, command="fight", enemy="mountain_bandit")
    for player in (birch, cedar):
        await player.leave()
    assert abs(ash.run.battle.field.enemies[0].stats.hp - alone) <= 2
    assert "fall" not in text_of(ash.board)


async def test_leaving_a_camp_plays_no_round(server, ash, birch):
    await server.party(ash, birch, command="fight")
    await ash.press("attack")
    for player in (ash, birch):
        await player.slash("save")
    await birch.leave()
    assert ash.run.battle.field.round == 1


async def test_a_duels_camp_ends_only_when_both_are_back(server, ash, birch):
    await server.duel(ash, birch)
    await server.play(ash, in_round(1))
    for player in (ash, birch):
        await player.slash("save")
    await ash.press("attack")
    await ash.press("guard")
    await server.wait(3600)
    assert ash.run.battle.field.round == 1
    assert f"<@{birch.id}>" in server.world.messages(birch.member)[-1].content
    await birch.press("attack")
    assert ash.activity.deadline


async def test_unsticking_costs_no_rating_and_no_try(server, ash, birch):
    for player in (ash, birch):
        await player.change(level=5)
    await server.duel(ash, birch)
    await ash.slash("admin unstick", player=birch)
    assert not server.sql("SELECT * FROM duels")
    await server.sortie(birch)
    await ash.slash("admin unstick", player=birch)
    assert "left today: **3**" in (await birch.slash("raid")).text
    for _ in range(2):
        await birch.slash("daily")
        await birch.tap("daily")
        assert birch.activity.state.scored
        await ash.slash("admin unstick", player=birch)


async def test_again_after_a_party_sortie_sets_out(server, ash, birch):
    board = await server.sortie(ash, birch)
    await server.play(ash)
    for player in (ash, birch):
        await player.press("again", on=board)
    assert len(ash.run.members) == 2


async def test_a_lobby_names_its_enemy_and_the_level_that_heroes_fight_at(ash):
    lobby = await ash.slash("fight", enemy="mountain_bandit", party=True)
    assert "Against **Mountain Bandit**" in lobby.text
    assert "fight at level 1 to" in lobby.text


async def test_only_a_won_expedition_moves_a_player_up_from_easy(server, ash):
    await ash.slash("explore")
    await server.play(ash, lambda run: run.step >= 3)
    await ash.leave()
    await ash.slash("explore")
    assert ash.run.difficulty == "easy"
    assert ids_of(ash.board)
    await server.play(ash)
    await ash.slash("explore", zone="1")
    assert ash.run.difficulty == "normal"
