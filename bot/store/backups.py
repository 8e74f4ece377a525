"""Backing the database up, and restoring it."""

import math
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from bot.store import files
from bot.store.database import StoreError
from bot.store.files import as_store_error

_CLOCK_SLACK = 60
"""Seconds."""


def copy_database(source: Path, target: Path) -> None:
    """SQLite's backup API gives a whole copy even while another connection writes."""
    with files.open_read_only(source) as db, closing(sqlite3.connect(target)) as copy:
        db.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
    files.inspect(target)


def _write_whole(target: Path, write: Callable[[Path], None]) -> None:
    draft = target.with_name(f".{target.name}.part")
    draft.unlink(missing_ok=True)
    try:
        write(draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def folder_of(database: Path) -> Path:
    """Where a database's backups go."""
    return database.parent / "backups"


def _new_path(database: Path, label: str) -> Path:
    folder_of(database).mkdir(parents=True, exist_ok=True)
    return folder_of(database) / f"wardrum-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{label}{database.suffix}"


def list_backups(database: Path, label: str = "*") -> list[Path]:
    """A database's backups, the oldest first."""
    return sorted(folder_of(database).glob(f"wardrum-*-{label}{database.suffix}"))


def seconds_since_backup(database: Path, label: str) -> float:
    """The age of the newest backup. One that is dated in the future says nothing, and is passed over."""
    ages = [time.time() - backup.stat().st_mtime for backup in list_backups(database, label)]
    return min((age for age in ages if age > -_CLOCK_SLACK), default=math.inf)


def _remove_dead_drafts(database: Path) -> None:
    """A backup that was killed leaves its draft. One that is still being written has changed lately."""
    for draft in folder_of(database).glob(".wardrum-*.part*"):
        if abs(time.time() - draft.stat().st_mtime) > _CLOCK_SLACK:
            draft.unlink()


def describe(database: Path, version: int, set_aside: int) -> str:
    """What `wardrum doctor` says of a database that can be used."""
    if not version:
        return "it will be made at the first start."
    text = f"format {version}, sound, with {len(list_backups(database))} backups."
    if version < files.format_version():
        return f"{text} The next start backs it up and upgrades it."
    return f"{text} Records that could not be read, and are set aside: {set_aside}." if set_aside else text


def back_up(database: Path, label: str = "manual", keep: int | None = None, to: Path | None = None) -> Path:
    """Back a SQLite database up."""
    if not database.exists():
        raise StoreError(f"There is no database at {database} yet.")
    return keep_copy(database, partial(copy_database, database), label, keep, to)


def keep_copy(database: Path, write: Callable[[Path], None], label: str, keep: int | None, to: Path | None) -> Path:
    """Have `write` make a backup. With `keep`, older ones of the same label are removed once the new one is safe."""
    if to and to.exists():
        raise StoreError(f"{to} already exists. Name a new file.")
    with as_store_error("write the backup"):
        target = to or _new_path(database, label)
        _write_whole(target, write)
        _remove_dead_drafts(database)
        if keep:
            others = [backup for backup in list_backups(database, label) if backup != target]
            for old in others[::-1][keep - 1 :]:
                old.unlink()
    return target


def _move_with_journal(database: Path, target: Path) -> None:
    """Moved and not copied, since it may be too damaged to open."""
    for suffix in ("-shm", "-wal", ""):
        part = Path(f"{database}{suffix}")
        if part.exists():
            part.replace(f"{target}{suffix}")


def restore(backup: Path, database: Path) -> Path | None:
    """Check a backup and put it in place. Returns where the database that it replaced was moved."""
    if not backup.is_file() or not files.inspect(backup):
        raise StoreError(f"{backup} is missing or empty.")
    claim = files.lock(database)
    try:
        with as_store_error("restore the backup"):
            staged = database.with_suffix(".restoring")
            _write_whole(staged, partial(copy_database, backup))
            kept = _new_path(database, "replaced") if database.exists() else None
            _move_with_journal(database, kept or database.with_suffix(".orphan"))
            staged.replace(database)
    finally:
        claim.release()
    return kept
