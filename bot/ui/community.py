"""Screens that are about more than one hero or moment: rankings, the raid, the daily, replays and the yard."""

from collections.abc import Sequence
from typing import get_args

from bot.catalog.schema.pack import Pack
from bot.engine.combat import battle
from bot.engine.model.events import Event
from bot.game.banking import XP_DIGITS
from bot.game.dailies import DailyBoard
from bot.game.history import Board, Ranking, Replay
from bot.game.raids import RaidBoard
from bot.game.yard import Practice
from bot.store.community import RANKS_COUNTED
from bot.ui import fighters
from bot.ui.lineup import FighterNames
from bot.ui.log import log_lines, rounds_of
from bot.ui.screen import Button, Colour, Menu, Option, Screen, Style, bar, countdown, dotted, pager, press_id, small
from bot.ui.town import back
from bot.ui.translator import Translator


def _score(tr: Translator, board: str, score: int) -> str:
    if board == "level":
        return dotted(tr("town.level", level=score // XP_DIGITS), tr("top.xp", xp=score % XP_DIGITS))
    return f"{score:,}"


def _places(tr: Translator, board: str, rows: Sequence[tuple[int, str, int]], own: int = 0) -> list[str]:
    lines = []
    for place, (user_id, name, score) in enumerate(rows, 1):
        medal = "🥇🥈🥉"[place - 1] if place <= 3 else f"`{place}`"
        lines.append(
            dotted(
                f"{medal} **{tr.hero_name(name)}**",
                _score(tr, board, score),
                tr("top.you") if user_id == own else "",
            )
        )
    return lines or [tr("top.empty")]


def ranking(tr: Translator, state: Ranking) -> Screen:
    head = [f"### {dotted(tr(f'choice.{state.board}'), tr('button.here' if state.here else 'button.everywhere'))}"]
    lines = _places(tr, state.board, state.rows, state.user_id)
    if state.own and all(row[0] != state.user_id for row in state.rows):
        place = f"{RANKS_COUNTED}+" if state.own[0] > RANKS_COUNTED else state.own[0]
        lines.append(small(tr("top.own", place=place, score=_score(tr, state.board, state.own[1]))))
    boards = [
        Button(tr(f"choice.{name}"), press_id("top", name, int(state.here)), disabled=name == state.board)
        for name in get_args(Board)
    ]
    scope = tr.button(
        "everywhere" if state.here else "here", "top", state.board, int(not state.here), off=not state.in_server
    )
    return Screen([head, lines], [boards, [scope, back(tr)]])


def raid(tr: Translator, state: RaidBoard) -> Screen:
    tr, pool, rules = tr.on(state.pack), state.raid, state.pack.rules.raid
    path = f"enemies.{state.pack.encounters[pool.encounter].enemies[0]}"
    head = [
        f"### {tr.titled(path)}",
        tr.text(path),
        f"{bar(pool.hp / pool.pool)} **{pool.hp:,}** / {pool.pool:,}",
    ]
    rule = tr("raid.rules", rounds=rules.rounds, left=state.sorties_left, time=countdown(state.ends_at))
    head += [small(tr.text(path, "tip")), rule] if pool.hp else [tr("raid.slain", time=countdown(state.ends_at))]
    off = not (pool.hp and state.sorties_left)
    buttons = [
        tr.button("sortie", "sortie", 0, style=Style.MAIN, off=off),
        tr.button("sortie_party", "sortie", 1, off=off),
    ]
    return Screen([head, _places(tr, "raid", state.leaders)], [[*buttons, back(tr)]], Colour.BATTLE)


def daily(tr: Translator, state: DailyBoard) -> Screen:
    tr, level = tr.on(state.pack), state.pack.zones[state.zone].recommend.normal.level
    head = [
        f"### {dotted(tr('title.daily'), tr.titled(f'zones.{state.zone}'))}",
        tr("daily.rules", level=level),
    ]
    head.append(
        dotted(
            tr("spoil.streak", amount=state.streak) if state.streak else "",
            tr("daily.next", time=countdown(state.ends_at)),
        )
    )
    head.append(tr("daily.tried") if state.tried else "")
    play = tr.button("practice" if state.tried else "daily_try", "daily", style=Style.MAIN)
    return Screen([head, _places(tr, "daily", state.leaders)], [[play, back(tr)]], Colour.TRAIL)


def yard(tr: Translator, state: Practice) -> Screen:
    rules = state.pack.rules.drum
    line = (
        tr("yard.hit" if state.count < rules.beats else "yard.doubled", hit=state.hit)
        if state.count
        else tr("yard.begin")
    )
    lines = [
        f"### {tr('yard.count', count=state.count, best=state.best)}",
        dotted(line, tr("yard.drum") if state.count and not state.count % rules.beats else ""),
        small(
            tr("yard.dropped", count=state.dropped)
            if state.dropped
            else tr("yard.rule", seconds=f"{rules.practice_seconds:g}")
        ),
    ]
    return Screen([lines], [[tr.button("beat", "beat", style=Style.DANGER, icon="🥁")], [back(tr)]], Colour.BATTLE)


def _replay_title(tr: Translator, pack: Pack, past: Replay) -> str:
    its, setup = tr.on(pack), past.recording.setup
    foes = its.listed([its.name(f"enemies.{kind}") for kind in dict.fromkeys(setup.opposition.enemies)]) or its(
        "title.duel"
    )
    return dotted(foes, its.rounds(past.recording.result.rounds))


def replay(tr: Translator, state: tuple[Replay, list[Replay]], page: int = 0) -> Screen:
    past, recent = state
    its, recording, rounds = tr.on(past.pack), past.recording, past.recording.result.rounds
    page = min(page, rounds - 1)
    context = battle.start(past.pack, recording.setup)
    events: list[Event] = list(context.events)
    for move in recording.inputs:
        if context.field.round > page + 1:
            break
        events += battle.play(context, move)
    lineup = FighterNames(its, context.field, past.names)
    head = [f"### {_replay_title(tr, past.pack, past)}", f"**{its('board.round', round=page + 1)}**"]
    after = [
        f"**{lineup.names[one.index]}** {fighters.health(one)}"
        for one in context.fighters
        if one.hp or lineup.is_hero(one.index)
    ]
    options = [Option(_replay_title(tr, one.pack, one), str(one.id), chosen=one.id == past.id) for one in recent]
    blocks = [
        head + log_lines(lineup, rounds_of(events)[page], 30),
        [*after, small(tr("replay.number", number=str(past.id)))],
    ]
    return Screen(
        blocks,
        [[*pager(page, rounds, "replay", past.id), back(tr)], Menu(tr("replay.choose"), "replay", options)],
        Colour.QUIET,
    )
