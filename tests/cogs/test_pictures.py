"""Pictures on boards, through the real cogs and the real drawing."""

import io

import discord
import pytest
from PIL import Image

from bot.engine.model.events import PhaseBegan
from bot.pictures import drawing
from tests.harness import in_round, picture_of, text_of

pytestmark = pytest.mark.usefixtures("real_pictures")
LANE = "▪️"


def at_a_fork(run):
    return run.stage == "path"


def last_edit(server):
    """SimCord keeps files that an edit left out, so only the request tells."""
    bodies = [request.json for request in server.world.env.http_requests if request.json]
    return next(body.get("data", body) for body in reversed(bodies) if "components" in body.get("data", body))


async def test_a_battle_opens_with_a_banner_that_the_next_round_removes(server, ash):
    server.set_figures({("encounters", key, "hp"): 5000 for key in server.pack.encounters})
    await ash.slash("fight", enemy="Goblin Warrior")
    item = picture_of(ash.board)
    assert item["description"].startswith("Thornwood: Ranger against Goblin Warrior")
    assert Image.open(io.BytesIO(server.world.file_of(item["media"]))).size == (840, 280)
    await ash.press("attack")
    assert picture_of(ash.board) is None
    assert last_edit(server)["attachments"] == []


async def test_a_new_phase_has_a_banner(server, ash):
    await ash.change(level=8, cleared={"thornwood": ["easy"]})
    await ash.slash("fight", enemy="Flame Lord")
    await server.play(ash, lambda run: run.stage == "battle" and run.battle.field.enemies[0].phase)
    assert any(type(event) is PhaseBegan for event in ash.activity.state.log)
    assert "Flame Lord" in picture_of(ash.board)["description"]


async def test_the_map_stands_for_the_lanes_and_the_recap_and_share_have_the_card(server, ash):
    await ash.slash("explore")
    await server.play(ash, at_a_fork)
    assert LANE in picture_of(ash.board)["description"]
    assert LANE not in text_of(ash.board)
    recap = server.board_of(await server.play(ash))
    assert "card of a run in Thornwood" in picture_of(recap)["description"]
    assert picture_of((await ash.press("share", on=recap)).message)


@pytest.mark.parametrize("command", ["options", "settings"])
async def test_a_player_or_a_server_can_turn_them_off(server, ash, command):
    await ash.slash(command, pictures=False)
    await ash.slash("explore")
    await server.play(ash, at_a_fork)
    assert picture_of(ash.board) is None
    assert LANE in text_of(ash.board)
    assert (await ash.export())["profiles"][0]["pictures"] is (command == "settings")


async def test_a_party_has_them_while_anyone_wants_them_even_after_a_timeout(server, ash, birch):
    await ash.slash("options", pictures=False)
    await server.party(ash, birch)
    await server.wait(61)
    assert ash.run.stage == "path"
    assert picture_of(ash.board)
    assert picture_of((await birch.press("view")).message) is None


async def test_without_attach_files_the_board_is_text(server, ash, birch):
    for role in server.world.env.backend.get_guild(server.world.guild.id).roles.values():
        role.permissions &= ~discord.Permissions(administrator=True, attach_files=True).value
    await server.world.restart()
    await server.party(ash, birch)
    await server.wait(61)
    assert LANE in text_of(ash.board)
    await ash.press("path")
    assert LANE in text_of(ash.board)


async def test_an_upload_that_discord_refuses_costs_only_the_picture(server, ash):
    await ash.slash("explore")
    server.world.env.inject_error("POST", "/interactions/*", status=413, code=40005)
    await ash.press("pick")
    assert LANE in text_of(ash.board)


async def test_a_failure_to_draw_costs_only_the_picture(server, ash, monkeypatch, errors):
    monkeypatch.setattr(drawing, "draw", lambda subject: 1 / 0)
    await ash.slash("explore")
    await ash.press("pick")
    assert LANE in text_of(ash.board)
    assert errors.pop().exc_info[0] is ZeroDivisionError


async def test_a_duel_has_a_banner_of_both_sides(server, ash, birch):
    await server.duel(ash, birch)
    await server.play(ash, in_round(1))
    assert "Ranger against Warden" in picture_of(ash.board)["description"]
