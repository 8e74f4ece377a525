"""How many have played, by day and zone."""

from collections.abc import Sequence
from itertools import groupby

from bot.catalog.schema.festivals import date_of
from bot.store.turnout import Turnout
from bot.ui.admin.spreadsheets import csv_of
from bot.ui.markup import dotted, escape, heading, small
from bot.ui.paging import Page
from bot.ui.screen import Attachment, Colour, Screen
from bot.ui.translator import Translator

_PAGE_SIZE = 20
_COLUMNS = ("day", "zone_id", "zone", "players", "runs", "wins")


def _zone_line(tr: Translator, row: Turnout) -> str:
    zone = tr.titled(f"zones.{row.zone}") if row.zone in tr.pack.zones else escape(row.zone)
    if festival := tr.pack.festival_in.get(row.zone):
        zone = dotted(zone, tr.name(f"festivals.{festival}"))
    return tr("admin.turnout_line", zone=zone, players=row.players, runs=row.runs, wins=row.wins)


def turnout_screen(tr: Translator, rows: Sequence[Turnout], number: int = 0) -> Screen:
    """`/admin turnout`."""
    page = Page(rows, number, _PAGE_SIZE)
    lines = []
    for day, zones in groupby(page.items, key=lambda row: row.day):
        lines += [f"**{date_of(day)}**", *(_zone_line(tr, row) for row in zones)]
    head = [heading(tr("admin.turnout")), small(tr("admin.turnout_note"))]
    buttons = [*page.buttons("turnout"), tr.button("csv", "turnout_csv", disabled=not rows)]
    return Screen([head, lines or [tr("admin.no_turnout")]], [buttons], Colour.QUIET)


def turnout_file(tr: Translator, rows: Sequence[Turnout]) -> Attachment:
    """The same, whole, as CSV."""
    table: list[list[object]] = [[tr(f"csv.{name}") for name in _COLUMNS]]
    for row in rows:
        name = tr.name(f"zones.{row.zone}") if row.zone in tr.pack.zones else ""
        table.append([date_of(row.day), row.zone, name, row.players, row.runs, row.wins])
    return Attachment(tr("admin.turnout_note"), "turnout.csv", csv_of(table))
