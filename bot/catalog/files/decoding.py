"""Turns a file into text, however an editor saved it."""

import codecs
import re
import unicodedata
from pathlib import Path

from bot.catalog.faults import ContentError, Fault

MAX_FILE_BYTES = 1 << 20
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_COMMON_SIGNS = frozenset("×·°±«»©®§÷½¼¾²³¡¿£¥µàéè\u00a0")


def read_text(path: Path) -> str:
    """The file's text with plain newlines, or a ContentError that names the line."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ContentError([Fault(str(path), 1, f"cannot be read: {error.strerror}")]) from error
    if len(raw) > MAX_FILE_BYTES:
        raise ContentError([Fault(str(path), 1, "larger than 1 MiB; split it into several files")])
    try:
        text = _decode(raw)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        cause = "the encoding of this line is unclear; save the file as 'UTF-8 with BOM'"
        raise ContentError([Fault(str(path), line, cause)]) from error
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decode(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return raw.decode(encoding)
    if raw.count(0) * 8 > len(raw):
        return raw.decode("utf-16-le" if raw[1::2].count(0) > raw[::2].count(0) else "utf-16-be")
    try:
        text = raw.decode()
    except UnicodeDecodeError as error:
        # Western code pages also pass as GB18030, but their high bytes stand alone among letters.
        lone = len(re.findall(rb"(?<![\x80-\xff])[\x80-\xff](?![\x80-\xff0-9])", raw))
        if lone > len(re.findall(rb"[\x80-\xff]{2}|[\x81-\xfe][0-9][\x81-\xfe][0-9]", raw)):
            raise error from None
        return raw.decode("gb18030")
    _refuse_disguised_gbk(raw, text)
    return text


def _refuse_disguised_gbk(raw: bytes, text: str) -> None:
    """A few Chinese characters in GBK can also be valid UTF-8, where they spell nonsense."""
    if text.isascii() or max(text) > "\u07ff":
        return
    for run in re.finditer(r"[^\x00-\x7f]+", text):
        around = text[max(0, run.start() - 1) : run.end() + 1]
        scripts = {unicodedata.name(letter, "?").split()[0] for letter in run[0] if letter not in _COMMON_SIGNS}
        in_latin_word = scripts == {"LATIN"} and re.search("[A-Za-z]", around)
        is_word = len(scripts) == 1 and scripts != {"LATIN"} and len(run[0]) > 2
        if not scripts or in_latin_word or is_word:
            return
    start = next(index for index, byte in enumerate(raw) if byte > 0x7F)
    raise UnicodeDecodeError("utf-8", raw, start, start + 1, "could be GBK")
