"""The codex: a shelf for each kind of entry, and a page for each entry."""

from typing import Literal, get_args

from bot.ui.codex.enemy_page import enemy_blocks
from bot.ui.codex.entry_facts import FACTS
from bot.ui.markup import heading, small, spaced
from bot.ui.paging import Page
from bot.ui.screen import MAX_OPTIONS, Menu, Option, Row, Screen, press_id
from bot.ui.translator import Translator

Shelf = Literal[
    "enemies",
    "skills",
    "combos",
    "upgrades",
    "builds",
    "totems",
    "curses",
    "omens",
    "statuses",
    "items",
    "classes",
    "counters",
    "zones",
]
SHELVES: tuple[Shelf, ...] = get_args(Shelf)


def _label(tr: Translator, path: str) -> str:
    return spaced(getattr(tr.part(path), "icon", ""), tr.name(path))


def shelf_screen(tr: Translator, kind: str = "enemies", number: int = 0) -> Screen:
    """A page of one shelf."""
    page = Page(list(tr.pack.entries(kind)), number, MAX_OPTIONS)
    shelves = [Option(tr(f"shelf.{shelf}"), shelf, chosen=shelf == kind) for shelf in SHELVES]
    entries = [Option(_label(tr, f"{kind}.{key}"), key, tr.text(f"{kind}.{key}")) for key in page.items]
    lines = [heading(tr("button.codex")), tr("codex.intro"), small(tr.names(kind, page.items))]
    rows: list[Row] = [
        Menu(tr("codex.shelf"), "codex", shelves),
        Menu(tr("codex.choose"), press_id("entry", kind), entries),
        [*page.buttons("codex", kind), tr.button("back", "help", "start")],
    ]
    return Screen([lines], rows)


def entry_screen(tr: Translator, kind: str, key: str) -> Screen:
    """One entry. When a reload has removed it, its shelf."""
    if key not in tr.pack.entries(kind):
        return shelf_screen(tr, kind)
    blocks = enemy_blocks(tr, key) if kind == "enemies" else [list(FACTS[kind](tr, key))]
    blocks[0][:0] = [heading(_label(tr, f"{kind}.{key}")), tr.text(f"{kind}.{key}")]
    page = list(tr.pack.entries(kind)).index(key) // MAX_OPTIONS
    return Screen(blocks, [[tr.button("back", "codex", kind, page)]])
