import base64
import json
import logging
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.logs import Redacting


def wardrum(line):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False)


def test_check_gives_a_digest_and_counts_or_every_fault(tmp_path):
    report = json.loads(wardrum("check --json").stdout)
    assert report["digest"]
    assert report["counts"]["classes"] == 4
    assert report["counts"].keys() >= {"skills", "upgrades", "enemies", "zones", "events", "items"}
    (tmp_path / "items").mkdir()
    (tmp_path / "items" / "a.yaml").write_text("a:\n  name: A\n  prize: 1\n")
    result = wardrum("check .")
    assert result.exit_code == 1
    assert "a.yaml:3: a.prize: unknown field 'prize'; did you mean 'price'?" in result.output
    assert wardrum("check missing").exit_code == 1


@pytest.mark.parametrize(
    ("options", "damage"),
    [
        ("--level 1", 304.5),
        ("--level 1 --picks sharp_arrows", 487.2),
        ("--level 5 --attack 435", 426.3),
        ("--level 5 --attack 435 --bare --picks multishot", 487.2),
        ("--level 10 --bare --picks sharp_daggers,daggers,more_daggers,explosive_daggers", 2254),
    ],
)
def test_build_gives_the_worked_figures(options, damage):
    assert json.loads(wardrum(f"build ranger {options} --json").stdout)["damage"] == damage


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("build ranger --picks daggers", "needs level 10"),
        ("build ranger --picks heavy_explosives", "needs explosive_arrows"),
        ("build ranger --picks volley,volley", "cannot be taken twice"),
        ("build mage --picks volley", "not in the pool"),
        ("build rangr", "did you mean 'ranger'"),
        ("build ranger --level 31", "from 1 to 30"),
        ("sim --enemy goblin_warior", "did you mean 'goblin_warrior'"),
        ("sim --zone 1 --boss flame_lord", "expedition of ember_crags"),
        ("sim --zone 7", "from 1 to 6"),
        ("sim --policy skiled", "did you mean 'skilled'"),
        ("sim --runs 99999999999", "10000000"),
        ("sim --jobs 0", "--jobs"),
        ("run", "DISCORD_TOKEN is not set"),
        ("replay missing.json", "Cannot read"),
        ("dev --locale xx", "unknown locale"),
    ],
)
def test_bad_input_names_its_cause(line, words):
    result = wardrum(line)
    assert result.exit_code
    assert words in result.output


def test_sim_gives_a_table_or_json():
    summary = json.loads(wardrum("sim --zone 1 --runs 4 --party 2 --jobs 1 --json").stdout)
    assert summary.keys() >= {"win_rate", "hp_left", "decisions", "cpu_seconds"}
    assert summary["intents_kept"] == 1
    assert all(0 <= share <= 1 for share in [summary["lost_before_boss"], *summary["choices"].values()])
    assert "frostspire" in wardrum("sim --boss frost_witch --policy thumb --runs 2").output
    assert summary["rounds"].keys() == {"normal", "elite", "boss"}
    assert "95% interval" in wardrum("sim --enemy flame_lord --class mage --level 30 --gear none --runs 2").output


def test_balance_reports_draws_and_exits_1_on_a_miss(tmp_path, monkeypatch):
    (tmp_path / "mine" / "rules").mkdir(parents=True)
    monkeypatch.setenv("WARDRUM_CONTENT", "mine")
    (tmp_path / "mine" / "rules" / "a.yaml").write_text("balance: {hard_asks: [90%, 99%]}")
    result = wardrum("balance --zone 1 --runs 8 --jobs 1 --plot charts")
    assert result.exit_code == 1
    assert all(words in result.output for words in ("MISS", "Upgrade", "Expeditions to level"))
    assert len(list(Path("charts").glob("*.png"))) == 4


def test_schema_describes_each_kind():
    wardrum("schema out")
    enemies = json.loads(Path("out/enemies.schema.json").read_text())
    assert "moves" in enemies["$defs"]["Enemy"]["required"]
    assert "flees" in enemies["$defs"]["Enemy"]["properties"]["follower"]["description"]
    assert Path("out/rules.schema.json").exists()


def test_doctor_checks_everything_and_prints_the_smallest_invite(monkeypatch, tmp_path):
    assert "FAIL DISCORD_TOKEN is not set" in wardrum("doctor").output
    monkeypatch.setenv("DISCORD_TOKEN", token := base64.b64encode(b"123456789012345678").decode() + ".made.up")
    result = wardrum("doctor")
    assert result.exit_code == 0
    assert "client_id=123456789012345678" in result.output
    assert "permissions=35840\n" in result.output
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "wardrum.db").write_text("junk" * 99)
    assert "is damaged" in wardrum("doctor").output
    assert token not in result.output


def test_logs_hold_no_tokens():
    record = logging.makeLogRecord({"msg": "POST /interactions/1/aW50.x-y/callback /webhooks/2/aW50 Bot s3cret"})
    assert (
        Redacting("s3cret")
        .format(record)
        .endswith("POST /interactions/1/[token]/callback /webhooks/2/[token] Bot [token]")
    )
