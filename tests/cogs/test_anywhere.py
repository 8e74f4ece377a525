"""A player who has installed the bot on their own account."""

import discord
import pytest
from discord import app_commands

from bot.game.calendar import HOUR
from tests.abroad import CONTEXTS, brought_to
from tests.harness import ids_of, text_of

INVITE = "oauth2/authorize"
NEED_A_SERVER = {"duel", "raid", "warband", "lobbies", "trade"}
abroad = pytest.mark.parametrize("place", ["server", "group"])


@pytest.fixture(params=CONTEXTS)
def place(request):
    return request.param


@pytest.fixture
def there(server, ash, place):
    with brought_to(server, place) as ash.channel:
        yield ash.channel


def board(server, player, activity=None):
    activity = activity or player.activity
    return server.world.env.backend.get_message(player.channel.id, activity.message_id)


async def test_every_command_answers_and_those_for_company_give_the_invite(server, ash, birch, there):
    commands = [one for one in server.bot.tree.walk_commands() if isinstance(one, app_commands.Command)]
    offered = [one for one in commands if (one.root_parent or one).name not in ("admin", "settings")]
    assert {one.name for one in offered} > NEED_A_SERVER
    for command in offered:
        options = {option.display_name: "tonic" for option in command.parameters if option.required}
        answer = await ash.slash(
            command.qualified_name, **options, **({"player": birch} if command.name == "trade" else {})
        )
        assert answer.text
        assert (INVITE in answer.text) == (command.name in NEED_A_SERVER), command.name
        if ash.activity:
            await ash.leave()
        await server.wait(5)


@pytest.mark.parametrize("command", ["explore", "fight"])
async def test_a_party_is_refused_with_the_invite(ash, there, command):
    assert (await ash.slash(command, party=True)).refused(INVITE)
    assert ash.activity is None


@abroad
async def test_a_slow_expedition_and_a_reminder_are_not_to_be_had(server, ash, there):
    assert (await ash.slash("explore", pace="slow")).refused(INVITE)
    await ash.slash("errand")
    under_way = await ash.tap("errand_go")
    assert not [one for one in ids_of(under_way.message) if one.startswith("errand_ping")]
    assert (await ash.send(f"errand_ping:{ash.account.profile.errand.due_at}:1", under_way.message)).refused(INVITE)


async def test_an_expedition_with_a_mercenary_is_played_to_its_end_and_shared(server, ash, there):
    await ash.slash("hire")
    await ash.tap("hired", values=[next(iter(server.pack.mercenaries))])
    await ash.slash("explore")
    assert ash.activity.state.has_companions
    ended = await server.play(ash)
    assert "The boss is beaten" in text_of(board(server, ash, ended))
    assert not (await ash.press("share", on=board(server, ash, ended))).private
    assert server.sql("SELECT * FROM members") == []


@abroad
async def test_a_board_older_than_its_token_plays_on_after_a_restart(server, ash, there):
    await ash.slash("explore")
    await server.world.restart(downtime=HOUR)
    await ash.press("pick")
    assert "choose a path" in text_of(ash.board)


@abroad
async def test_a_stale_press_still_brings_the_board_up_to_date(server, ash, there):
    await ash.slash("explore")
    pick = ash.find("pick")
    await ash.send(pick)
    answer = await ash.send(pick)
    assert "choose a path" in text_of(answer.message)


@abroad
async def test_a_board_that_the_server_makes_private_plays_on(server, ash, there, monkeypatch):
    send = discord.InteractionResponse.send_message
    monkeypatch.setattr(
        discord.InteractionResponse, "send_message", lambda self, **how: send(self, **how | {"ephemeral": True})
    )
    assert (await ash.slash("fight")).private
    assert "Victory" in text_of(board(server, ash, await server.play(ash)))


@abroad
async def test_a_lone_run_travels_both_ways_and_a_party_stays_at_home(server, ash, birch, there):
    ash.channel = birch.channel
    await ash.slash("explore")
    at_home = ash.board
    ash.channel = there
    await ash.slash("load")
    assert "moved" in text_of(server.world.env.backend.get_message(at_home.channel_id, at_home.id))
    await ash.press("pick")
    ash.channel = birch.channel
    await ash.slash("load")
    assert ash.activity.channel_id == birch.channel.id
    await ash.leave()
    await server.party(ash, birch)
    ash.channel = there
    assert (await ash.slash("load")).refused(INVITE)
