"""This process among the others: the connection that shows it is alive, and the thread that watches them."""

import asyncio
import logging
import secrets
import threading
from contextlib import suppress
from contextvars import copy_context
from functools import partial

import psycopg

from bot.store import meta
from bot.store.connection import Connection
from bot.store.database import Shards, StoreError, Watcher
from bot.store.postgres import locks
from bot.store.postgres.address import Address, Link
from bot.store.postgres.dialect import Translated

log = logging.getLogger(__name__)
_RELOADED = "reloaded"
_SECONDS_BETWEEN_LOOKS = 2
_SECONDS_BETWEEN_TRIES = 0.5
# So that the server soon notices a machine that has gone without a word.
_SESSION = """
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
    LISTEN wardrum; NOTIFY wardrum
"""


class Presence:
    """A notification only makes it look sooner, so one that is missed during an outage costs nothing."""

    def __init__(self, address: Address, shards: Shards) -> None:
        self.address = address
        self.shards = shards
        self.process_id = 1 + secrets.randbits(30)
        self.running = locks.Running(set(), set(), set())
        self._link: Link | None = None
        self._reloaded: str | None = None
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    def join(self, link: Link) -> None:
        """Claim this process's shards, for as long as this connection lasts."""
        locks.claim_shards(link, self.process_id, self.shards)
        link.execute(_SESSION)
        self.running = locks.running(link)
        if self._thread is None:
            self._reloaded = meta.read(Translated(link), _RELOADED)
        self._link = link

    def announce_reload(self, db: Connection) -> None:
        """Tell the others, when this transaction commits."""
        meta.write(db, _RELOADED, f"{self.process_id} {secrets.token_hex(8)}")
        db.execute("NOTIFY wardrum")

    def start(self, watcher: Watcher, loop: asyncio.AbstractEventLoop) -> None:
        """Look once, and from then on in the background. The watcher is called on this loop."""
        assert self._link is not None
        with suppress(psycopg.Error):
            self._look(self._link, watcher, loop)
        watch = partial(copy_context().run, self._watch, watcher, loop)
        self._thread = threading.Thread(target=watch, name="presence", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Give up the shards, and leave this process's deadlines to the others."""
        self._stopping.set()
        with suppress(psycopg.Error), self.address.connect() as link:
            link.execute("NOTIFY wardrum")
        if self._thread:
            self._thread.join()
        if self._link:
            with suppress(psycopg.Error):
                self._link.execute("SELECT pg_advisory_unlock_all(); NOTIFY wardrum")
            self._link.close()

    def _look(self, link: Link, watcher: Watcher, loop: asyncio.AbstractEventLoop) -> None:
        before = self.running
        self.running = locks.running(link)
        orphans = locks.claim_orphans(link, self.process_id)
        if orphans or before.processes - self.running.processes:
            loop.call_soon_threadsafe(watcher.take_over, orphans)
        reloaded = meta.read(Translated(link), _RELOADED)
        if reloaded and reloaded != self._reloaded and not reloaded.startswith(f"{self.process_id} "):
            loop.call_soon_threadsafe(watcher.reload_asked)
        self._reloaded = reloaded

    def _join_again(self) -> bool:
        """False if the process stopped first."""
        while not self._stopping.wait(_SECONDS_BETWEEN_TRIES):
            if self._link:
                self._link.close()
            # The server may still hold this process's own old connection, and its locks with it.
            with suppress(psycopg.Error, StoreError):
                self._link = self.address.connect()
                self.join(self._link)
                return True
        return False

    def _watch(self, watcher: Watcher, loop: asyncio.AbstractEventLoop) -> None:
        while self._link and not self._stopping.is_set():
            try:
                self._look(self._link, watcher, loop)
                list(self._link.notifies(timeout=_SECONDS_BETWEEN_LOOKS, stop_after=1))
            except psycopg.Error as error:
                log.warning("Lost the database, so no clock runs: %s", str(error).partition("\n")[0])
                loop.call_soon_threadsafe(watcher.database_lost)
                if self._join_again():
                    log.info("The database is back.")
                    loop.call_soon_threadsafe(watcher.database_back)
