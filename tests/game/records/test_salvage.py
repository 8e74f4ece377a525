import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.heroes.hero import Hero
from bot.game.records.profile import Profile, ServerSettings
from bot.game.records.salvage import salvage

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda more: (
        st.lists(more, max_size=3) | st.dictionaries(st.sampled_from(["uid", "item", "forge", "x"]), more, max_size=3)
    ),
    max_leaves=6,
)


@pytest.mark.parametrize("model", [Hero, Profile, ServerSettings])
@settings(max_examples=150)
@given(data=st.data())
def test_any_save_gives_a_record_that_can_be_saved_again(model, data):
    fields = st.dictionaries(st.sampled_from([*model.model_fields, "unknown"]), VALUES, max_size=5)
    saved = data.draw(st.binary(max_size=40) | fields.map(lambda found: json.dumps(found).encode()))
    record, _ = salvage(model, saved)
    assert salvage(model, record.model_dump_json().encode())[1] == []


def test_missing_fields_get_defaults_and_unknown_ones_are_kept():
    hero, lost = salvage(Hero, b'{"name": "A", "mood": {"x": 1}, "gear": [{"uid": 1, "item": "a", "glow": true}]}')
    saved = json.loads(hero.model_dump_json())
    assert lost == []
    assert saved["level"] == 1
    assert saved["mood"] == {"x": 1}
    assert saved["gear"][0]["glow"] is True
