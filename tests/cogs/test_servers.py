"""Several channels, several servers, and permissions that are missing."""

from types import SimpleNamespace

import discord
import pytest

from bot.client import owners_of
from bot.store import scores
from tests.harness import ids_of, text_of


@pytest.fixture
def other(server):
    return server.world.env.create_guild("Other")


async def test_each_server_has_its_own_raid_and_its_own_ranking(server, ash, birch, other):
    await server.sortie(ash)
    await server.play(ash)
    visitor = await server.visit(birch, other)
    server.players[1] = visitor
    await server.sortie(visitor)
    await server.play(visitor)
    assert len(server.sql("SELECT * FROM raids WHERE hp < pool")) == 2
    here = (await ash.slash("top", board="raid")).text
    there = (await visitor.slash("top", board="raid")).text
    assert ["Ash" in here, "Birch" in here, "Ash" in there, "Birch" in there] == [True, False, False, True]
    assert "Ash" not in (await visitor.slash("top")).text
    assert "Ash" in (await visitor.slash("top", everywhere=True)).text
    await ash.slash("options", listed=False)
    assert "Ash" not in (await visitor.slash("top", everywhere=True)).text
    assert "Ash" in (await ash.slash("top")).text


async def test_a_place_agrees_with_the_list_through_ties_and_bans(server, ash):
    players = [await server.add_player(f"P{number}").made("mage") for number in range(13)]
    with server.connect() as db:
        for player in players:
            scores.set_score(db, "drum", scores.Ranked(player.id, player.name, 7), server.now)
    assert "13" in (await players[12].slash("top", board="drum", everywhere=True)).text.splitlines()[-1]
    for player in players[:2]:
        await ash.slash("admin ban", player=player)
    assert "11" in (await players[12].slash("top", board="drum", everywhere=True)).text.splitlines()[-1]


async def test_after_a_press_on_a_board_that_has_moved_there_is_one_live_board(server, ash, birch):
    await server.party(ash, birch, command="fight")
    old = ash.board
    attack = ash.find("attack")
    birch.channel = server.world.guild.create_text_channel("games")
    await birch.slash("load")
    await ash.send(attack, old)
    await server.wait(21)
    boards = [*server.world.messages(ash.member), *server.world.messages(ash.member, birch.channel.id)]
    assert [message.id for message in boards if "round" in text_of(message) and ids_of(message)] == [ash.board.id]
    assert "round 2" in text_of(ash.board)


async def test_a_channel_can_be_closed_even_with_no_list_or_as_the_last_on_it(server, ash):
    games = server.world.guild.create_text_channel("games")
    await ash.slash("settings", disallow=ash.channel)
    assert (await ash.slash("fight")).refused("closed this channel")
    await ash.slash("settings", allow=games)
    await ash.slash("settings", disallow=games)
    ash.channel = games
    assert (await ash.slash("fight")).private
    assert ash.activity is None


async def test_a_whole_expedition_is_played_in_its_thread(server, ash, birch):
    await ash.slash("settings", threads=True)
    await server.party(ash, birch)
    (thread,) = ash.channel.threads
    activity = await server.play(ash)
    assert activity.channel_id == thread.id
    assert "The boss is beaten" in text_of(server.board_of(activity))


async def test_a_challenge_and_a_trade_ping_their_guest_unless_pings_are_off(server, ash, birch, cedar):
    await cedar.slash("options", pings=False)
    for command, option in (("duel", "opponent"), ("trade", "player")):
        for guest in (birch, cedar):
            await ash.slash(command, **{option: guest})
            await ash.leave()
    pings = [message.content for message in server.world.messages(ash.member) if "<@" in (message.content or "")]
    assert [ping.split()[0] for ping in pings] == [f"<@{birch.id}>"] * 2


async def test_where_threads_are_not_allowed_the_board_stays_in_the_channel_and_says_why(server, ash):
    guild = server.world.guild
    denied = discord.PermissionOverwrite(create_public_threads=False)
    ash.channel = guild.create_text_channel("plain", overwrites={guild.default_role: denied})
    for role in server.world.env.backend.get_guild(guild.id).roles.values():
        role.permissions &= ~discord.Permissions(administrator=True).value
    await ash.slash("settings", threads=True)
    assert "could not open a thread" in (await ash.slash("explore", party=True)).text
    assert ash.board.channel_id == ash.channel.id


async def test_commands_are_for_server_installs_declare_ranges_and_are_linked_in_help(server, ash):
    tree = server.bot.tree
    specs = {command.name: command.to_dict(tree) for command in tree.get_commands()}
    assert all(spec["integration_types"] == [0] for spec in specs.values())
    numbers = [option for spec in specs.values() for option in spec["options"] if option["type"] == 4]
    assert all("min_value" in option for option in numbers)
    assert "</explore:" in (await ash.slash("help")).text


async def test_the_admin_log_is_paged_and_an_event_can_be_called_up(server, ash):
    for gold in range(1, 31):
        await ash.slash("admin grant", player=ash, gold=gold)
    first = (await ash.slash("admin log")).text
    assert (await ash.tap("audit", 1)).text != first
    key = next(iter(server.pack.events))
    await ash.slash("admin event", event=key)
    await server.play(ash, lambda run: run.stage == "event")
    assert server.pack.events[key].name in text_of(ash.board)


async def test_an_owner_that_a_program_names_is_an_admin(server, birch):
    server.bot.owner_id = birch.id
    assert "Latency" in (await birch.slash("admin status")).text


def test_an_invitation_to_the_team_that_is_not_accepted_makes_no_admin():
    def member(user_id, state):
        return SimpleNamespace(id=user_id, role=discord.TeamMemberRole.developer, membership_state=state)

    members = [member(1, discord.TeamMembershipState.accepted), member(2, discord.TeamMembershipState.invited)]
    assert owners_of(SimpleNamespace(team=SimpleNamespace(owner_id=1, members=members))) == {1}
