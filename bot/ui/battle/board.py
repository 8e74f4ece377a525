"""A battle's two boards: one reader's, alone or in a party, and a party's public one."""

import re
from collections.abc import Callable
from itertools import chain

from bot.engine.model.fighters import Fighter
from bot.game.modes.registry import mode_of
from bot.ui import phone
from bot.ui.battle import controls, hero_lines
from bot.ui.battle.enemy_lines import danger_lines, enemy_lines, foe_line
from bot.ui.battle.option_lines import OptionLines, caveat
from bot.ui.battle.round_view import Fit, RoundView
from bot.ui.battle.summary import Summary
from bot.ui.common import frame
from bot.ui.markup import dotted, in_full_size, small
from bot.ui.screen import Colour, Screen

Blocks = list[list[str]]

_ROOM = 17
"""The lines of a phone that leave room for the buttons."""
_SLACK = 1
_FAR_OVER = 6
_MOST_FIGURES = 21


def _title(view: RoundView) -> str:
    """A sortie hardly moves its boss's bar, and is paid by damage, so it has a running total."""
    tr = view.tr
    field = view.field
    if field.kind == "sortie":
        dealt = sum(hero.tally.dealt for hero in field.heroes)
        so_far = tr("board.dealt_so_far", amount=dealt) if dealt else ""
        detail = dotted(tr("board.round_of", round=field.round, last=field.last_round), so_far)
    else:
        detail = tr("board.round", round=field.round)
    return frame.title(tr, view.activity, detail, is_brief=True)


def _story(view: RoundView) -> list[str]:
    """What has just happened."""
    summary = Summary(view.names, view.activity.state.log, view.seat)
    shown = {status for fighter in view.context.fighters for status in view.statuses_of(fighter)}
    new = [status for status in view.activity.state.new_statuses if status in shown]
    news = [*frame.news_lines(view.tr, view.activity), *summary.banners()]
    if view.fit is Fit.BARE or (view.is_crammed and summary.banners()):
        return news
    return [*news, summary.line(new, view.is_tight, view.is_crammed)]


def _lesson(view: RoundView) -> str:
    if lesson := mode_of(view.activity).lesson(view.context):
        return view.tr.message(lesson)
    return small(view.tr(f"lesson.{view.activity.state.lesson}")) if view.activity.state.lesson else ""


def _notice(view: RoundView) -> str:
    """What is unusual about this battle."""
    tr = view.tr
    if view.field.tendencies.tuned:
        return small(tr("board.tuned"))
    if view.field.round >= view.context.combat.frenzy_round:
        return tr("board.frenzy", last=view.field.last_round)
    return small(tr("board.mercy")) if view.field.mercy and view.field.round == 1 else ""


def _foot(view: RoundView) -> list[str]:
    small_print = [caveat(view) if view.seat is not None else "", frame.clock(view.tr, view.activity)]
    if all(small_print) and not view.activity.state.camped:
        small_print = [small(dotted(*map(in_full_size, small_print)))]
    return [hero_lines.together_line(view), _lesson(view), _notice(view), *small_print]


def _side_name(view: RoundView, fighter: Fighter) -> str:
    return (
        small(view.tr(f"duel.side{fighter.side}")) if view.field.kind == "duel" and len(view.field.heroes) > 2 else ""
    )


def _figures_in(blocks: Blocks) -> int:
    return len(re.findall(r"\d[\d,.]*", " ".join(chain.from_iterable(blocks))))


def _fitted(view: RoundView, draw: Callable[[], Blocks], room: int) -> Blocks:
    """A board is drawn again, more tightly, if it would push its buttons off a phone or read like a ledger."""
    figures = _MOST_FIGURES + 2 * (len(view.heroes) - 1)
    blocks = draw()
    if phone.height_of(blocks) > room or _figures_in(blocks) > figures:
        view.fit = Fit.TIGHT
        blocks = draw()
    if phone.height_of(blocks) > room + _SLACK or _figures_in(blocks) > figures + _SLACK:
        view.fit = Fit.CRAMMED
        blocks = draw()
    if _figures_in(blocks) > figures + _FAR_OVER:
        view.fit = Fit.BARE
        blocks = draw()
    return blocks


def _foe_lines(view: RoundView) -> list[str]:
    if view.field.kind != "duel":
        return enemy_lines(view)
    rivals = view.context.foes(view.reader)
    return [_side_name(view, rivals[0]), *(foe_line(view, rival) for rival in rivals)]


def own_board(view: RoundView) -> Screen:
    """What is about to happen to the reader, what they can do, and what would come of each.

    On a crammed board, allies and the clock share a line.
    """
    reader = view.reader
    allies = [hero for hero in view.heroes if hero.side == reader.side and hero is not reader]
    own_side = [_side_name(view, reader), *hero_lines.reader_lines(view), *danger_lines(view)]
    options = OptionLines(view)
    title = _title(view)
    foot = _foot(view)
    clock = frame.clock(view.tr, view.activity)

    def draw() -> Blocks:
        party = [hero_lines.ally_line(view, ally) for ally in allies]
        last = foot
        if view.is_crammed and len(allies) > 1 and clock in foot:
            party = [small(dotted(*(hero_lines.ally_state(view, ally) for ally in allies), in_full_size(clock)))]
            last = [line for line in foot if line != clock]
        return [[title, *_story(view)], _foe_lines(view), [*own_side, *party], [*options.fitted(), *last]]

    return Screen(_fitted(view, draw, _ROOM + len(allies)), controls.own_rows(view), Colour.BATTLE)


def _side_lines(view: RoundView, side: int) -> list[str]:
    heroes = [hero for hero in view.heroes if hero.side == side]
    name = small(view.tr(f"duel.side{side}")) if view.field.kind == "duel" else ""
    return [name, *(line for hero in heroes for line in hero_lines.public_lines(view, hero))]


def public_board(view: RoundView) -> Screen:
    """Who threatens whom, who has chosen what, and what could be done together."""
    party = _side_lines(view, 0)

    def draw() -> Blocks:
        foot = _foot(view)
        head = [_title(view), *_story(view)]
        if view.field.kind == "duel":
            return [head, party, [*_side_lines(view, 1), *foot]]
        return [head, [*enemy_lines(view), *danger_lines(view)], [*party, *foot]]

    return Screen(_fitted(view, draw, _ROOM + len(view.heroes) - 1), controls.shared_rows(view), Colour.BATTLE)
