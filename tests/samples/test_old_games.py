"""Games that were saved with a release go on with nothing lost, and its replays show what happened."""

import asyncio
import json
import shutil
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import pytest
from pydantic import TypeAdapter
from typer.testing import CliRunner

from bot import FORMAT
from bot.catalog.loader import load_catalog
from bot.cli import app
from bot.engine import expedition
from bot.engine.dice import Dice
from bot.engine.expedition import road_map
from bot.engine.model.setup import Setup
from bot.engine.policies.skilled import Skilled
from bot.game.play import running
from bot.game.records.old_dice import SequentialLuck
from bot.game.seating import storage
from bot.game.transaction import Actor
from tests.harness import ids_of, on_both_stores, open_server, text_of
from tests.samples.make_games import post_old_board
from tests.samples.recorded import battle_outcome, holdings, pages_of, read_inputs

RELEASES = sorted(path for path in Path(__file__).parent.glob("format-*") if path.is_dir())
MANIFESTS = {folder: json.loads((folder / "games.json").read_bytes()) for folder in RELEASES}
RECORDED = {folder: json.loads((folder / "events.json").read_bytes()) for folder in RELEASES}
each_release = pytest.mark.parametrize("folder", RELEASES, ids=lambda folder: folder.name)


@asynccontextmanager
async def upgraded(folder, tmp_path, catalog, database_url=""):
    (tmp_path / "data").mkdir()
    shutil.copy(folder / "games.db", tmp_path / "data" / "wardrum.db")
    if database_url:
        moved = await asyncio.to_thread(CliRunner().invoke, app, ["migrate-to", database_url])
        assert moved.exit_code == 0, moved.output
    async with open_server(tmp_path, catalog, database_url) as server:
        for name in MANIFESTS[folder]["players"]:
            server.add_player(name)
        yield server


def check_the_map(run):
    assert run.boss
    assert len(run.map) == run.steps - 1
    for path in run.paths if run.step < run.steps else ():
        assert path.lane in road_map.lanes_near(run, run.lanes[-1])
        assert run.map[run.step - 1][path.lane] == path.kind


def play_to_the_end(tx, activity_id):
    """Through the game and not its boards, which the presses before this have drawn."""
    activity = storage.load(tx, activity_id)
    while not activity.state.is_over:
        seat = expedition.waiting_for(activity.pinned_pack, activity.run)[0]
        for move in Skilled().decide(activity.pinned_pack, activity.run, seat, Dice(activity.run.decision)):
            running.play(tx, activity, move)
    return storage.save(tx, activity)


async def go_on_with(server, save, recorded, is_upgraded):
    players = {player.name: player for player in server.players}
    activity = (await server.bot.game.perform(Actor(), lambda tx: storage.load(tx, save["activity"]))).value
    assert holdings(server, activity) == recorded
    if is_upgraded:
        assert activity.pinned_pack.rules == server.pack.rules
    if activity.state.run and not activity.state.run.fixed:
        check_the_map(activity.state.run)
    board = post_old_board(server, save)
    for number, press in enumerate(save["presses"]):
        who, custom_id = press.split()
        was_begun = server.activity(activity.id).state.run is not None
        if not number or not was_begun:
            answer = await players[who].send(custom_id, board)
            assert not answer.private, answer.text
    assert server.activity(activity.id).revision > activity.revision
    await server.bot.game.perform(Actor(), partial(play_to_the_end, activity_id=activity.id))
    await players[who].send(custom_id, board)
    assert "town:square" in ids_of(board), text_of(board)
    assert all(players[who].activity is None for who in save["players"])


@each_release
@on_both_stores
async def test_every_save_opens_whole_answers_its_old_board_and_ends(folder, tmp_path, catalog, database_url):
    async with upgraded(folder, tmp_path, catalog, database_url) as server:
        for name, save in MANIFESTS[folder]["saves"].items():
            print(name)
            await go_on_with(server, save, RECORDED[folder]["saves"][name], folder.name != f"format-{FORMAT}")
        assert not server.sql("SELECT * FROM scenes")


@each_release
async def test_every_old_button_of_the_private_screens_is_still_known(folder, tmp_path, catalog):
    async with upgraded(folder, tmp_path, catalog) as server:
        player = server.players[0]
        for custom_id in MANIFESTS[folder]["town_buttons"]:
            screen = (await player.slash("help")).message
            answer = await player.send(custom_id, screen)
            assert "do not know that button" not in answer.text, custom_id
            if player.activity:
                await player.slash("leave")


@each_release
async def test_every_page_of_every_replay_shows_the_recorded_events(folder, tmp_path, catalog):
    async with upgraded(folder, tmp_path, catalog) as server:
        assert len(server.sql("SELECT id FROM replays")) == len(RECORDED[folder]["replays"])
        for number, pages in RECORDED[folder]["replays"].items():
            assert pages_of(server, int(number)) == pages
        assert "Goblin" in (await server.players[0].slash("replay")).text


@pytest.mark.parametrize("folder", RELEASES[2:], ids=lambda folder: folder.name)
async def test_a_festivals_prize_is_collected_though_its_folder_is_gone(folder, tmp_path, catalog):
    async with upgraded(folder, tmp_path, catalog) as server:
        winner = next(player for player in server.players if player.name == MANIFESTS[folder]["festival_winner"])
        await winner.slash("profile")
        await winner.tap("collect")
        assert "carved_charm" in [piece.item for piece in winner.hero.gear]


async def test_an_old_replay_that_no_longer_plays_true_shows_what_is_stored_and_says_why(tmp_path, catalog):
    async with upgraded(RELEASES[0], tmp_path, catalog) as server:
        server.sql("UPDATE replays SET data = json_set(data, '$.setup.seed', 1)")
        shown = (await server.players[0].slash("replay")).text
        assert "Goblin" in shown
        assert "cannot play it again as it was" in shown


@each_release
def test_a_replay_file_verifies(folder):
    result = CliRunner().invoke(app, ["replay", str(folder / "replay.json")])
    assert result.exit_code == 0
    assert "Same result: won" in result.output


@pytest.mark.parametrize("folder", RELEASES[:2], ids=lambda folder: folder.name)
async def test_old_battles_of_every_encounter_can_still_be_transcribed(folder, tmp_path, catalog):
    samples = json.loads((folder / "battles.json").read_bytes())
    async with upgraded(folder, tmp_path, catalog) as server:
        pack = server.read(lambda tx: tx.registry.pack(tx.db, samples["pack"]))
    for sample in samples["battles"]:
        setup = TypeAdapter(Setup).validate_python(sample["setup"])
        inputs = read_inputs(sample["inputs"])
        assert battle_outcome(pack, setup, inputs, SequentialLuck(setup.seed)) == sample["outcome"]


@each_release
async def test_an_operators_mod_and_translation_load_and_play(folder, tmp_path):
    modded = load_catalog(folder / "content")
    async with open_server(tmp_path, modded) as server:
        player = await server.players[0].made("slinger")
        await player.change(level=30, realm=2, cleared={zone: ["easy"] for zone in modded.pack.zones})
        await player.slash("options", language="de")
        board = (await player.slash("fight", enemy="brine_crab", difficulty="easy")).message
        assert "Salzkrabbe" in text_of(board)
        assert "Angriff" in text_of(board)
        await server.play(player)
        assert "Runde" in text_of(board)
