"""The tutorial and the lessons."""

import re

import pytest

from bot.game import seeds
from tests.harness import controls_of, ids_of, text_of


async def test_it_takes_the_first_boards_place_and_is_not_offered_again(real_server):
    ash = await real_server.players[0].made("ranger")
    board = (await ash.slash("explore")).message
    await ash.press("tutorial")
    assert ash.board.id == board.id
    assert not real_server.posts("ended early")
    lessons = []
    while ash.activity:
        lessons += [line for line in text_of(board).splitlines() if line.startswith("💡")]
        await ash.press("guard" if "**Guard**" in lessons[-1] else "attack")
    assert "Hurry" not in " ".join(lessons)
    assert "crash" not in ash.account.profile.lessons
    await ash.press("again", on=board)
    assert "tutorial" not in ids_of(ash.board)


@pytest.mark.parametrize("seed", [1, 50, 99])
@pytest.mark.parametrize("kind", ["ranger", "warden", "mage", "drummer"])
async def test_one_who_does_as_told_learns_intents_guard_skills_and_the_drum(server, kind, seed, monkeypatch):
    monkeypatch.setattr(seeds, "new_seed", lambda: seed)
    player = await server.players[0].made(kind)
    await player.tap("tutorial")
    board = player.board
    seen = ""
    while player.activity:
        seen += (text := text_of(board))
        if named := re.search(r"Try \*\*(.+?)\*\*", text):
            await player.send(next(one["custom_id"] for one in controls_of(board) if one["label"] == named[1]))
        else:
            await player.press("guard" if "press **Guard**" in text else "attack")
    lessons = ("exactly what it will do", "⚠️ warns", "press **Guard**", "A skill costs", "🥁 counts", "Doubled!")
    assert [lesson for lesson in lessons if lesson not in seen] == []
    await player.press("again", on=board)
    assert player.activity.state.mode == "expedition"


async def test_a_lesson_counts_as_given_only_once_it_was_on_a_board(server, ash):
    await ash.slash("explore")
    while ash.activity:
        known = set(ash.account.profile.lessons)
        answer = await ash.act()
        assert ("💡" in answer.text) == (set(ash.account.profile.lessons) != known)
    assert {"target", "breaking"} <= set(ash.account.profile.lessons)
