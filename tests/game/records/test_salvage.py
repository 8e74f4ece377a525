import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.heroes.hero import Hero
from bot.game.records.profile import HERO_CODEC, PROFILE_CODEC, SETTINGS_CODEC, Profile, ServerSettings

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda more: (
        st.lists(more, max_size=3) | st.dictionaries(st.sampled_from(["uid", "item", "forge", "x"]), more, max_size=3)
    ),
    max_leaves=6,
)


@pytest.mark.parametrize(
    ("model", "codec"), [(Hero, HERO_CODEC), (Profile, PROFILE_CODEC), (ServerSettings, SETTINGS_CODEC)]
)
@settings(max_examples=150)
@given(data=st.data())
def test_any_save_gives_a_record_that_can_be_saved_again(model, codec, data):
    fields = st.dictionaries(st.sampled_from([*model.model_fields, "unknown"]), VALUES, max_size=5)
    saved = data.draw(st.binary(max_size=40) | fields.map(lambda found: json.dumps(found).encode()))
    record, _ = codec.salvage(saved)
    assert codec.salvage(codec.write(record))[1] == []


def test_missing_fields_get_defaults_and_unknown_ones_are_kept():
    hero, lost = HERO_CODEC.salvage(b'{"name": "A", "mood": {"x": 1}, "gear": [{"uid": 1, "item": "a", "glow": true}]}')
    saved = json.loads(HERO_CODEC.write(hero))
    assert lost == []
    assert saved["level"] == 1
    assert saved["mood"] == {"x": 1}
    assert saved["gear"][0]["glow"] is True


def test_a_damaged_record_of_an_earlier_format_is_still_upgraded():
    profile, lost = PROFILE_CODEC.salvage(b'{"format": 2, "skill": 31, "till": "x", "battles": 4}')
    assert lost == ["token"]
    assert (profile.rating_mean, profile.battles) == (31, 4)
