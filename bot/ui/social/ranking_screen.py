"""The rankings."""

from collections.abc import Sequence
from typing import get_args

from bot.game.account import XP_DIGITS
from bot.game.calendar import end_of
from bot.game.rewards.omens import SCORE_DIGITS
from bot.game.social.rankings import PERIODIC, Ranking, RankingName
from bot.store.holdings import Holding
from bot.store.scores import RANKS_COUNTED, Ranked, shared_place
from bot.ui.common import festivals, frame
from bot.ui.common.goods import xp_text
from bot.ui.markup import countdown, dotted, heading, small
from bot.ui.screen import Button, Menu, Option, Row, Screen, press_id
from bot.ui.social.band_screens import band_lines
from bot.ui.translator import Translator

_MEDALS = dict(enumerate("🥇🥈🥉", 1))


def _score_text(tr: Translator, name: RankingName, score: int) -> str:
    if name == "omen":
        omen, total = divmod(score, SCORE_DIGITS)
        return tr("top.omen", omen=omen, total=total)
    if name != "level":
        return tr.number(score)
    level, xp = divmod(score, XP_DIGITS)
    return dotted(tr("town.level", level=level), xp_text(tr, level, xp))


def place_lines(tr: Translator, name: RankingName, rows: Sequence[Ranked], reader_id: int = 0) -> list[str]:
    """The top of a ranking."""
    lines = []
    for number, row in enumerate(rows, 1):
        place = shared_place(row, rows) if name == "festival" else number
        medal = _MEDALS.get(place, f"`{place}`")
        mark = tr("top.you") if row.user_id == reader_id else ""
        lines.append(
            dotted(
                f"{medal} **{tr.hero_name(row.name)}**",
                frame.title_name(tr, row.title),
                _score_text(tr, name, row.score),
                mark,
            )
        )
    return lines or [tr("top.empty")]


def _ladder_menus(tr: Translator, ranking: Ranking) -> list[Row]:
    """They narrow the omens' ranking to one zone, one class or both. Its own button widens it again."""
    zones = {key: tr.name(f"zones.{key}") for key in tr.pack.zone_order}
    kinds = {key: tr.name(f"classes.{key}") for key in tr.pack.class_order}
    by_zone = [Option(name, f"{key},{ranking.kind}", chosen=key == ranking.zone) for key, name in zones.items()]
    by_class = [Option(name, f"{ranking.zone},{key}", chosen=key == ranking.kind) for key, name in kinds.items()]
    return [
        Menu(tr("top.any_zone"), press_id("ladder", ranking.here, "zone"), by_zone),
        Menu(tr("top.any_class"), press_id("ladder", ranking.here, "class"), by_class),
    ]


def _festival_parts(tr: Translator, ranking: Ranking, holding: Holding) -> tuple[list[str], list[Row]]:
    """What goes under a festival's standings, and the menu of any others that have some."""
    ends = countdown(end_of(holding.last_day))
    state = tr("festival.final") if holding.stage == "settled" else tr("festival.ends", time=ends)
    options = [Option(tr.name(f"festivals.{key}"), key, chosen=key == holding.festival) for key in ranking.held]
    menu = Menu(tr("choice.festival"), press_id("standings", ranking.here), options)
    return [state, *festivals.prize_lines(tr, holding.festival)], [menu] if len(options) > 1 else []


def _other_scope(tr: Translator, ranking: Ranking) -> Button:
    label = "everywhere" if ranking.here else "here"
    is_fixed = not ranking.in_server or ranking.name == "bands"
    if ranking.holding:
        return tr.button(label, "standings", not ranking.here, ranking.holding.festival, disabled=is_fixed)
    return tr.button(label, "top", ranking.name, not ranking.here, ranking.is_past, disabled=is_fixed)


def ranking_screen(tr: Translator, ranking: Ranking) -> Screen:
    """`/top`. A reader who is not among the first is told their place."""
    scope = tr("button.here" if ranking.here else "button.everywhere")
    lines = place_lines(tr, ranking.name, ranking.rows, ranking.user_id)
    if ranking.name == "bands":
        lines = band_lines(tr, ranking.bands, ranking.week)
    own = ranking.own
    if own and all(row.user_id != ranking.user_id for row in ranking.rows):
        place = f"{RANKS_COUNTED}+" if own.rank > RANKS_COUNTED else own.rank
        lines.append(small(tr("top.own", place=place, score=_score_text(tr, ranking.name, own.score))))
    is_whole = not (ranking.zone or ranking.kind or ranking.is_past)
    rankings = [
        Button(tr(f"choice.{name}"), press_id("top", name, ranking.here), disabled=name == ranking.name and is_whole)
        for name in get_args(RankingName)
        if name != "festival" or ranking.held
    ]
    menus = _ladder_menus(tr, ranking) if ranking.name == "omen" else []
    ways = [_other_scope(tr, ranking), frame.back_button(tr)]
    if ranking.name in PERIODIC and not ranking.is_past:
        ways.insert(0, tr.button(f"past_{ranking.name}", "top", ranking.name, ranking.here, True))
    when = tr(f"button.past_{ranking.name}") if ranking.is_past else ""
    title = tr(f"choice.{ranking.name}")
    foot: list[str] = []
    if ranking.holding:
        title = tr.titled(f"festivals.{ranking.holding.festival}")
        foot, menus = _festival_parts(tr, ranking, ranking.holding)
        if ranking.holding.stage == "settled" and not ranking.rows:
            lines = [tr("festival.nobody")]
    elif ranking.name == "festival":
        lines = [tr("festival.none")]
    return Screen([[heading(title, when, scope)], lines, foot], [*menus, rankings[:4], rankings[4:], ways])
