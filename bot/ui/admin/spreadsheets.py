"""Tables as CSV files."""

import csv
import io
from collections.abc import Iterable


def _as_text(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{cell}" if is_formula else cell


def csv_of(rows: Iterable[Iterable[object]]) -> bytes:
    """The byte-order mark tells spreadsheets that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")
