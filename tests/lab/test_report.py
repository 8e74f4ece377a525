import json
from dataclasses import replace

from typer.testing import CliRunner

from bot.catalog.schema.values import adapter_of
from bot.cli import app
from bot.lab import drafts
from bot.lab.edits import edited
from bot.lab.margins import Band
from bot.lab.sampling import Measure, Sampler
from bot.lab.simulator import Scenario
from bot.lab.workers import Workers

ZONE_3 = ["balance", "--zone", "3", "--only", "wins", "--runs", "24", "--json"]


def wins(batch):
    return batch.wins, batch.runs


def misses_in(result):
    return {check["measure"] for check in json.loads(result.stdout)["checks"] if check["verdict"] == "out"}


def test_a_zone_of_the_built_in_game_misses_no_band():
    assert misses_in(CliRunner().invoke(app, ZONE_3)) == set()


def test_figures_outside_their_bands_by_chance_do_not_fail_the_report():
    result = CliRunner().invoke(app, ["balance", "--zone", "3", "--only", "classes", "--runs", "16", "--json"])
    assert not all(check["met"] for check in json.loads(result.stdout)["checks"])
    assert result.exit_code == 0


def test_a_much_stronger_boss_fails(pack, tmp_path, monkeypatch):
    (tmp_path / "mod").mkdir()
    entries = {}
    for key in pack.encounters_of(pack.zone_order[2], "boss"):
        boss = pack.encounters[key]
        entries[key] = adapter_of(type(boss)).dump_python(boss, mode="json") | {"attack": round(4 * boss.attack)}
    (tmp_path / "mod" / "encounters.yaml").write_text(json.dumps(entries))
    monkeypatch.setenv("WARDRUM_CONTENT", "mod")
    result = CliRunner().invoke(app, ZONE_3)
    assert result.exit_code == 1
    assert "Wins on normal" in misses_in(result)


def test_a_clear_cell_stops_early_and_a_close_one_runs_to_the_cap(pack):
    clear = Scenario("thornwood", enemy="goblin_warrior", runs=768)
    close = replace(clear, seed=1)
    measures = [Measure("", "", Band(0.5), [clear], wins), Measure("", "", Band(1), [close], wins)]
    sampler = Sampler(Workers(pack), lambda work: None)
    assert [check.verdict for check in sampler.check(measures, 2)] == ["in", "close"]
    assert [sampler.total([one]).runs for one in (clear, close)] == [192, 768]


def test_paired_seeds_leave_no_noise_between_policies_that_play_alike(pack):
    skilled = Scenario("thornwood", runs=48)
    # Starting decks have no counter to break.
    measure = Measure("", "", Band(0.05), [skilled], wins, less=[replace(skilled, policy="stubborn")])
    (check,) = Sampler(Workers(pack), lambda work: None).check([measure], 1)
    assert check.figure.value == 0


def test_an_upgrade_that_wins_alone_is_found(pack):
    rigged = edited(
        pack, {("upgrades", "sharp_arrows", "mods"): replace(pack.upgrades["sharp_arrows"].mods, taken=-9000)}
    )
    worths = drafts.measure_worths(
        Workers(rigged), [Scenario("thornwood", classes=("ranger",), runs=48)], lambda work: None
    )
    assert worths["upgrades.sharp_arrows"].value > 0.1
