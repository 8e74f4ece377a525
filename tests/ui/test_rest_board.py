import pytest

from bot.engine.expedition.state import Member, Run
from bot.ui.boards.by_stage import draw_board
from bot.ui.translator import Translator
from tests.engine.rig import hero
from tests.ui.boards import activity_of, text_of


@pytest.mark.parametrize(("health", "words"), [(1, "already full"), (0.5, "% of your HP")])
def test_a_rest_says_whether_there_is_anything_to_heal(catalog, pack, health, words):
    entrant = hero()
    entrant.health = health
    run = Run(1, "thornwood", "easy", [Member(entrant)], 8, stage="rest")
    assert words in text_of(draw_board(Translator(catalog, "en"), activity_of(pack, run)))
