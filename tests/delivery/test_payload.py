"""No screen that Discord would refuse can be built, and one that is refused all the same is answered."""

import pytest

from bot.delivery.payload import BadScreen, payload_of, walk
from bot.ui.screen import Button, Menu, Option, Screen
from tests.limits import broken_limits


def test_two_controls_with_one_id_are_told_apart():
    screen = Screen([["text"]], [Menu("Look", "band", [Option("Owls", "1")]), [Button("Back", "band")]])
    assert not list(broken_limits(payload_of(screen)))


@pytest.mark.parametrize(
    "rows",
    [
        [Menu("Look", "band", [Option("Owls", str(number)) for number in range(26)])],
        [Menu("Look", "band", [Option("Owls", "1")] * 2)],
        [[Button("Go", "x" * 101)]],
        [[Button("Go", f"go:{number}") for number in range(40)]],
    ],
)
def test_what_cannot_be_made_to_fit_is_an_error_and_is_never_cut_silently(rows):
    with pytest.raises(BadScreen):
        payload_of(Screen([["text"]], rows))


def test_chinese_text_is_bounded_in_bytes_too():
    parts = walk(payload_of(Screen([["鼓" * 1900], ["鼓" * 1900]])))
    assert 7_000 < sum(len(part.get("content", "").encode()) for part in parts) <= 8_000


async def test_a_screen_that_discord_refuses_is_an_error_and_the_player_is_answered(server, ash, errors):
    server.world.env.inject_error("POST", "/interactions/*", status=400, code=50035, times=1)
    assert (await ash.slash("profile")).refused(errors.pop().args[0])
