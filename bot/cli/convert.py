"""`wardrum convert`: rewrites files that are in an older encoding as UTF-8."""

import itertools
import shutil
from pathlib import Path
from typing import Annotated

import typer

from bot.catalog.faults import ContentError
from bot.catalog.files.decoding import read_bytes, read_text
from bot.catalog.files.sources import yaml_files
from bot.cli.common import fail
from bot.env_file import retyped

ORIGINALS = ".originals"
"""Beside what is converted. It is hidden, so nothing in it is loaded."""

app = typer.Typer()


def _decode(path: Path, encoding: str) -> str:
    """A file that already reads is taken as it is, so that a folder of mixed files is safe to convert."""
    try:
        return read_text(path).text
    except ContentError:
        raw = read_bytes(path)
    try:
        text = raw.decode(encoding)
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        fail(f"{path} is not {encoding}. Nothing was changed. Name the encoding that it was saved in.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n")


def _converted(path: Path, encoding: str) -> bytes | None:
    """A file's new bytes, or None if it needs no change."""
    text = _decode(path, encoding)
    if path.suffix.lower() not in (".yaml", ".yml"):
        text = retyped(text)
    raw = read_bytes(path)
    if b"\r" in raw:
        text = text.replace("\n", "\r\n")
    return None if raw in (text.encode(), text.encode("utf-8-sig")) else text.encode()


def _keep_original(path: Path, root: Path) -> Path:
    """Copy a file into the originals, under a name that is not taken."""
    wanted = root / ORIGINALS / path.relative_to(root)
    kept = wanted
    for number in itertools.count(2):
        if not kept.exists():
            break
        kept = wanted.with_name(f"{wanted.name}.{number}")
    kept.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy2(path, kept)
    return kept


def _replace(path: Path, data: bytes) -> None:
    """Whole or not at all, and with the same permissions, since a `.env` is private."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.new")
    shutil.copy(target, draft)
    draft.write_bytes(data)
    draft.replace(target)


@app.command()
def convert(
    path: Annotated[Path, typer.Argument(exists=True, help="A content folder, one of its files, or a .env file.")],
    encoding: Annotated[str, typer.Option("--from", help="Such as gbk, big5, shift_jis or cp1252.")],
) -> None:
    """Rewrite a content folder or a .env file as UTF-8, and keep the originals."""
    try:
        "".encode(encoding)
    except LookupError:
        fail(f"unknown encoding '{encoding}'; try gbk, big5, shift_jis, cp1252 or utf-16-le")
    root = path if path.is_dir() else path.parent
    files = yaml_files(path) if path.is_dir() else [path]
    changes = {file: data for file in files if (data := _converted(file, encoding)) is not None}
    for file, data in changes.items():
        try:
            kept = _keep_original(file, root)
            _replace(file, data)
        except OSError as error:
            fail(f"Cannot write to {error.filename}: {error.strerror}. {file} is as it was.")
        typer.echo(f"Converted {file}. The original is {kept}.")
    if not changes:
        typer.echo("Nothing to convert: it is UTF-8 already.")
