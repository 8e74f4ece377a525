"""Each player's private board, which follows the game by itself."""

import asyncio
from dataclasses import replace

import pytest

from bot.engine import expedition
from tests.harness import ids_of, text_of


@pytest.fixture
async def pair(server, ash, birch):
    server.set_figures({("encounters", key, "hp"): 5000 for key in server.pack.encounters})
    await server.party(ash, birch, command="fight")


async def view_of(player):
    answer = await player.press("view")
    assert answer.private
    return answer.message


def exists(server, message):
    return message.id in server.world.env.backend.messages[message.channel_id]


async def test_it_has_costs_and_outcomes_and_follows_allies_and_rounds(server, ash, birch, pair):
    view = await view_of(birch)
    assert " MP" in text_of(view)
    assert " MP" not in text_of(ash.board)
    assert "not counted yet" in text_of(view)
    await ash.press("guard")
    assert "**Ash** 100% · Guard" in text_of(view)
    await birch.press("attack", on=view)
    assert "round 2" in text_of(view)
    assert "round 2" in text_of(ash.board)
    await server.wait(61)
    assert "round 3" in text_of(view)
    assert "Out of time, so made to Guard: Ash, Birch." in text_of(view)


async def test_a_whole_run_can_be_played_from_it(server, ash, birch):
    await server.party(ash, birch)
    views = {player: await view_of(player) for player in (ash, birch)}
    while ash.activity:
        player = (ash, birch)[expedition.waiting_for(ash.activity.pinned_pack, ash.run)[0]]
        verb = next(
            verb for verb in ("pick", "attack", "choice", "path", "next") if f"{verb}:" in str(ids_of(views[player]))
        )
        await player.press(verb, on=views[player])
    assert all("again" in str(ids_of(view)) for view in views.values())


async def test_a_player_has_one_live_view(server, birch, pair):
    first = await view_of(birch)
    second = await view_of(birch)
    assert (exists(server, first), exists(server, second)) == (False, True)


@pytest.mark.parametrize("cause", ["restart", "quiet"])
async def test_one_that_has_fallen_behind_is_brought_up_to_date_by_a_press(server, ash, birch, pair, cause):
    view = await view_of(birch)
    if cause == "restart":
        await server.world.restart()
    else:
        for player in (ash, birch):
            await player.slash("save")
        await server.wait(16 * 60)
    for player in (ash, birch):
        await player.press("attack")
    assert "round 1" in text_of(view)
    await birch.press("guard", on=view)
    assert "round 2" in text_of(view)
    assert birch.run.battle.hands[1].choice is None
    await ash.press("guard")
    assert "· Guard" in text_of(view)


async def test_a_press_on_the_open_decision_counts_after_a_restart(server, birch, pair):
    view = await view_of(birch)
    await server.world.restart()
    await birch.press("guard", on=view)
    assert "You chose Guard" in text_of(view)


async def test_a_view_that_cannot_be_edited_fails_no_press(server, ash, birch, pair):
    view = await view_of(birch)
    server.world.env.backend.delete_message(view.channel_id, view.id)
    await ash.press("attack")
    assert "round 2" in (await birch.press("attack")).text


async def test_it_is_in_its_readers_language_and_a_bystander_has_none(server, birch, cedar, pair):
    server.world.locales[birch.id] = "zh-CN"
    assert "回合" in text_of(await view_of(birch))
    assert (await cedar.press("view", on=birch.board)).refused("belongs to other players")


async def test_the_hurry_switch_is_in_details(ash, pair):
    details = (await ash.press("details")).message
    await ash.press("hurry", 0, on=details)
    assert not ash.run.battle.hands[0].hurry
    assert ash.find("hurry", 1, on=details)


async def test_a_split_vote_says_who_decided(server, ash, birch):
    await server.party(ash, birch)
    await server.play(ash, lambda run: run.stage == "path")
    await birch.press("path", 0)
    await ash.press("path", 1)
    assert "the leader decided: Ash" in text_of(ash.board)


async def test_no_edit_of_a_view_is_left_waiting_when_the_bot_stops(server, ash, birch):
    await server.party(ash, birch, command="fight")
    await birch.press("view")
    views = server.bot.dispatcher.boards.views
    views.follow(replace(ash.activity, revision=ash.activity.revision + 1))
    (update,) = views._updating
    await server.bot.dispatcher.drain(seconds=1)
    await asyncio.wait([update])
    assert update.cancelled()


async def test_a_large_partys_recap_is_brief_and_each_own_view_has_the_rest(server, ash, birch, cedar):
    await server.party(ash, birch, cedar)
    view = (await birch.press("view")).message
    board = text_of(server.board_of(await server.play(ash)))
    assert "🏅" not in board
    assert "🏅" in text_of(view)
    assert "Cedar** ·" in board
    assert "Cedar** ·" not in text_of(view)
