"""The database as a file: checking, locking and migrating it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath

from filelock import BaseFileLock, FileLock, Timeout

from bot.store.database import StoreError
from bot.store.queries import scalar

APPLICATION_ID = 0x5744524D
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
OLDEST_SQLITE = (3, 24)
"""The first with `ON CONFLICT DO UPDATE`."""
_ADVICE = "It was not changed. `wardrum restore` can put a backup in its place."


@contextmanager
def as_store_error(doing: str) -> Iterator[None]:
    """Report a failure of SQLite or of the disk as a StoreError."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"Could not {doing}: {error}") from error


def format_version() -> int:
    """The format that this release writes."""
    return len(MIGRATIONS)


def check_not_newer(name: str, version: int) -> None:
    """Raise StoreError for a database that a later release has written."""
    if version > format_version():
        raise StoreError(
            f"{name} is from a newer release (format {version}; this one reads up to {format_version()}). "
            "It was not changed. Upgrade Wardrum, or restore an older backup."
        )


def read_only_uri(path: PurePath) -> str:
    """An absolute path as SQLite's address for reading. It takes a Windows network share only with an empty host."""
    uri = path.as_uri()
    if not uri.startswith("file:///"):
        uri = "file:////" + uri.removeprefix("file://")
    return f"{uri}?mode=ro"


def open_read_only(path: Path) -> closing[sqlite3.Connection]:
    """A connection that cannot change the file, for a `with` block."""
    return closing(sqlite3.connect(read_only_uri(path.resolve()), uri=True, timeout=10))


def check_usable(path: Path) -> None:
    """Raise StoreError if SQLite is too old, or if the database or its backups could not be written."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise StoreError(f"This Python has SQLite {sqlite3.sqlite_version}, and Wardrum needs {needed} or later.")
    backups = path.parent / "backups"
    for part in (path, Path(f"{path}-wal"), backups):
        if part.exists() and not (os.access(part, os.W_OK) and part.is_dir() == (part == backups)):
            raise StoreError(f"Cannot write to {part}. Check its owner and permissions.")


def inspect(path: Path) -> int:
    """A database's format version, or 0 if it is yet to be made. It never writes to the file."""
    if not path.exists() or not path.stat().st_size:
        return 0
    try:
        with open_read_only(path) as db:
            verdict = scalar(db, "PRAGMA quick_check(1)")
            owner = scalar(db, "PRAGMA application_id")
            version = scalar(db, "PRAGMA user_version")
            tables = scalar(db, "SELECT count(*) FROM sqlite_master")
    except sqlite3.Error as error:
        raise StoreError(f"{path} is damaged or cannot be read ({error}). {_ADVICE}") from error
    if verdict != "ok":
        raise StoreError(f"{path} is damaged ({' '.join(verdict.split())}). {_ADVICE}")
    check_not_newer(str(path), version)
    if tables and (owner != APPLICATION_ID or not version):
        raise StoreError(f"{path} is not a Wardrum database. It was not changed. Set WARDRUM_DATA to another folder.")
    return int(version)


def lock(path: Path) -> BaseFileLock:
    """Claim a database for this process. The system lets go of the claim if the process dies."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        claim = FileLock(path.with_suffix(".lock"), is_singleton=True, thread_local=False)
        claim.acquire(timeout=0)
    except Timeout:
        raise StoreError(f"Another Wardrum process is using {path.parent}. Stop it first.") from None
    except OSError as error:
        raise StoreError(f"Cannot write to {path.parent}: {error.strerror}. Check WARDRUM_DATA.") from error
    return claim


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Bring a database of this version up to date. Each migration commits whole with its number, or not at all."""
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
        with as_store_error(f"migrate the database to format {number}"), db:
            db.executescript(f"BEGIN IMMEDIATE; {script.read_text(encoding='utf-8')}\n{stamp} COMMIT;")
