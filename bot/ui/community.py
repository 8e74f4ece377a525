"""Screens that are about more than one hero or moment: rankings, the raid, the daily, replays and the yard."""

from collections.abc import Sequence
from typing import get_args

from bot.catalog.pack import Pack
from bot.engine import battle
from bot.engine.events import Event
from bot.game.banking import XP_DIGITS
from bot.game.dailies import DailyBoard
from bot.game.history import Board, Ranking, Replay
from bot.game.raids import RaidBoard
from bot.game.yard import Practice
from bot.store.community import RANKS_COUNTED
from bot.ui import fighters
from bot.ui.lineup import Lineup
from bot.ui.log import log_lines, rounds_of
from bot.ui.screen import Button, Colour, Menu, Option, Screen, Style, bar, countdown, dotted, pager, press_id, small
from bot.ui.town import back
from bot.ui.words import Words


def _score(words: Words, board: str, score: int) -> str:
    if board == "level":
        return dotted(words("town.level", level=score // XP_DIGITS), words("top.xp", xp=score % XP_DIGITS))
    return f"{score:,}"


def _places(words: Words, board: str, rows: Sequence[tuple[int, str, int]], own: int = 0) -> list[str]:
    lines = []
    for place, (user_id, name, score) in enumerate(rows, 1):
        medal = "🥇🥈🥉"[place - 1] if place <= 3 else f"`{place}`"
        lines.append(
            dotted(
                f"{medal} **{words.hero_name(name)}**",
                _score(words, board, score),
                words("top.you") if user_id == own else "",
            )
        )
    return lines or [words("top.empty")]


def ranking(words: Words, state: Ranking) -> Screen:
    head = [
        f"### {dotted(words(f'choice.{state.board}'), words('button.here' if state.here else 'button.everywhere'))}"
    ]
    lines = _places(words, state.board, state.rows, state.user_id)
    if state.own and all(row[0] != state.user_id for row in state.rows):
        place = f"{RANKS_COUNTED}+" if state.own[0] > RANKS_COUNTED else state.own[0]
        lines.append(small(words("top.own", place=place, score=_score(words, state.board, state.own[1]))))
    boards = [
        Button(words(f"choice.{name}"), press_id("top", name, int(state.here)), disabled=name == state.board)
        for name in get_args(Board)
    ]
    scope = words.button(
        "everywhere" if state.here else "here", "top", state.board, int(not state.here), off=not state.in_server
    )
    return Screen([head, lines], [boards, [scope, back(words)]])


def raid(words: Words, state: RaidBoard) -> Screen:
    words, pool, rules = words.on(state.pack), state.raid, state.pack.rules.raid
    path = f"enemies.{state.pack.encounters[pool.encounter].enemies[0]}"
    head = [
        f"### {words.titled(path)}",
        words.text(path),
        f"{bar(pool.hp / pool.pool)} **{pool.hp:,}** / {pool.pool:,}",
    ]
    rule = words("raid.rules", rounds=rules.rounds, left=state.sorties_left, time=countdown(state.ends_at))
    head += [small(words.text(path, "tip")), rule] if pool.hp else [words("raid.slain", time=countdown(state.ends_at))]
    off = not (pool.hp and state.sorties_left)
    buttons = [
        words.button("sortie", "sortie", 0, style=Style.MAIN, off=off),
        words.button("sortie_party", "sortie", 1, off=off),
    ]
    return Screen([head, _places(words, "raid", state.leaders)], [[*buttons, back(words)]], Colour.BATTLE)


def daily(words: Words, state: DailyBoard) -> Screen:
    words, level = words.on(state.pack), state.pack.zones[state.zone].recommend.normal.level
    head = [
        f"### {dotted(words('title.daily'), words.titled(f'zones.{state.zone}'))}",
        words("daily.rules", level=level),
    ]
    head.append(
        dotted(
            words("spoil.streak", amount=state.streak) if state.streak else "",
            words("daily.next", time=countdown(state.ends_at)),
        )
    )
    head.append(words("daily.tried") if state.tried else "")
    play = words.button("practice" if state.tried else "daily_try", "daily", style=Style.MAIN)
    return Screen([head, _places(words, "daily", state.leaders)], [[play, back(words)]], Colour.TRAIL)


def yard(words: Words, state: Practice) -> Screen:
    rules = state.pack.rules.drum
    line = (
        words("yard.hit" if state.count < rules.beats else "yard.doubled", hit=state.hit)
        if state.count
        else words("yard.begin")
    )
    lines = [
        f"### {words('yard.count', count=state.count, best=state.best)}",
        dotted(line, words("yard.drum") if state.count and not state.count % rules.beats else ""),
        small(
            words("yard.dropped", count=state.dropped)
            if state.dropped
            else words("yard.rule", seconds=f"{rules.practice_seconds:g}")
        ),
    ]
    return Screen(
        [lines], [[words.button("beat", "beat", style=Style.DANGER, icon="🥁")], [back(words)]], Colour.BATTLE
    )


def _replay_title(words: Words, pack: Pack, past: Replay) -> str:
    its, setup = words.on(pack), past.recording.setup
    foes = its.listed([its.name(f"enemies.{kind}") for kind in dict.fromkeys(setup.opposition.enemies)]) or its(
        "title.duel"
    )
    return dotted(foes, its.rounds(past.recording.result.rounds))


def replay(words: Words, state: tuple[Replay, list[Replay]], page: int = 0) -> Screen:
    past, recent = state
    its, recording, rounds = words.on(past.pack), past.recording, past.recording.result.rounds
    page = min(page, rounds - 1)
    arena = battle.start(past.pack, recording.setup)
    events: list[Event] = list(arena.events)
    for move in recording.inputs:
        if arena.field.round > page + 1:
            break
        events += battle.play(arena, move)
    lineup = Lineup(its, arena.field, past.names)
    head = [f"### {_replay_title(words, past.pack, past)}", f"**{its('board.round', round=page + 1)}**"]
    after = [
        f"**{lineup.names[one.index]}** {fighters.health(one)}"
        for one in arena.fighters
        if one.hp or lineup.is_hero(one.index)
    ]
    options = [Option(_replay_title(words, one.pack, one), str(one.id), chosen=one.id == past.id) for one in recent]
    blocks = [
        head + log_lines(lineup, rounds_of(events)[page], 30),
        [*after, small(words("replay.number", number=str(past.id)))],
    ]
    return Screen(
        blocks,
        [[*pager(page, rounds, "replay", past.id), back(words)], Menu(words("replay.choose"), "replay", options)],
        Colour.QUIET,
    )
