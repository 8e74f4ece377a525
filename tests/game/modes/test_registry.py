"""All that differs between modes is in that mode's file."""

import re
from pathlib import Path
from typing import get_args

import pytest

from bot.game.modes.registry import MODES
from bot.game.records.activity_state import ModeName

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("name", get_args(ModeName))
def test_each_mode_has_a_file_and_its_words(catalog, name):
    assert type(MODES[name]).__module__ == f"bot.game.modes.{name}"
    for lines in catalog.locales.values():
        assert {f"mode.{name}", f"title.{name}", f"button.{MODES[name].again_label}"} <= lines.keys()


def test_no_other_file_asks_which_mode_it_is():
    sources = [path for top in ("bot", "cogs") for path in (ROOT / top).rglob("*.py") if path.parent.name != "modes"]
    comparison = re.compile(r"\bmode(\.name)? (==|!=|in|not in) [(\"]")
    assert [path.name for path in sources if comparison.search(path.read_text(encoding="utf-8"))] == []
