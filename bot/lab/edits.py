"""Changes figures in a pack, and writes them into the files that they came from."""

import re
from collections import defaultdict
from collections.abc import Container
from dataclasses import replace
from pathlib import Path
from typing import Any

from bot.catalog.faults import KeyPath
from bot.catalog.files.document import Document
from bot.catalog.files.reader import read_document
from bot.catalog.loader import BUILT_IN, Catalog
from bot.catalog.schema.pack import Pack

Figures = float | tuple[float, ...]
Edits = dict[KeyPath, Figures]
"""New figures, by kind, id and field."""


_FLOW_OPENING = re.compile(r"[^:\n]*:\s*(&\S+\s+)?\{")
_BLOCK_OPENING = re.compile(r"[^:\n]*: *(&\S+)? *(#.*)?\n(\s*#.*\n|\n)*(?P<indent> +)")


def _put(part: Any, trail: KeyPath, value: Figures) -> Any:
    if not trail:
        return value
    step = trail[0]
    if isinstance(part, dict):
        return part | {step: _put(part[step], trail[1:], value)}
    if isinstance(part, tuple):
        return tuple(_put(one, trail[1:], value) if place == step else one for place, one in enumerate(part))
    return replace(part, **{str(step): _put(getattr(part, str(step)), trail[1:], value)})


def edited(pack: Pack, edits: Edits) -> Pack:
    """A copy of a pack with other figures."""
    for trail, value in edits.items():
        pack = _put(pack, trail, value)
    return pack


def written(value: Figures) -> str:
    """A figure, or a list of them, as YAML."""
    return f"[{', '.join(map(written, value))}]" if isinstance(value, tuple) else f"{value:g}"


def _one_by_one(edits: Edits, spans: Container[KeyPath]) -> Edits:
    """A list that a file already has is changed figure by figure."""
    single: Edits = {}
    for trail, value in edits.items():
        if isinstance(value, tuple) and (*trail[1:], 0) in spans:
            single |= {(*trail, place): one for place, one in enumerate(value)}
        else:
            single[trail] = value
    return single


def _with_field(text: str, line: int, field: str) -> str:
    """Text with a field put first in the entry that begins on a line, in that entry's own style."""
    rows = text.split("\n")
    before = "\n".join([*rows[: line - 1], ""])
    entry = text[len(before) :]
    if opening := _FLOW_OPENING.match(entry):
        return f"{before}{opening[0]}{field}, {entry[opening.end() :]}"
    if opening := _BLOCK_OPENING.match(entry):
        return f"{before}{opening[0]}{field}\n{opening['indent']}{entry[opening.end() :]}"
    return text


def _opens_a_line(document: Document, path: KeyPath) -> bool:
    """Whether a mapping's key is the first thing on its line, so that a field can be put into it."""
    if not path or path not in document.lines:
        return False
    return document.text.split("\n")[document.lines[path] - 1].lstrip(" \"'").startswith(str(path[-1]))


def _rewrite(path: Path, edits: Edits) -> Edits:
    """Replace figures where they stand, and add those that an entry leaves out. Returns any that it cannot place."""
    document = read_document(path)
    edits = _one_by_one(edits, document.spans)
    newline = "\r\n" if b"\r" in path.read_bytes() else "\n"
    rows = document.text.split("\n")
    found = [(document.spans[trail[1:]], value) for trail, value in edits.items() if trail[1:] in document.spans]
    for (line, start, end), value in sorted(found, reverse=True):
        rows[line] = f"{rows[line][:start]}{written(value)}{rows[line][end:]}"
    text = "\n".join(rows)
    unplaced = {trail: value for trail, value in edits.items() if trail[1:] not in document.spans}
    own_fields = [
        trail for trail in unplaced if trail[1:] not in document.lines and _opens_a_line(document, trail[1:-1])
    ]
    # From the foot of the file, so that a new line moves no entry that is still to come.
    for trail in sorted(own_fields, key=lambda trail: -document.lines[trail[1:-1]]):
        longer = _with_field(text, document.lines[trail[1:-1]], f"{trail[-1]}: {written(unplaced[trail])}")
        if longer != text:
            del unplaced[trail]
        text = longer
    draft = path.with_name(f".{path.name}.new")
    draft.write_text(text, encoding="utf-8", newline=newline)
    draft.replace(path)
    return unplaced


def _copy_entry(source: Path, key: str, copy: Path) -> None:
    """Copy a built-in entry as it is written, comments and all."""
    lines_of_entry = re.findall(rf"^{key}:.*\n(?: .*\n)*", source.read_text(encoding="utf-8"), re.MULTILINE)
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_text(f"# The built-in entry, as `wardrum tune` has changed it.\n{lines_of_entry[0]}", encoding="utf-8")


def write_edits(catalog: Catalog, edits: Edits, overlay: Path | None) -> tuple[list[Path], Edits]:
    """Returns the files written, and the figures that have no line to be written on.

    With an overlay, built-in entries are copied into it and the built-in files stay as they are.
    """
    by_file: dict[Path, Edits] = defaultdict(dict)
    for trail, value in edits.items():
        kind = str(trail[0])
        key = str(trail[1])
        path = catalog.files[kind, key]
        if overlay and path.is_relative_to(BUILT_IN):
            copy = overlay / kind / f"tuned_{key}.yaml"
            _copy_entry(path, key, copy)
            path = copy
        by_file[path][trail] = value
    unplaced: Edits = {}
    for path, its_edits in by_file.items():
        unplaced |= _rewrite(path, its_edits)
    return [path for path, its_edits in by_file.items() if its_edits.keys() - unplaced.keys()], unplaced
