"""The codex: a shelf for each kind of entry, and a page for each entry."""

from typing import Literal, get_args

from bot.catalog.schema.pack import Pack
from bot.game.names import CORE_RULES
from bot.ui.codex.enemy_page import enemy_blocks
from bot.ui.codex.entry_facts import FACTS
from bot.ui.codex.help_screen import rule_figures
from bot.ui.markup import heading, small, spaced
from bot.ui.paging import Page
from bot.ui.screen import MAX_OPTIONS, Menu, Option, Row, Screen, press_id
from bot.ui.translator import Translator

Shelf = Literal[
    "enemies",
    "rules",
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


def pages_of(pack: Pack, kind: str) -> list[str]:
    """The keys of one shelf."""
    return list(CORE_RULES if kind == "rules" else pack.entries(kind))


def _name(tr: Translator, kind: str, key: str) -> str:
    return tr(f"rule.{key}") if kind == "rules" else tr.name(f"{kind}.{key}")


def _label(tr: Translator, kind: str, key: str) -> str:
    icon = "" if kind == "rules" else getattr(tr.part(f"{kind}.{key}"), "icon", "")
    return spaced(icon, _name(tr, kind, key))


def _text(tr: Translator, kind: str, key: str) -> str:
    return tr(f"rule.{key}_text", **rule_figures(tr)) if kind == "rules" else tr.text(f"{kind}.{key}")


def _facts(tr: Translator, kind: str, key: str) -> list[list[str]]:
    if kind == "enemies":
        return enemy_blocks(tr, key)
    return [list(FACTS[kind](tr, key)) if kind in FACTS else []]


def shelf_screen(tr: Translator, kind: str = "enemies", number: int = 0) -> Screen:
    """A page of one shelf."""
    page = Page(pages_of(tr.pack, kind), number, MAX_OPTIONS)
    shelves = [Option(tr(f"shelf.{shelf}"), shelf, chosen=shelf == kind) for shelf in SHELVES]
    entries = [Option(_label(tr, kind, key), key, _text(tr, kind, key)) for key in page.items]
    lines = [
        heading(tr("button.codex")),
        tr("codex.intro"),
        small(tr.listed(_name(tr, kind, key) for key in page.items)),
    ]
    rows: list[Row] = [
        Menu(tr("codex.shelf"), "codex", shelves),
        Menu(tr("codex.choose"), press_id("entry", kind), entries),
        [*page.buttons("codex", kind), tr.button("back", "help", "start")],
    ]
    return Screen([lines], rows)


def entry_screen(tr: Translator, kind: str, key: str) -> Screen:
    """One entry. When a reload has removed it, its shelf."""
    if key not in pages_of(tr.pack, kind):
        return shelf_screen(tr, kind)
    blocks = _facts(tr, kind, key)
    blocks[0][:0] = [heading(_label(tr, kind, key)), _text(tr, kind, key)]
    page = pages_of(tr.pack, kind).index(key) // MAX_OPTIONS
    return Screen(blocks, [[tr.button("back", "codex", kind, page)]])
