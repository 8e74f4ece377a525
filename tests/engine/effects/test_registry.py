"""An effect with a part missing fails here."""

import pytest

from bot.catalog.schema.effects import BLOWS, GRAMMAR
from bot.engine.effects.blows import Damage
from bot.engine.effects.registry import MEANINGS


def test_every_effect_that_can_be_written_has_a_meaning():
    assert MEANINGS.keys() == GRAMMAR.keys()
    assert {name for name, meaning in MEANINGS.items() if isinstance(meaning, Damage)} == BLOWS


@pytest.mark.parametrize("name", GRAMMAR)
def test_every_effect_has_its_words_in_each_language(catalog, name):
    for lines in catalog.locales.values():
        assert f"effect.{MEANINGS[name].worded_as or name}" in lines
