"""The practice yard."""

from bot.game.town.yard import Practice
from bot.ui.common import frame
from bot.ui.markup import dotted, heading, small
from bot.ui.screen import Colour, Row, Screen, Style
from bot.ui.translator import Translator


def _result(tr: Translator, practice: Practice) -> str:
    beats = practice.pack.rules.drum.beats
    if not practice.count:
        return tr("yard.begin")
    hit = tr("yard.hit" if practice.count < beats else "yard.doubled", hit=practice.hit)
    return hit if practice.count % beats else dotted(hit, tr("yard.drum"))


def yard_screen(tr: Translator, practice: Practice) -> Screen:
    """The count after the last hit."""
    note = tr("yard.rule", seconds=practice.pack.rules.drum.practice_seconds)
    if practice.dropped:
        note = tr("yard.dropped", count=practice.dropped)
    lines = [heading(tr("yard.count", count=practice.count, best=practice.best)), _result(tr, practice), small(note)]
    rows: list[Row] = [[tr.button("beat", "beat", style=Style.DANGER, icon="🥁")], [frame.back_button(tr)]]
    return Screen([lines], rows, Colour.BATTLE)
