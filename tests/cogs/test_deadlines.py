import pytest

from bot.engine.combat import rounds
from bot.game.play import lobby
from bot.game.records.activity_state import ACTIVITY_CODEC
from tests.engine.rig import needs_the_source, verbs_of
from tests.harness import text_of


@pytest.fixture
async def party(server, ash, birch, cedar, dune):
    """Four heroes in round 1 of a long battle on Normal."""
    server.set_figures({("encounters", key, "hp"): 5000 for key in server.pack.encounters})
    await server.party(ash, birch, cedar, dune, command="fight", enemy="mountain_bandit", difficulty="normal")
    return ash, birch, cedar, dune


def pings(server):
    return [
        message.content
        for message in server.world.messages(server.players[0].member)
        if "<@" in (message.content or "")
    ]


async def attack(*players):
    for player in players:
        await player.press("attack")


@pytest.mark.parametrize(("difficulty", "seconds"), [("easy", 60), ("normal", 45), ("hard", 30)])
async def test_a_party_has_the_difficultys_time_to_choose(server, ash, birch, difficulty, seconds):
    await server.party(ash, birch, command="fight", difficulty=difficulty)
    await server.wait(seconds - 1)
    assert ash.run.battle.field.round == 1
    await server.wait(2)
    assert [verbs_of(hero) for hero in ash.run.battle.field.heroes] == [["guard"], ["guard"]]
    assert "round 2" in text_of(ash.board)


async def test_alone_there_is_no_timer(server, ash):
    await ash.slash("fight")
    await server.wait(5 * 3600)
    assert ash.run.battle.field.round == 1
    assert not server.bot.dispatcher.boards.deadlines.timers.waiting


async def test_guard_then_autopilot_then_camp_and_downtime_costs_nobody(server, party):
    ash, birch, cedar, dune = party
    await attack(ash, birch, cedar)
    await server.wait(server.pack.rules.party.last_seconds + 1)
    assert verbs_of(ash.run.battle.field.heroes[3]) == ["guard"]
    await attack(ash, birch, cedar)
    await server.world.restart(downtime=3600)
    await server.wait(44)
    assert ash.run.battle.field.round == 2
    await server.wait(2)
    assert ash.activity.state.players[3].autopilot
    assert "🤖" in text_of(ash.board)
    assert pings(server)[-1].startswith(f"<@{dune.id}> the autopilot")
    await attack(ash, birch, cedar)
    assert ash.run.battle.field.round == 4
    await server.wait(600)
    assert ash.activity.state.camped
    assert ash.activity.deadline is None
    assert ash.run.battle.field.round == 5
    await dune.press("attack")
    assert ash.run.battle.field.round == 6
    assert not ash.activity.state.players[3].autopilot
    assert ash.activity.deadline


async def test_a_hero_on_autopilot_earns_nothing_and_drinks_nothing(server, ash, birch):
    await server.party(ash, birch)
    before = birch.hero
    for _ in range(2):
        await ash.act()
        await server.wait(21)
    await server.play(ash)
    assert ash.hero.xp
    assert birch.hero.xp == 0
    assert birch.hero.items == before.items
    assert birch.hero.cleared == {}


async def test_votes_picks_and_lobbies_have_defaults(server, ash, birch, cedar):
    await cedar.slash("explore", party=True)
    lonely = cedar.board
    await ash.slash("explore", party=True)
    await birch.press("join", on=ash.board)
    await server.wait(301)
    assert cedar.activity is None
    assert "Nobody answered" in text_of(lonely)
    assert ash.run.stage == "pick"
    await birch.press("pick", 1)
    await server.wait(21)
    assert [len(member.hero.picks) for member in ash.run.members] == [1, 1]
    paths = ash.run.paths
    await ash.press("path", 1)
    await server.wait(21)
    assert ash.run.taken == [paths[1]]


async def test_only_setting_out_pings_and_a_player_can_turn_it_off(server, ash, birch, cedar):
    await cedar.slash("options", pings=False)
    await server.party(ash, birch, cedar, command="fight")
    await server.play(ash)
    assert pings(server) == [f"<@{birch.id}> your party has set out."]


async def test_save_stops_the_clock_once_the_whole_party_agrees(server, ash, birch):
    await server.party(ash, birch, command="fight")
    assert "once the rest" in (await ash.slash("save")).text
    assert "1 of 2 want to camp" in text_of(ash.board)
    assert "You have made camp" in (await birch.slash("save")).text
    await server.wait(3600)
    await ash.slash("load")
    assert ash.run.battle.field.round == 1
    assert ash.activity.state.camped
    await birch.press("attack")
    assert ash.activity.deadline == server.now + 60


async def test_after_sixteen_minutes_a_timeout_and_a_press_both_update_the_board(server, ash, birch):
    server.set_figures({("rules", "difficulties", "easy", "seconds"): 16 * 60})
    await server.party(ash, birch, command="fight")
    await server.wait(16 * 60 + 1)
    assert "round 2" in text_of(ash.board)
    await ash.press("attack")
    assert "✅" in text_of(ash.board)


@needs_the_source
async def test_a_timer_that_raises_is_logged_and_every_other_still_fires(
    server, ash, birch, cedar, dune, monkeypatch, errors
):
    await server.party(ash, birch, command="fight", enemy="goblin_pack")
    await server.party(cedar, dune, command="fight", enemy="mountain_bandit")
    open_round = rounds.open_round
    monkeypatch.setattr(
        rounds,
        "open_round",
        lambda context: 1 / 0 if context.field.enemies[0].kind == "goblin_pack" else open_round(context),
    )
    await server.wait(61)
    assert errors.pop().exc_info[0] is ZeroDivisionError
    assert cedar.run.battle.field.round == 2
    assert ash.run.battle.field.round == 1
    assert ash.activity.state.camped


async def test_reload_and_restart_in_round_three_keep_the_state_the_button_and_one_timer(server, party):
    ash = party[0]
    for _ in range(2):
        await attack(*party)
    before = ACTIVITY_CODEC.write(ash.activity.state)
    button = ash.find("attack")
    server.write_content("rules/mine.yaml", "combat: {guard: 10%}")
    await ash.slash("admin reload")
    server.world.registry = None
    await server.world.restart()
    assert server.pack.rules.combat.guard == 1000 != ash.activity.pinned_pack.rules.combat.guard
    assert ACTIVITY_CODEC.write(ash.activity.state) == before
    assert len(server.bot.dispatcher.boards.deadlines.timers.waiting) == 1
    await ash.send(button)
    await server.wait(46)
    assert ash.run.battle.field.round == 4
    assert verbs_of(ash.run.battle.field.heroes[0])[-1] == "attack"


async def test_four_presses_at_once_are_all_counted_and_the_board_ends_on_the_newest(server, party):
    board = party[0].board
    await server.at_once(*[(player, board, player.find("attack")) for player in party])
    assert party[0].run.battle.field.round == 2
    assert "round 2" in text_of(board)
    assert "✅" not in text_of(board)


async def test_when_a_member_leaves_the_rest_carry_on(server, party):
    ash, birch, cedar, dune = party
    await attack(birch, cedar, dune)
    await ash.slash("leave")
    assert birch.run.battle.field.round == 2
    assert birch.run.leader == 1
    assert "Ash has left" in text_of(birch.board)


async def test_a_lobby_whose_timeout_raises_lapses(server, ash, birch, monkeypatch, errors):
    await ash.slash("explore", party=True)
    await birch.press("join", on=ash.board)
    monkeypatch.setattr(lobby, "launch", lambda tx, activity: 1 / 0)
    await server.wait(301)
    assert errors.pop()
    assert ash.activity is None
