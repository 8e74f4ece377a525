"""Any id at all is routed or refused."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.delivery.buttons import Router
from bot.game.messages import Refusal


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
        assert refusal.message.key in ("refusal.unknown_button", "refusal.outdated_button")
    else:
        assert callable(handler)
        assert all(isinstance(one, str) or 0 <= one < 2**63 for one in arguments)
