from textwrap import indent
from types import SimpleNamespace

import pytest
import yaml

from bot.catalog.loader import BUILT_IN, load_catalog
from bot.lab import workers
from bot.lab.edits import edited, write_edits
from bot.lab.tuner import Tuner
from tests.festivals import guide_files, write_files


def test_the_tuner_mends_a_zone_and_leaves_comments_and_built_in_files_alone(tmp_path, pack):
    boss, _ = pack.encounters_of("thornwood", "boss")
    spec = pack.encounters[boss]
    path = tmp_path / "encounters" / "mine.yaml"
    fields = f"zone: thornwood, rank: boss, enemies: [{', '.join(spec.enemies)}], defence: {spec.defence}"
    text = f"# 我的\r\n{boss}: {{{fields}, hp: {spec.hp}, attack: %s}}  # hp: 1\r\n"
    path.parent.mkdir()
    path.write_bytes((text % f"{spec.attack * 0.6:.3f}").encode())
    catalog = load_catalog(tmp_path)
    built_in = (BUILT_IN / "zones" / "thornwood.yaml").read_bytes()
    tuner = Tuner(catalog.pack, ["thornwood"], runs=60, jobs=1, parties=1)
    list(tuner.run(["normal"], reshape=False))
    tuner.easy(1)
    assert write_edits(catalog, tuner.edits, tmp_path)[1] == {}
    tuned = load_catalog(tmp_path).pack
    assert tuned.encounters[boss].attack == pytest.approx(spec.attack, rel=0.2)
    assert path.read_bytes() == (text % f"{tuned.encounters[boss].attack:g}").encode()
    assert tuned.zones == tuner.pack.zones
    assert (BUILT_IN / "zones" / "thornwood.yaml").read_bytes() == built_in


def test_a_party_size_and_a_class_are_corrected_and_written_as_an_author_would(tmp_path, catalog, pack):
    pair = pack.rules.party.scale[1]
    skewed = {("rules", "party", "scale", 1, "damage"): pair.damage * 2, ("classes", "mage", "hp"): 500}
    tuner = Tuner(edited(pack, skewed), ["thornwood"], runs=48, jobs=1, parties=2, shared=True)
    tuner.normal(1)
    assert tuner.pack.rules.party.scale[1].damage < pair.damage * 1.8
    assert tuner.pack.classes["mage"].hp > 600
    assert write_edits(catalog, tuner.edits, tmp_path)[1] == {}
    assert load_catalog(tmp_path).pack.rules.party == tuner.pack.rules.party
    assert "# One row for each party size" in (tmp_path / "rules" / "tuned_party.yaml").read_text()


@pytest.mark.parametrize("is_flow", [True, False])
def test_a_figure_that_a_zone_leaves_out_is_added(tmp_path, is_flow):
    zones = yaml.safe_load((BUILT_IN / "zones" / "thornwood.yaml").read_text(encoding="utf-8"))
    del zones["thornwood"]["easy_attack"]
    entry = yaml.safe_dump(zones["thornwood"], default_flow_style=is_flow, allow_unicode=True)
    (tmp_path / "zones.yaml").write_text("thornwood:" + "\n" * (not is_flow) + indent(entry, "  "), encoding="utf-8")
    write_edits(load_catalog(tmp_path), {("zones", "thornwood", "easy_attack"): 0.77}, tmp_path)
    assert load_catalog(tmp_path).pack.zones["thornwood"].easy_attack == 0.77


def test_jobs_are_capped_at_what_windows_allows(pack, monkeypatch):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    with workers.Workers(pack, jobs=64) as pool:
        assert pool.jobs == 61


def test_a_zone_that_is_unfair_to_a_party_gets_factors_of_its_own(tmp_path, pack):
    zones = yaml.safe_load((BUILT_IN / "zones" / "thornwood.yaml").read_text(encoding="utf-8"))
    del zones["thornwood"]["party_hp"]
    zones["thornwood"]["party_attack"] = [1, 3, 1, 1]
    (tmp_path / "zones.yaml").write_text(yaml.safe_dump(zones, allow_unicode=True), encoding="utf-8")
    catalog = load_catalog(tmp_path)
    tuner = Tuner(catalog.pack, ["thornwood"], runs=48, jobs=1, parties=2)
    tuner.normal(1, reshape=True)
    assert write_edits(catalog, tuner.edits, tmp_path)[1] == {}
    tuned = load_catalog(tmp_path).pack
    assert tuned.zones == tuner.pack.zones
    assert tuned.zones["thornwood"].party_attack[1] < 2.2
    assert tuned.rules.party == pack.rules.party


def test_a_figure_that_the_guides_festival_leaves_out_is_added(tmp_path):
    write_files(tmp_path, guide_files())
    edits = {
        ("zones", "pumpkin_patch", "recommend", "hard", "forge"): 3,
        ("zones", "pumpkin_patch", "easy_attack"): 0.5,
    }
    assert write_edits(load_catalog(tmp_path), edits, tmp_path)[1] == {}
    zone = load_catalog(tmp_path).pack.zones["pumpkin_patch"]
    assert (zone.recommend.hard.forge, zone.recommend.easy.forge, zone.easy_attack) == (3, 0, 0.5)
