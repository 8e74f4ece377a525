"""The one interface over SQLite and PostgreSQL. What concerns other processes does nothing where there are none."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, TypeVar

from bot.store.connection import Connection

T = TypeVar("T")


class StoreError(Exception):
    """The database cannot be used. The message says why, and what to do."""


class TemporaryStoreError(StoreError):
    """The database cannot be used now, and a later try may work with no change of setup."""


class Unavailable(Exception):
    """The database is held by others, out of disk, or out of reach. It may be back in a moment."""

    def __init__(self, cause: object, reason: Literal["locked", "disk", "unreachable"]) -> None:
        super().__init__(str(cause))
        self.reason = reason


class Shards(NamedTuple):
    """Those that one process runs, out of all. The default stands for all of them, however many Discord asks for."""

    ids: tuple[int, ...] = (0,)
    total: int = 1

    @property
    def share(self) -> float:
        """This process's part of whatever Discord allows the whole bot."""
        return len(self.ids) / self.total


def shard_of(guild_id: int | None, total: int) -> int:
    """Discord's own rule. Direct messages go to the first shard."""
    return ((guild_id or 0) >> 22) % total


class Restored(NamedTuple):
    """What a restore has done."""

    replaced: Path | None
    """The backup of what was there before."""
    deleted_again: int | None
    """How many players had deleted their data since the backup. None if the replaced database could not say."""


Erase = Callable[[Connection, int], None]
"""Removes one user's data, inside the transaction that it is given."""


class Watcher(Protocol):
    """Is told what happens around this process."""

    def database_lost(self) -> None:
        """Nobody's press can be saved."""

    def database_back(self) -> None:
        """They can again."""

    def take_over(self, activity_ids: list[int]) -> None:
        """Another process has gone. The deadlines of these activities are now this one's."""

    def reload_asked(self) -> None:
        """Another process has reloaded the content."""


class Database(ABC):
    """The store of a running bot."""

    process_id = 0
    """Marks the activities whose deadlines this process runs."""
    version = ""
    """The database's own name and number."""
    backup_path: Path
    """Backups go in a folder beside this, and have its suffix."""

    @abstractmethod
    async def open(self) -> None:
        """Make the database or bring it up to date. Raises StoreError, and changes nothing, if it cannot be used."""

    @abstractmethod
    async def close(self) -> None:
        """Finish the transactions that wait, and let go."""

    @abstractmethod
    async def transact(self, work: Callable[[Connection], T]) -> T:
        """Run `work` whole or not at all, as if nothing else ran. It returns once that is on disk.

        Cancelling cannot split it. It is run again after a conflict, so it must change nothing but the database.
        """

    @abstractmethod
    async def watch(self, watcher: Watcher) -> None:
        """Hand over the deadlines that nobody runs, and from now on report what other processes do."""

    @abstractmethod
    def back_up(self, label: str = "manual", keep: int | None = None, to: Path | None = None) -> Path:
        """Make a backup. With `keep`, older ones of the same label are removed once the new one is safe."""

    @abstractmethod
    def restore(self, backup: Path, erase: Erase) -> Restored:
        """Put a backup in place, without those who have deleted their data since. If that fails, nothing changes."""

    @abstractmethod
    def check(self) -> str:
        """A line on the state of a database that need not be open. Raises StoreError if it cannot be used."""

    async def empty_journal(self) -> bool:
        """Leave no deleted text in the journal, where that can be done. False if it should be tried again."""
        return True

    async def ask_others_to_reload(self) -> None:
        """Have every other process read the content again."""
        return

    def editing(self, activity_id: int) -> AbstractAsyncContextManager[int]:
        """Keep other processes from editing a board. Gives the newest revision that one of them can have drawn."""
        return nullcontext(-1)

    def is_alone(self) -> bool:
        """Whether no other process was running when this one started."""
        return True

    def is_served(self, guild_id: int | None) -> bool:
        """Whether any process runs this server's shard, so that its players can press."""
        return True
