import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.delivery.buttons import Router
from bot.engine.heroes.hero import Hero
from bot.game.messages import Refusal
from bot.game.records import Profile, Server, salvage

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda more: (
        st.lists(more, max_size=3) | st.dictionaries(st.sampled_from(["uid", "item", "forge", "x"]), more, max_size=3)
    ),
    max_leaves=6,
)


@pytest.mark.parametrize("model", [Hero, Profile, Server])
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
    assert (lost, saved["level"], saved["mood"], saved["gear"][0]["glow"]) == ([], 1, {"x": 1}, True)


@settings(max_examples=1000, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_any_button_id_gives_a_handler_with_typed_parts_or_a_refusal(server, data):
    router: Router = server.bot.router
    parts = st.text(st.characters(), max_size=4) | st.sampled_from(
        ["1", "0", "-1", "٣", "²", "9" * 30, "easy", "bag", ""]
    )
    custom_id = ":".join(
        [data.draw(st.sampled_from(list(router.routes)) | parts), *data.draw(st.lists(parts, max_size=5))]
    )
    try:
        handler, arguments = router.parse(custom_id)
    except Refusal as refusal:
        assert refusal.message.key == "refusal.unknown_button"
    else:
        assert callable(handler) and all(isinstance(one, str) or 0 <= one < 2**63 for one in arguments)
