"""The rankings."""

from collections.abc import Sequence
from typing import get_args

from bot.game.activities.banking import XP_DIGITS
from bot.game.social.rankings import Ranking, RankingName
from bot.store.scores import RANKS_COUNTED, Ranked
from bot.ui.common import frame
from bot.ui.markup import dotted, heading, small
from bot.ui.screen import Button, Screen, press_id
from bot.ui.translator import Translator

_MEDALS = dict(enumerate("🥇🥈🥉", 1))


def _score_text(tr: Translator, name: RankingName, score: int) -> str:
    if name != "level":
        return tr.number(score)
    level, xp = divmod(score, XP_DIGITS)
    return dotted(tr("town.level", level=level), tr("top.xp", xp=xp))


def place_lines(tr: Translator, name: RankingName, rows: Sequence[Ranked], reader_id: int = 0) -> list[str]:
    """The top of a ranking."""
    lines = []
    for place, row in enumerate(rows, 1):
        medal = _MEDALS.get(place, f"`{place}`")
        mark = tr("top.you") if row.user_id == reader_id else ""
        lines.append(dotted(f"{medal} **{tr.hero_name(row.name)}**", _score_text(tr, name, row.score), mark))
    return lines or [tr("top.empty")]


def ranking_screen(tr: Translator, ranking: Ranking) -> Screen:
    """`/top`. A reader who is not among the first is told their place."""
    scope = tr("button.here" if ranking.here else "button.everywhere")
    lines = place_lines(tr, ranking.name, ranking.rows, ranking.user_id)
    own = ranking.own
    if own and all(row.user_id != ranking.user_id for row in ranking.rows):
        place = f"{RANKS_COUNTED}+" if own.rank > RANKS_COUNTED else own.rank
        lines.append(small(tr("top.own", place=place, score=_score_text(tr, ranking.name, own.score))))
    rankings = [
        Button(tr(f"choice.{name}"), press_id("top", name, ranking.here), disabled=name == ranking.name)
        for name in get_args(RankingName)
    ]
    other_scope = "everywhere" if ranking.here else "here"
    switch = tr.button(other_scope, "top", ranking.name, not ranking.here, disabled=not ranking.in_server)
    return Screen([[heading(tr(f"choice.{ranking.name}"), scope)], lines], [rankings, [switch, frame.back_button(tr)]])
