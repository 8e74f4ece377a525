"""Games that were saved with a release go on, and end as they would have ended there."""

import json
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from pydantic import TypeAdapter
from typer.testing import CliRunner

from bot.catalog.loader import load_catalog
from bot.cli import app
from bot.engine.model.setup import Setup
from bot.game.social import history
from tests.harness import ids_of, open_server, text_of
from tests.samples.make_battles import battle_outcome, expedition_outcome, read_inputs
from tests.samples.make_games import ending_of, post_old_board

RELEASES = sorted(path for path in Path(__file__).parent.glob("format-*") if path.is_dir())
MANIFESTS = {folder: json.loads((folder / "games.json").read_bytes()) for folder in RELEASES}
SAVES = [
    pytest.param(folder, name, id=f"{folder.name}-{name}")
    for folder, manifest in MANIFESTS.items()
    for name in manifest["saves"]
]
each_release = pytest.mark.parametrize("folder", RELEASES, ids=lambda folder: folder.name)


@asynccontextmanager
async def upgraded(folder, tmp_path, catalog):
    (tmp_path / "data").mkdir()
    shutil.copy(folder / "games.db", tmp_path / "data" / "wardrum.db")
    async with open_server(tmp_path, catalog) as server:
        for name in MANIFESTS[folder]["players"]:
            server.add_player(name)
        yield server


@pytest.mark.parametrize(("folder", "name"), SAVES)
async def test_a_save_is_finished_with_its_old_buttons_and_ends_the_same(folder, name, tmp_path, catalog):
    save = MANIFESTS[folder]["saves"][name]
    async with upgraded(folder, tmp_path, catalog) as server:
        players = {player.name: player for player in server.players}
        board = post_old_board(server, save)
        assert save["presses"][0].split()[1] in ids_of(board)
        for press in save["presses"]:
            who, custom_id = press.split()
            answer = await players[who].send(custom_id, board)
            assert not answer.private, answer.text
        assert await ending_of(server, save) == save["ending"]
        assert "town:square" in ids_of(board), text_of(board)
        assert all(players[who].activity is None for who in save["players"])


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
async def test_every_stored_replay_verifies(folder, tmp_path, catalog):
    async with upgraded(folder, tmp_path, catalog) as server:
        numbers = [number for (number,) in server.sql("SELECT id FROM replays")]
        assert len(numbers) > 20
        for number in numbers:
            replay = server.read(lambda tx, number=number: history.read_replay(tx, number))
            assert replay.recording.play_again(replay.pack) == replay.recording.result
        assert "Goblin" in (await server.players[0].slash("replay")).text


@each_release
def test_a_replay_file_verifies(folder):
    result = CliRunner().invoke(app, ["replay", str(folder / "replay.json")])
    assert result.exit_code == 0
    assert "Same result: won" in result.output


@each_release
async def test_seeded_battles_and_expeditions_have_the_same_outcomes(folder, tmp_path, catalog):
    samples = json.loads((folder / "battles.json").read_bytes())
    async with upgraded(folder, tmp_path, catalog) as server:
        pack = server.read(lambda tx: tx.registry.pack(tx.db, samples["pack"]))
    for sample in samples["battles"]:
        setup = TypeAdapter(Setup).validate_python(sample["setup"])
        assert battle_outcome(pack, setup, read_inputs(sample["inputs"])) == sample["outcome"]
    for sample in samples["expeditions"]:
        assert expedition_outcome(pack, sample["start"], read_inputs(sample["inputs"])) == sample["outcome"]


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
