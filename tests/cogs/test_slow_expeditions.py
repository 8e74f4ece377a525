"""A party whose players are never there together."""

from collections import Counter
from itertools import pairwise

import pytest

from bot.game.calendar import DAY, HOUR
from bot.game.seating import seats
from tests.harness import ids_of, in_round, text_of

PING = "your slow expedition is waiting"


def is_awaited(player):
    activity = player.activity
    return activity is not None and activity.state.seat_of(player.id) in seats.awaited(activity)


async def visit(player):
    """Answer all that can be answered, and leave the battles to the orders."""
    while player.activity:
        activity = player.activity
        if not activity.state.players[activity.state.seat_of(player.id)].carries_on:
            await player.send(f"carry_on:{activity.id}:1")
        elif is_awaited(player):
            await player.act()
        else:
            await player.send(f"turn:{activity.id}")
            if not any(one.startswith("ahead") for one in ids_of(player.last.message)):
                return
            await player.tap("ahead", 0)


async def in_first_battle(server, leader, *others):
    await (server.party(leader, *others, pace="slow") if others else leader.slash("explore", pace="slow"))
    await server.play(leader, until=in_round(1))


async def test_three_friends_who_never_meet_finish_within_a_week(server, ash, birch, cedar):
    await server.party(ash, birch, cedar, pace="slow")
    activity_id = ash.activity.id
    began = server.now
    for number in range(7 * 6):
        await visit([ash, birch, cedar][number % 3])
        if server.activity(activity_id).state.is_over:
            break
        await server.wait(4 * HOUR)
        if number == 4:
            server.set_figures({("rules", "combat", "guard"): 6000})
        if number % 5 == 0:
            await server.world.restart(downtime=600)
    ended = server.activity(activity_id)
    assert ended.run.outcome == "won"
    assert server.now - began < 7 * DAY
    assert not any(player.autopilot for player in ended.state.players)
    for player in (ash, birch, cedar):
        assert player.hero.xp > 0
        assert player.hero.expeditions_finished == 1
        assert not any(progress.done for progress in player.account.profile.quests)


async def test_a_late_player_follows_orders_for_a_step_and_after_two_is_on_autopilot(server, ash, birch):
    await in_first_battle(server, ash, birch)
    await visit(ash)
    await server.wait(DAY - 60)
    assert ash.run.battle.field.round == 1
    await server.wait(120)
    assert ash.run.stage != "battle"
    assert not ash.activity.state.players[1].autopilot
    await visit(ash)
    await server.wait(DAY + 60)
    assert ash.activity.state.players[1].autopilot
    await birch.send(f"carry_on:{ash.activity.id}:0")
    assert not ash.activity.state.players[1].autopilot


async def test_a_step_in_which_nobody_presses_is_not_played(server, ash, birch):
    await in_first_battle(server, ash, birch)
    await server.wait(DAY + 60)
    before = ash.run
    await server.wait(5 * DAY)
    assert ash.activity.state.camped
    assert (ash.run.decision, ash.run.members) == (before.decision, before.members)
    await ash.act()
    assert ash.activity.deadline == pytest.approx(server.now + DAY, abs=5)


async def test_the_clock_does_not_shorten_for_the_last_and_stands_while_the_bot_is_down(server, ash, birch):
    await in_first_battle(server, ash, birch)
    await ash.act()
    await server.wait(HOUR)
    left = ash.activity.deadline - server.now
    assert left == pytest.approx(23 * HOUR, abs=60)
    await server.world.restart(downtime=3 * DAY)
    await server.wait(1)
    assert ash.activity.deadline - server.now == pytest.approx(left, abs=60)
    assert ash.run.battle.field.round == 1


async def test_a_press_takes_a_hero_back_from_its_orders(server, ash, birch):
    await in_first_battle(server, ash, birch)
    await ash.press("carry_on")
    await birch.press("guard")
    assert ash.run.battle.field.round == 2
    await ash.press("guard")
    await birch.press("guard")
    assert is_awaited(ash)


async def test_one_who_returns_is_told_what_happened(server, ash, birch):
    await in_first_battle(server, ash, birch)
    await ash.press("carry_on")
    await server.wait(HOUR)
    await birch.press("carry_on")
    told = (await ash.press("view")).text
    assert "Since you last pressed" in told
    assert "rounds fought" in told


async def test_a_pick_and_a_vote_take_one_visit(server, ash, birch):
    await in_first_battle(server, ash, birch)
    await server.play(ash, until=lambda run: run.stage == "pick")
    steps = len(ash.run.taken)
    await visit(ash)
    assert ash.run.stage == "pick"
    await server.play(birch, until=lambda run: len(run.taken) > steps or is_awaited(ash))
    assert len(ash.run.taken) > steps


async def test_a_rest_is_answered_in_my_turn_and_the_way_to_the_boss_needs_no_vote(server, ash, birch):
    await server.party(ash, birch, pace="slow")
    await server.play(ash, until=lambda run: run.stage == "path" and run.step == run.steps - 1)
    rest = [path.kind for path in ash.run.paths].index("rest")
    for player in (ash, birch):
        await player.press("path", rest)
    for player in (ash, birch):
        await player.press("view")
        await player.tap("choice", "heal")
        await player.send(f"carry_on:{player.activity.id}:1")
    for player in (ash, birch):
        await player.press("pick")
    assert ash.activity is None


async def test_a_player_is_pinged_at_most_once_in_four_hours(server, ash, birch):
    await in_first_battle(server, ash, birch)
    for _ in range(3):
        await server.wait(HOUR / 2)
        await ash.act()
        await server.wait(HOUR / 2)
        await birch.act()
    assert sum(f"<@{birch.id}>" in text_of(post) for post in server.posts(PING)) <= 1
    await server.wait(4 * HOUR)
    assert any(f"<@{birch.id}>" in text_of(post) for post in server.posts(PING))


async def test_orders_earn_nothing_alone(server, ash):
    await in_first_battle(server, ash)
    await ash.press("carry_on")
    assert ash.run.stage != "battle"
    assert ash.hero.xp == 0


async def test_orders_earn_only_up_to_the_days_limit(server, ash, birch, cedar, dune):
    await in_first_battle(server, ash, birch)
    server.set_figures({("rules", "life", "slow", "paid_rounds"): 1})
    await in_first_battle(server, cedar, dune)
    for player in (ash, birch, cedar, dune):
        await player.press("carry_on")
    assert 0 < cedar.hero.xp < ash.hero.xp


async def test_the_belt_leaves_the_bag_and_what_is_unused_returns(server, ash, birch):
    await ash.change(items={"herb_tonic": 1})
    await in_first_battle(server, ash, birch)
    assert ash.run.members[0].hero.belt == ["herb_tonic"]
    assert not ash.hero.items
    await ash.slash("fight")
    assert ash.run.members[0].hero.belt == []
    while ash.activity:
        await ash.send(f"leave:{ash.activity.id}:1", (await ash.slash("help")).message)
    assert Counter(ash.hero.items) == {"herb_tonic": 1}


async def test_three_slow_runs_go_beside_a_live_one_and_commands_ask_which(server, ash):
    for _ in range(3):
        await ash.slash("explore", pace="slow")
    assert (await ash.slash("explore", pace="slow")).refused("3 slow expeditions")
    assert "Herb" in (await ash.slash("shop")).text
    await ash.slash("fight")
    for command in ("load", "save", "leave"):
        asked = await ash.slash(command)
        assert sum(one.startswith(f"{command}:") for one in ids_of(asked.message)) == 4


async def test_deleting_ones_data_leaves_the_others_playing(server, ash, birch, cedar):
    await server.party(ash, birch, cedar, pace="slow")
    assert len((await birch.export())["slow_seats"]) == 1
    await birch.slash("data delete")
    await birch.tap("erase")
    assert birch.name not in text_of(ash.board)
    await server.play(ash, until=in_round(2))


async def test_missing_turns_in_three_expeditions_brings_one_ping_at_a_time(server, ash, birch, cedar, dune):
    for leader in (ash, cedar, dune):
        await server.party(leader, birch, pace="slow")
    seen = len(server.posts(f"<@{birch.id}>"))
    pinged_at = []
    for hour in range(0, 3 * 24, 2):
        for leader in (ash, cedar, dune) if hour % 24 == 0 else ():
            await visit(leader)
        await server.wait(2 * HOUR)
        pinged_at += [hour] * (len(server.posts(f"<@{birch.id}>")) - seen - len(pinged_at))
    assert server.posts("autopilot")
    assert min(later - earlier for earlier, later in pairwise(pinged_at)) >= server.pack.rules.life.slow.ping_hours


async def test_a_choice_made_ahead_shows_nothing_that_the_others_have_not_done(server, ash, birch):
    await server.party(ash, birch, pace="slow")
    await ash.act()
    await ash.send(f"turn:{ash.activity.id}")
    assert "✅" not in ash.last.text
    assert "Your next choices are kept" in (await ash.tap("ahead", 0)).text
