"""`make same-games`: compiles a copy of the engine, and holds it to the source. It takes some minutes."""

import shutil
import subprocess
import sys

import pytest

from tests.sockets.standin import ROOT

ROOMS = ("engine", "game", "ui", "lab", "cogs", "samples")


def copy_the_source(target):
    for name in ("bot", "cogs", "content", "docs", "tests"):
        shutil.copytree(ROOT / name, target / name, ignore=shutil.ignore_patterns("*.so", "compiled.txt"))
    for name in ("compile_engine.py", "pyproject.toml"):
        shutil.copy(ROOT / name, target)
    return target


def python(folder, *arguments):
    return subprocess.check_output([sys.executable, *arguments], cwd=folder, text=True)


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    folder = copy_the_source(tmp_path_factory.mktemp("compiled"))
    python(folder, "compile_engine.py")
    assert ".so'" in python(folder, "-c", "from bot.engine import dice; print(dice)")
    return folder


def test_the_same_seeds_give_the_same_games_and_saves(compiled, tmp_path):
    plain = python(copy_the_source(tmp_path), "-m", "tests.compiled.games").splitlines()
    assert len(plain) > 100
    assert python(compiled, "-m", "tests.compiled.games").splitlines() == plain


def test_all_that_uses_the_engine_passes_its_tests(compiled):
    rooms = [f"tests/{room}" for room in ROOMS]
    subprocess.run([sys.executable, "-m", "pytest", "-q", "-n", "auto", *rooms], cwd=compiled, check=True)


def test_a_stale_build_says_how_to_mend_it(compiled):
    with (compiled / "bot/engine/dice.py").open("a", encoding="utf-8") as source:
        source.write("# An edit.\n")
    refused = subprocess.run([sys.executable, "-m", "bot", "check"], cwd=compiled, capture_output=True, text=True)
    assert refused.returncode
    assert "make fast" in refused.stderr
