"""The database as a file: checking, locking, migrating, backing up and restoring it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

APPLICATION_ID = 0x5744524D
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))


class StoreError(Exception):
    """The database cannot be used. The message says why, and what to do."""


def format_version() -> int:
    return len(MIGRATIONS)


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=10)


def inspect(path: Path) -> int:
    """A database's format version, or 0 if it is yet to be made. It never writes to the file."""
    if not path.exists() or not path.stat().st_size:
        return 0
    advice = "It was not changed. `wardrum restore` can put a backup in its place."
    try:
        with closing(_read_only(path)) as db:
            (verdict,), (owner,), (version,), (tables,) = (
                db.execute(query).fetchone()
                for query in (
                    "PRAGMA quick_check(1)",
                    "PRAGMA application_id",
                    "PRAGMA user_version",
                    "SELECT count(*) FROM sqlite_master",
                )
            )
    except sqlite3.Error as error:
        raise StoreError(f"{path} is damaged or cannot be read ({error}). {advice}") from error
    if verdict != "ok":
        raise StoreError(f"{path} is damaged ({' '.join(verdict.split())}). {advice}")
    if version > format_version():
        raise StoreError(
            f"{path} is from a newer release (format {version}; this one reads up to {format_version()}). "
            "It was not changed. Upgrade Wardrum, or restore an older backup."
        )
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


@contextmanager
def _as_store_error(doing: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"Could not {doing}: {error}") from error


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Each migration commits whole with its version number, or not at all."""
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
        with _as_store_error(f"migrate the database to format {number}"), db:
            db.executescript(f"BEGIN IMMEDIATE; {script.read_text(encoding='utf-8')}\n{stamp} COMMIT;")


def _copy(source: Path, target: Path) -> None:
    """SQLite's backup API gives a whole copy even while another connection writes."""
    draft = target.with_name(f".{target.name}.part")
    draft.unlink(missing_ok=True)
    try:
        with closing(_read_only(source)) as db, closing(sqlite3.connect(draft)) as copy:
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        inspect(draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _new_backup_path(path: Path, label: str) -> Path:
    folder = path.parent / "backups"
    folder.mkdir(exist_ok=True)
    return folder / f"wardrum-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{label}.db"


def backups(path: Path, label: str = "*") -> list[Path]:
    """Oldest first."""
    return sorted((path.parent / "backups").glob(f"wardrum-*-{label}.db"))


def back_up(path: Path, label: str = "manual", keep: int | None = None, to: Path | None = None) -> Path:
    """With `keep`, older backups of the same label are removed once the new one is safe."""
    if not path.exists():
        raise StoreError(f"There is no database at {path} yet.")
    if to and to.exists():
        raise StoreError(f"{to} already exists. Name a new file.")
    with _as_store_error("write the backup"):
        target = to or _new_backup_path(path, label)
        _copy(path, target)
        for old in backups(path, label)[:-keep] if keep else ():
            old.unlink()
    return target


def prepare(path: Path) -> None:
    """Make the database, or check it and bring it up to date after a backup."""
    version = inspect(path)
    if 0 < version < format_version():
        back_up(path, f"format-{version}")
    with _as_store_error(f"open {path}"), closing(sqlite3.connect(path, timeout=10, isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        migrate(db, version)


def restore(backup: Path, path: Path) -> Path | None:
    """Check a backup and put it in place. Returns where the database that it replaced was moved."""
    if not backup.is_file() or not inspect(backup):
        raise StoreError(f"{backup} is missing or empty.")
    claim, kept = lock(path), None
    try:
        with _as_store_error("restore the backup"):
            staged = path.with_suffix(".restoring")
            _copy(backup, staged)
            kept = _new_backup_path(path, "replaced") if path.exists() else None
            # Moved and not copied, with its journal: it may be too damaged to open.
            for suffix in ("-shm", "-wal", ""):
                if (part := Path(f"{path}{suffix}")).exists():
                    part.replace(f"{kept or path.with_suffix('.orphan')}{suffix}")
            staged.replace(path)
    finally:
        claim.release()
    return kept
