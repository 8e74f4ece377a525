"""The map, as a grid of icons with a line for each lane."""

from collections.abc import Sequence

from bot.catalog.schema.enemies import RANKS
from bot.catalog.schema.pack import Pack
from bot.engine.expedition import road_map
from bot.engine.expedition.state import Path, Run
from bot.ui.markup import dotted, small
from bot.ui.translator import Translator

PATH_ICONS = {"fight": "⚔️", "elite": "💀", "event": "❓", "rest": "🏕️", "merchant": "💰", "boss": "👑"}
_WALKED = "👣"
_CLOSED = "▪️"
_ARROWS = {-1: "↗️", 0: "➡️", 1: "↘️"}


def _cell(run: Run, step: int, lane: int) -> str:
    steps_ahead = step - (len(run.lanes) - 1)
    if steps_ahead <= 0:
        return _WALKED if run.lanes[step] == lane else _CLOSED
    if lane in road_map.lanes_near(run, run.lanes[-1], steps_ahead):
        return PATH_ICONS[run.map[step - 1][lane]]
    return _CLOSED


def arrow_to(run: Run, path: Path) -> str:
    """Which way a path leads on the map."""
    return _ARROWS.get(path.lane - run.lanes[-1], "") if run.step <= len(run.map) else ""


def chief_of(pack: Pack, kinds: Sequence[str]) -> str:
    """The first of the highest rank among these enemies."""
    return max(kinds, key=lambda kind: RANKS.index(pack.enemies[kind].rank))


def boss_path(tr: Translator, encounter: str) -> str:
    """The chief of an encounter, as a path into the content."""
    return "enemies." + chief_of(tr.pack, tr.pack.encounters[encounter].enemies)


def boss_line(tr: Translator, run: Run, with_tip: bool) -> str:
    """Who waits at the end of the map."""
    if not run.map:
        return ""
    boss = boss_path(tr, run.boss)
    return small(dotted(tr("map.boss", boss=tr.titled(boss)), tr.text(boss, "tip") if with_tip else ""))


def map_lines(run: Run) -> list[str]:
    """The way walked, and all that can still be reached."""
    if not run.map:
        return []
    lines = []
    for lane in range(len(run.map[0])):
        start = _WALKED if lane == run.lanes[0] else _CLOSED
        cells = [_cell(run, step, lane) for step in range(1, len(run.map) + 1)]
        lines.append("".join([start, *cells, PATH_ICONS["boss"]]))
    return lines
