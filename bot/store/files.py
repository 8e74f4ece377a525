"""The database as a file: checking, locking and migrating it."""

import errno
import os
import re
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath

from filelock import BaseFileLock, FileLock, Timeout

from bot.store.database import StoreError, TemporaryStoreError
from bot.store.queries import scalar

APPLICATION_ID = 0x5744524D
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
OLDEST_SQLITE = (3, 24)
"""The first with `ON CONFLICT DO UPDATE`."""
SETTINGS = """
    PRAGMA synchronous = FULL;  -- A commit is on disk before it is shown.
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;  -- What is deleted is overwritten.
    PRAGMA fullfsync = ON;  -- Without it, a sync on macOS does not reach the disk.
"""
LOCKED = ("SQLITE_BUSY", "SQLITE_LOCKED")
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_ADVICE = "It was not changed. `wardrum restore` can put a backup in its place."


def error_name(error: Exception) -> str:
    """SQLite's name for an error, such as `SQLITE_FULL`, or nothing if it is not SQLite's."""
    return getattr(error, "sqlite_errorname", "")


def _may_pass(error: Exception) -> bool:
    is_full = isinstance(error, OSError) and error.errno in _NO_ROOM
    return is_full or error_name(error).startswith((*LOCKED, "SQLITE_FULL", "SQLITE_IOERR"))


@contextmanager
def as_store_error(doing: str) -> Iterator[None]:
    """Report a failure of SQLite or of the disk as a StoreError."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        if not _may_pass(error):
            raise StoreError(f"Could not {doing}: {cause}.") from error
        advice = "Another program holds it" if error_name(error).startswith(LOCKED) else "The disk may be full"
        raise TemporaryStoreError(f"Could not {doing}: {cause}. {advice}. Nothing is lost.") from error


def with_companions(path: Path) -> list[Path]:
    """A database file, after the journals that SQLite keeps beside it. They belong together, whichever exist."""
    return [Path(f"{path}{suffix}") for suffix in ("-journal", "-shm", "-wal", "")]


def make_private(path: Path) -> None:
    """Keep other users of the machine out of a file or a folder, if it exists."""
    # A file of another owner, or on a disk that has no modes, stays as it is.
    with suppress(FileNotFoundError, PermissionError):
        path.chmod(path.stat().st_mode & stat.S_IRWXU)


def create_private(path: Path) -> None:
    """Make an empty file that only its owner can read. SQLite gives its journals the same mode."""
    if not path.exists():
        path.touch(stat.S_IRUSR | stat.S_IWUSR)


def format_version() -> int:
    """The format that this release writes."""
    return len(MIGRATIONS)


def tables_of_format(version: int) -> list[str]:
    """The tables that a format has, each after those that it refers to."""
    scripts = "\n".join(script.read_text(encoding="utf-8") for script in MIGRATIONS[:version])
    return re.findall(r"CREATE TABLE (\w+)", scripts)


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


def _undo_half_a_write(path: Path) -> None:
    """A process that was killed can leave a journal, which only a connection that may write can roll back."""
    if Path(f"{path}-journal").exists():
        with closing(sqlite3.connect(path, timeout=10)) as db:
            scalar(db, "PRAGMA user_version")


@contextmanager
def _naming_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if error_name(error).startswith(_DAMAGE):
            raise StoreError(f"{path} is damaged ({error}). {_ADVICE}") from error
        raise


def inspect(path: Path) -> int:
    """A database's format version, or 0 if it is yet to be made. It changes nothing that was committed."""
    if not path.exists() or not path.stat().st_size:
        return 0
    with as_store_error(f"read {path}"), _naming_damage(path):
        _undo_half_a_write(path)
        with open_read_only(path) as db:
            verdict = scalar(db, "PRAGMA quick_check(1)")
            owner = scalar(db, "PRAGMA application_id")
            version = scalar(db, "PRAGMA user_version")
            tables = scalar(db, "SELECT count(*) FROM sqlite_master")
    if verdict != "ok":
        raise StoreError(f"{path} is damaged ({' '.join(verdict.split())}). {_ADVICE}")
    check_not_newer(str(path), version)
    if tables and (owner != APPLICATION_ID or not version):
        raise StoreError(f"{path} is not a Wardrum database. It was not changed. Set WARDRUM_DATA to another folder.")
    return int(version)


def lock(path: Path) -> BaseFileLock:
    """Claim a database for this process. The system lets go of the claim if the process dies."""
    claim = FileLock(path.with_suffix(".lock"), is_singleton=True, thread_local=False)
    with as_store_error(f"write to the data folder, {path.parent}"):
        path.parent.mkdir(stat.S_IRWXU, parents=True, exist_ok=True)
        try:
            claim.acquire(timeout=0)
        except Timeout:
            raise TemporaryStoreError(f"Another Wardrum process is using {path.parent}. Stop it first.") from None
    return claim


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Bring a database of this version up to date. Each migration commits whole with its number, or not at all."""
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
        with as_store_error(f"migrate the database to format {number}"), db:
            db.executescript(f"BEGIN IMMEDIATE; {script.read_text(encoding='utf-8')}\n{stamp} COMMIT;")
