"""The folder of backups, for either store: writing one whole, keeping it private, and letting it expire."""

import math
import re
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.store import files
from bot.store.database import StoreError

_CLOCK_SLACK = 60
"""Seconds."""
_STAMP = "%Y%m%d-%H%M%S"
_AUTOMATIC = re.compile(r"wardrum-(\d{8}-\d{6})-\d+-(scheduled|replaced|format-\d+)\.")
"""The names of those that the bot makes unasked, and of the journals that were moved with them."""


def folder_of(database: Path) -> Path:
    """Where a database's backups go."""
    return database.parent / "backups"


def _make_folder(database: Path) -> Path:
    folder = folder_of(database)
    with files.as_store_error(f"make the folder {folder}"):
        folder.mkdir(stat.S_IRWXU, parents=True, exist_ok=True)
    return folder


def new_path(database: Path, label: str) -> Path:
    """The name for a backup that is made now."""
    return _make_folder(database) / f"wardrum-{datetime.now(UTC):{_STAMP}-%f}-{label}{database.suffix}"


def new_draft(database: Path, label: str) -> Path:
    """An empty, private file for a passing copy. If a killed process leaves it behind, `expire` removes it."""
    draft = _draft_of(new_path(database, label))
    with files.as_store_error(f"write to {draft.parent}"):
        files.create_private(draft)
    return draft


def _draft_of(target: Path) -> Path:
    return target.with_name(f".{target.name}.part")


def remove(path: Path) -> None:
    """Delete a copy, with any journals."""
    for part in files.with_companions(path):
        part.unlink(missing_ok=True)


def list_backups(database: Path, label: str = "*") -> list[Path]:
    """A database's backups, the oldest first."""
    return sorted(folder_of(database).glob(f"wardrum-*-{label}{database.suffix}"))


def seconds_since_backup(database: Path, label: str) -> float:
    """The age of the newest backup. One that is dated in the future says nothing, and is passed over."""
    ages = [time.time() - backup.stat().st_mtime for backup in list_backups(database, label)]
    return min((age for age in ages if age > -_CLOCK_SLACK), default=math.inf)


def keep_private(database: Path) -> None:
    """Close the database and its backups to the machine's other users, whatever modes they were made with."""
    folder = folder_of(database)
    for path in [*database.parent.glob(f"{database.stem}.*"), folder, *folder.glob("*wardrum-*")]:
        files.make_private(path)


def keep_copy(database: Path, write: Callable[[Path], None], label: str, keep: int | None, to: Path | None) -> Path:
    """Have `write` make a backup. With `keep`, older ones of the same label are removed once the new one is safe."""
    if to and to.exists():
        raise StoreError(f"{to} already exists. Name a new file.")
    target = to or new_path(database, label)
    draft = _draft_of(target)
    with files.as_store_error(f"write a backup in {target.resolve().parent}"):
        try:
            remove(draft)
            files.create_private(draft)
            write(draft)
            draft.replace(target)
        finally:
            remove(draft)
        if keep:
            others = [backup for backup in list_backups(database, label) if backup != target]
            for old in others[::-1][keep - 1 :]:
                remove(old)
    return target


def _age(path: Path, stamp: str) -> float:
    """By its name too, since copying a folder to another machine makes every file look new."""
    named = datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC).timestamp()
    return time.time() - min(named, path.stat().st_mtime)


def expire(database: Path, days: int, spares_newest: bool) -> None:
    """Delete the automatic backups of either store that are older than this, and the drafts of dead processes."""
    folder = folder_of(database)
    # What a restore has replaced may be damaged, so it is never the one that is spared.
    good = sorted(list_backups(database, "scheduled") + list_backups(database, "format-*"))
    spared = good[-1:] if spares_newest else []
    for path in folder.glob("wardrum-*"):
        found = _AUTOMATIC.match(path.name)
        # Another process may share the folder.
        with suppress(FileNotFoundError):
            if found and path not in spared and _age(path, found[1]) > timedelta(days).total_seconds():
                path.unlink()
    for draft in folder.glob(".wardrum-*.part*"):
        with suppress(FileNotFoundError):
            if abs(time.time() - draft.stat().st_mtime) > timedelta(days=1).total_seconds():
                draft.unlink()


def describe(database: Path, version: int, set_aside: int) -> str:
    """What `wardrum doctor` says of a database that can be used."""
    if not version:
        return "it will be made at the first start."
    text = f"format {version}, sound, with {len(list_backups(database))} backups."
    if version < files.format_version():
        return f"{text} The next start backs it up and upgrades it."
    return f"{text} Records that could not be read, and are set aside: {set_aside}." if set_aside else text


def check_not_failing(cause: str) -> None:
    """Raise StoreError if the last scheduled backup has failed."""
    if cause:
        raise StoreError(f"Scheduled backups are failing, and the bot tries again each hour and at a start. {cause}")
