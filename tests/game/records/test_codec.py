"""Records name their format, skip what this release does not know, and say what happened whatever the rules become."""

import json
from dataclasses import asdict

import pytest
from typer.testing import CliRunner

from bot import FORMAT
from bot.cli import app
from bot.engine.mechanics import damage
from bot.engine.model import events
from bot.game.records.activity_state import ACTIVITY_CODEC
from bot.game.records.packs import read_pack, write_pack
from bot.game.records.upgrades import Unreadable
from tests.engine.rig import hero, needs_the_source
from tests.harness import in_round

MEMBER = {"hero": asdict(hero())}
PLACES = [
    "$",
    "$.players[1]",
    "$.players[0].total",
    "$.log[0]",
    "$.run",
    "$.run.members[0].hero.stats",
    "$.run.setup.opposition",
    "$.run.battle.field.enemies[0].intent",
    "$.run.battle.field.heroes[1].tally",
    "$.run.battle.hands[0]",
]


async def test_unknown_fields_are_skipped_at_every_depth(server, ash, birch):
    await server.party(ash, birch, command="fight", enemy="mountain_bandit")
    for number, place in enumerate(PLACES):
        server.sql("UPDATE activities SET data = json_set(data, ?, json_array(?))", f"{place}.later", number)
    await ash.press("guard")
    assert (await server.play(ash)).state.run.outcome == "won"


async def test_an_activity_its_content_and_its_replay_name_their_format(server, ash):
    await ash.slash("fight")
    await server.play(ash)
    for table in ("activities", "packs", "replays"):
        assert server.sql(f"SELECT json_extract(data, '$.format') FROM {table}") == [(FORMAT,)], table
    assert json.loads((await ash.slash("admin replay")).file)["format"] == FORMAT


def test_a_stored_pack_with_unknown_fields_reads_and_a_newer_one_does_not(pack):
    saved = json.loads(write_pack(pack))
    saved["enemies"]["flame_lord"]["moves"]["hellfire"]["later"] = 1
    assert read_pack(json.dumps(saved).encode(), pack).to_json() == pack.to_json()
    with pytest.raises(Unreadable, match="newer release"):
        read_pack(json.dumps(saved | {"format": FORMAT + 1}).encode(), pack)


def test_the_log_of_format_1_becomes_typed_events():
    run = {"seed": 1, "zone": "z", "difficulty": "easy", "members": [MEMBER], "steps": 1}
    run["log"] = [
        {"kind": "acted", "who": 0, "ref": "attack", "by": 1},
        {"by": 0, "who": 1, "raw": 7, "amount": 14, "doubled": True},
        {"kind": "counter_broken", "who": 1, "ref": "rush", "amount": 1, "by": 0},
    ]
    state = ACTIVITY_CODEC.read(json.dumps({"mode": "fight", "language": "en", "run": run}).encode())
    assert state.log == [
        events.Acted(0, "attack", 1),
        events.Hit(1, 0, raw=7, amount=14, hits=1, doubled=True),
        events.CounterEnded(1, "rush", hero=0, broken=True),
    ]
    assert ACTIVITY_CODEC.read(ACTIVITY_CODEC.write(state)).log == state.log


async def pages_of_the_replay(player):
    await player.slash("replay")
    return [page.text async for page in player.pages()]


@needs_the_source
async def test_a_replay_stays_as_it_was_when_a_rule_of_battle_changes(server, ash, monkeypatch, tmp_path):
    await ash.slash("fight", enemy="mountain_bandit")
    await server.play(ash)
    pages = await pages_of_the_replay(ash)
    (tmp_path / "replay.json").write_bytes((await ash.slash("admin replay")).file)
    assert len(pages) > 1
    assert CliRunner().invoke(app, ["replay", "replay.json"]).exit_code == 0

    monkeypatch.setattr(damage, "mitigated", lambda *_: 1)
    assert await pages_of_the_replay(ash) == pages
    panel = (await ash.slash("admin ai")).text
    assert "comes out differently" in panel
    assert "as stored" in panel
    checked = CliRunner().invoke(app, ["replay", "replay.json"])
    assert checked.exit_code == 1
    assert f"stored, which is won in {len(pages)} rounds" in checked.output


@needs_the_source
async def test_the_whole_log_stays_as_it_was_too(server, ash, monkeypatch):
    await ash.slash("fight", enemy="mountain_bandit")
    await server.play(ash, in_round(3))
    details = (await ash.press("details")).message
    button = ash.find("log", on=details)
    log = (await ash.send(button, details)).text
    assert "round 2" in log
    monkeypatch.setattr(damage, "mitigated", lambda *_: 1)
    assert (await ash.send(button, details)).text == log


async def test_a_profile_of_format_2_keeps_its_rating_and_token_under_their_new_names(server, ash):
    server.sql("UPDATE profiles SET data = ?", json.dumps({"format": 2, "till": 7, "skill": 31.5, "doubt": 4}))
    (profile,) = (await ash.export())["profiles"]
    assert (profile["token"], profile["rating_mean"], profile["rating_deviation"]) == (7, 31.5, 4)
    assert not profile.keys() & {"till", "skill", "doubt"}
