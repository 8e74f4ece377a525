"""Turns a file into text. It is UTF-8, or UTF-16 with its mark; `wardrum convert` serves any other."""

from pathlib import Path
from typing import NamedTuple

import webencodings

from bot.catalog.faults import ContentError, Fault

MAX_FILE_BYTES = 1 << 20


class Decoded(NamedTuple):
    """A file's text, with plain newlines, and the name of the encoding that it was in."""

    text: str
    encoding: str


def _not_utf8(path: Path, line: int) -> ContentError:
    advice = f"run `wardrum convert {path} --from ENCODING`, with the encoding that it is in, such as gbk or cp1252"
    return ContentError([Fault(str(path), line, f"this is not UTF-8; save the file as UTF-8, or {advice}")])


def read_bytes(path: Path) -> bytes:
    """A file's bytes. Raises ContentError if it cannot be read or is too large."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ContentError([Fault(str(path), 1, f"cannot be read: {error.strerror}")]) from error
    if len(raw) > MAX_FILE_BYTES:
        raise ContentError([Fault(str(path), 1, "larger than 1 MiB; split it into several files")])
    return raw


def read_text(path: Path) -> Decoded:
    """Read a file, or raise a ContentError that names the line."""
    raw = read_bytes(path)
    try:
        text, encoding = webencodings.decode(raw, "utf-8", "strict")
    except UnicodeDecodeError as error:
        raise _not_utf8(path, raw.count(b"\n", 0, error.start) + 1) from error
    if "\0" in text:
        raise _not_utf8(path, text.count("\n", 0, text.index("\0")) + 1)
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), encoding.name)
