"""Records name their format, and keep what this release does not know."""

import json

import pytest

from bot import FORMAT
from bot.engine.model import events
from bot.game.records.activity import ACTIVITY_CODEC
from bot.game.records.packs import read_pack
from bot.game.records.upgrades import Unreadable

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
    "$.run.battle.hands[0].dice",
]


async def test_unknown_fields_are_kept_at_every_depth(server, ash, birch):
    await server.party(ash, birch, command="fight", enemy="mountain_bandit")
    for number, place in enumerate(PLACES):
        server.sql("UPDATE activities SET data = json_set(data, ?, json_array(?))", f"{place}.later", number)
    await ash.press("guard")
    for number, place in enumerate(PLACES):
        assert server.sql("SELECT json_extract(data, ?) FROM activities", f"{place}.later[0]") == [(number,)], place
    assert (await server.play(ash)).state.run.outcome == "won"


async def test_an_unknown_field_follows_its_player_when_the_seats_move(server, ash, birch):
    await ash.slash("explore", party=True)
    await birch.press("join", on=ash.board)
    server.sql("UPDATE activities SET data = json_set(data, '$.players[1].later', 'Birch')")
    await ash.slash("leave")
    assert server.sql("SELECT json_extract(data, '$.players[0].later') FROM activities") == [("Birch",)]


async def test_an_activity_its_content_and_its_replay_name_their_format(server, ash):
    await ash.slash("fight")
    await server.play(ash)
    for table in ("activities", "packs", "replays"):
        assert server.sql(f"SELECT json_extract(data, '$.format') FROM {table}") == [(FORMAT,)], table
    assert json.loads((await ash.slash("admin replay")).file)["format"] == FORMAT


def test_a_stored_pack_with_unknown_fields_reads_and_a_newer_one_does_not(pack):
    saved = json.loads(pack.to_json())
    saved["enemies"]["flame_lord"]["moves"]["hellfire"]["later"] = 1
    assert read_pack(json.dumps(saved).encode()).to_json() == pack.to_json()
    with pytest.raises(Unreadable, match="newer release"):
        read_pack(json.dumps(saved | {"format": FORMAT + 1}).encode())


def test_the_log_of_format_1_becomes_typed_events():
    run = {"seed": 1, "zone": "z", "difficulty": "easy", "members": [], "steps": 1}
    run["log"] = [
        {"kind": "acted", "who": 0, "ref": "attack", "by": 1},
        {"by": 0, "who": 1, "raw": 7, "amount": 14, "doubled": True},
        {"kind": "counter_broken", "who": 1, "ref": "rush", "amount": 1, "by": 0},
    ]
    state, unknown = ACTIVITY_CODEC.read(json.dumps({"mode": "fight", "language": "en", "run": run}).encode())
    assert state.log == [
        events.Acted(0, "attack", 1),
        events.Hit(1, 0, raw=7, amount=14, hits=1, doubled=True),
        events.CounterEnded(1, "rush", hero=0, broken=True),
    ]
    assert ACTIVITY_CODEC.read(ACTIVITY_CODEC.write(state, unknown))[0].log == state.log
