"""Copies of the SQLite file: a backup of it, and a backup put in its place."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from bot.store import backups, deletions, files
from bot.store.database import Erase, Restored, StoreError
from bot.store.deletions import DeletionRow

_PAGES_AT_A_TIME = 500


def _copy(source: Path, target: Path) -> None:
    """SQLite's backup API gives a whole copy even while another connection writes.

    It is synced a little at a time, since each commit of the bot would wait behind one sync of the whole file.
    """
    with files.open_read_only(source) as db, target.open("ab") as file, closing(sqlite3.connect(target)) as copy:
        # Without a snapshot of its own, it would start again at each of those commits.
        db.execute("BEGIN")
        db.execute("SELECT 1 FROM sqlite_master").fetchall()
        db.backup(copy, pages=_PAGES_AT_A_TIME, progress=lambda *_: os.fsync(file.fileno()))
        copy.execute("PRAGMA journal_mode = DELETE")
    files.inspect(target)


def back_up(database: Path, label: str = "manual", keep: int | None = None, to: Path | None = None) -> Path:
    """Back a SQLite database up."""
    if not database.exists():
        raise StoreError(f"There is no database at {database} yet.")
    return backups.keep_copy(database, partial(_copy, database), label, keep, to)


@contextmanager
def passing_copy(source: Path, database: Path) -> Iterator[Path]:
    """A copy of `source` among a database's backups, which is removed after the block. No bot can start meanwhile."""
    claim = files.lock(database)
    try:
        copy = backups.new_draft(database, "passing")
        try:
            with files.as_store_error(f"copy {source}"):
                _copy(source, copy)
                yield copy
        finally:
            backups.remove(copy)
    finally:
        claim.release()


def _deletions_in(database: Path) -> set[DeletionRow] | None:
    """None if they cannot be read. One table often can, though the file as a whole is damaged."""
    try:
        with files.open_read_only(database) as db:
            return deletions.known_to(db)
    except sqlite3.Error:
        return None


def _delete_again(copy: Path, known: set[DeletionRow], erase: Erase) -> int:
    with closing(sqlite3.connect(copy, isolation_level=None)) as db:
        db.executescript(files.SETTINGS)
        files.migrate(db, files.inspect(copy))
        with db:
            db.execute("BEGIN")
            count = deletions.apply_again(db, known, erase)
        # An earlier format may have left their text in free pages.
        db.execute("VACUUM")
    return count


def _move_aside(database: Path) -> Path | None:
    """Moved and not copied, since it may be too damaged to open. A journal that stayed would harm the next file."""
    existed = database.exists()
    kept = backups.new_path(database, "replaced")
    for part, target in zip(files.with_companions(database), files.with_companions(kept), strict=True):
        if part.exists():
            shutil.move(part, target)
            target.touch()
    return kept if existed else None


def restore(backup: Path, database: Path, erase: Erase) -> Restored:
    """All the work is done on a copy, which then takes the database's place."""
    if not backup.is_file() or not files.inspect(backup):
        raise StoreError(f"{backup} is missing or empty.")
    with passing_copy(backup, database) as copy:
        known = _deletions_in(database)
        count = _delete_again(copy, known, erase) if known else 0
        kept = _move_aside(database)
        shutil.move(copy, database)
    backups.keep_private(database)
    return Restored(kept, None if known is None else count)
