"""A finished battle, a round at a time."""

from bot.game.records.activity_state import NO_NAME
from bot.game.records.scenes import RoundStory, Vitals, rounds_of
from bot.game.social.history import Replay, ReplayView
from bot.ui.battle import shares
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.battle.log import log_lines
from bot.ui.common import frame
from bot.ui.markup import dotted, heading, small
from bot.ui.paging import pager
from bot.ui.screen import Colour, Menu, Option, Screen, notice
from bot.ui.translator import Translator

_LOG_LINES = 30


def _title(tr: Translator, replay: Replay | None, is_plain: bool = False) -> str:
    """Who fought whom, and who won. A plain one is for a menu, where there is no markup."""
    if replay is None:
        return tr("replay.unreadable")
    tr = tr.on(replay.pack)
    setup = replay.recording.setup
    result = replay.recording.result
    if setup.opposition.enemies:
        foes = tr.names("enemies", dict.fromkeys(setup.opposition.enemies))
        walked_away = {move.seat for move in replay.recording.inputs if move.verb == "leave"}
        was_left = result.outcome == "lost" and walked_away >= replay.names.keys()
        return dotted(foes, tr("replay.left" if was_left else f"replay.{result.outcome}"), tr.rounds(result.rounds))
    name = tr.plain_name if is_plain else tr.hero_name
    sides = []
    for side, outcome in enumerate(("won", "lost")):
        seats = [seat for seat, entrant in enumerate(setup.entrants) if entrant.side == side]
        heroes = tr.listed(name(replay.names.get(seat, NO_NAME)) for seat in seats)
        sides.append(f"🏆 {heroes}" if result.outcome == outcome else heroes)
    return dotted(tr("replay.versus", first=sides[0], second=sides[1]), tr.rounds(result.rounds))


def _condition(tr: Translator, fighter: Vitals) -> str:
    return tr("recap.has_left") if fighter.out == "left" else shares.health(tr, fighter)


def _round_blocks(tr: Translator, replay: Replay, story: RoundStory | None, number: int) -> list[list[str]]:
    head = [heading(_title(tr, replay)), f"**{tr('board.round', round=number)}**"]
    foot = small(tr("replay.number", number=str(replay.id)))
    if story is None:
        return [[*head, tr("replay.no_story")], [foot]]
    names = FighterNames(tr, story.after, replay.names)
    fighters = enumerate([*story.after.heroes, *story.after.enemies])
    state = [f"**{names[index]}** {_condition(tr, one)}" for index, one in fighters if one.hp or names.is_hero(index)]
    return [[*head, *log_lines(names, story.events, _LOG_LINES)], [*state, foot]]


def replay_screen(tr: Translator, view: ReplayView, page: int = 0) -> Screen:
    """`/replay`: one round, and a menu of recent battles."""
    chosen = view.chosen
    others = []
    if view.page:
        others.append(tr.button("newer", "replays", view.page - 1))
    if view.page + 1 < view.pages:
        others.append(tr.button("older", "replays", view.page + 1))
    if chosen is None:
        return notice(tr("refusal.unreadable_replay"), [*others, frame.back_button(tr)])
    rounds = chosen.recording.result.rounds
    page = min(page, rounds - 1)
    options = [
        Option(_title(tr, replay, is_plain=True), str(key), chosen=key == chosen.id)
        for key, replay in view.recent.items()
    ]
    buttons = [*pager(page, rounds, "replay", chosen.id), frame.back_button(tr)]
    blocks = _round_blocks(tr.on(chosen.pack), chosen, rounds_of(view.scenes).get(page + 1), page + 1)
    return Screen(blocks, [buttons, Menu(tr("replay.choose"), "replay", options), others], Colour.QUIET)
