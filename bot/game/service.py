"""Runs the game's functions, each as one transaction. Long jobs are many short ones, with presses in between."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

from bot.catalog.loader import Catalog
from bot.catalog.schema.pack import Pack
from bot.game.admin import departures, removals
from bot.game.calendar import day_of
from bot.game.content import ContentRegistry
from bot.game.festivals import keepsakes, seasons
from bot.game.messages import UnreadableRecord
from bot.game.records.packs import read_pack
from bot.game.records.upgrades import Unreadable
from bot.game.retention import cutoffs_at
from bot.game.rewards.raid_spoils import pay_some_raiders
from bot.game.transaction import Actor, Transaction, TransactionResult, perform
from bot.store import activities, meta, packs, pruning
from bot.store.connection import Connection, rolled_back
from bot.store.database import Database, Unavailable

T = TypeVar("T")
log = logging.getLogger(__name__)
_SECONDS_A_CHORE_WAITS = 0.2
_TURNS_FOR_A_PRESS = 8
"""Of the event loop: enough for a press to get from its socket to its transaction, or from there to its answer."""


class Game:
    """The database, the content and the clock, for the layers above."""

    def __init__(self, database: Database, registry: ContentRegistry, clock: Callable[[], float]) -> None:
        self.database = database
        self.registry = registry
        self.clock = clock
        self.on_raid_kill: Callable[[], None] = lambda: None
        """Called when there are raiders for `pay_raiders` to pay."""
        self.on_alarm: Callable[[float], None] = lambda moment: None
        """Called with the moment at which something that was just stored falls due."""
        self.on_unavailable: Callable[[], None] = lambda: None
        """Called when a request could not be saved."""
        self.on_timing: Callable[[float], None] = lambda seconds: None
        """Called with the time that each request's transaction took."""
        self._is_idle = asyncio.Event()
        """Set while nothing urgent is under way."""
        self._is_idle.set()
        self._under_way = 0
        self._next_gap = asyncio.Lock()

    async def perform(
        self, actor: Actor, work: Callable[[Transaction], T], even_if_banned: bool = False
    ) -> TransactionResult[T]:
        """Returns once the work is committed. Raises Refusal, or Unavailable if it could not be saved."""
        now = self.clock()

        def transaction(db: Connection) -> TransactionResult[T]:
            return perform(Transaction(db, self.registry, actor, now, self.database.process_id), work, even_if_banned)

        began = time.perf_counter()
        try:
            with self.urgently():
                result = await self.database.transact(transaction)
        except UnreadableRecord as refusal:
            await self.database.transact(refusal.set_aside)
            raise
        except Unavailable:
            self.on_unavailable()
            raise
        finally:
            self.on_timing(time.perf_counter() - began)
        if result.has_raiders_to_pay:
            self.on_raid_kill()
        self.on_alarm(result.alarm_at)
        return result

    @contextmanager
    def urgently(self) -> Iterator[None]:
        """A player waits for this block, so all that gives way waits for it too."""
        self._under_way += 1
        self._is_idle.clear()
        try:
            yield
        finally:
            self._under_way -= 1
            if not self._under_way:
                self._is_idle.set()

    async def give_way(self, most_seconds: float | None = _SECONDS_A_CHORE_WAITS) -> None:
        """Presses come first: work that can wait is let in one piece at a time, in the gaps between them."""
        with suppress(TimeoutError):
            async with asyncio.timeout(most_seconds), self._next_gap:
                while not await self._stays_idle():
                    await self._is_idle.wait()

    async def _stays_idle(self) -> bool:
        for _ in range(_TURNS_FOR_A_PRESS):
            await asyncio.sleep(0)
            if self._under_way:
                return False
        return True

    async def look(self, actor: Actor, work: Callable[[Transaction], T]) -> tuple[T, str]:
        """What `work` finds, and the actor's language. Nothing is saved, and no notice is used up."""
        now = self.clock()

        def transaction(db: Connection) -> tuple[T, str]:
            tx = Transaction(db, self.registry, actor, now)
            with rolled_back(db):
                return work(tx), tx.language

        return await self.database.transact(transaction)

    async def place_board(self, activity_id: int, channel_id: int, message_id: int) -> None:
        """Note where a board has been posted."""
        await self.database.transact(lambda db: activities.place(db, activity_id, channel_id, message_id))

    async def claim_turn(self, chore: str, seconds: float) -> bool:
        """True for one process in each span of this many seconds."""
        return await self.database.transact(partial(meta.claim_turn, key=chore, now=self.clock(), seconds=seconds))

    async def read_packs_in_play(self) -> None:
        """Read the old content of recent activities now, off the database's thread, so that no press has to."""
        since = day_of(self.clock()) - 1
        for digest in await self.database.transact(lambda db: packs.in_play_since(db, since)):
            if digest != self.registry.catalog.pack.digest:
                saved = await self.database.transact(partial(packs.read, digest=digest))
                # One that cannot be read is reported by the first press that needs it.
                with suppress(Unreadable):
                    self.registry.remember(
                        digest, await asyncio.to_thread(read_pack, saved, self.registry.catalog.pack)
                    )

    async def with_keepsakes(self, catalog: Catalog) -> Catalog:
        """Content that is about to go live, with the prizes of festivals that it no longer has."""
        return (await self.look(Actor(), partial(keepsakes.with_keepsakes, catalog=catalog)))[0]

    async def keep_festivals(self) -> None:
        """Open and close those that are due."""
        await self.perform(Actor(), seasons.keep_up)

    async def count_holders(self, old: Pack, removed: Sequence[str]) -> Counter[str]:
        """How many players own or are in each of these entries, which are named as `kind/id`."""
        wanted = {entry for entry in removed if entry.partition("/")[0] in removals.KINDS_HELD}
        holders: Counter[str] = Counter()
        last = 0 if wanted else None
        while last is not None:
            await self.give_way()
            count = partial(removals.count_some, old=old, removed=wanted, after=last)
            (found, last), _ = await self.look(Actor(), count)
            holders += found
        return holders

    async def pay_raiders(self) -> None:
        """Pay everyone who waits for a share of a raid's kill."""
        while (await self.perform(Actor(), pay_some_raiders)).value:
            await self.give_way()

    async def prune(self) -> None:
        """Delete what has outlived its use."""
        for expiry in pruning.expiries(cutoffs_at(self.registry.catalog.pack, self.clock())):
            while await self.database.transact(partial(pruning.delete_some, expiry=expiry)):
                await self.give_way()
        while await self.database.transact(pruning.delete_unused_pack):
            await self.give_way()
        await self.database.transact(lambda db: self.registry.forget_idle_packs())

    async def forget_departed_servers(self) -> None:
        """Delete what is held for the servers that the bot was removed from long ago."""
        while (await self.perform(Actor(), departures.forget_some)).value:
            await self.give_way()

    async def recall(self, key: str) -> str | None:
        """A value that the bot has remembered about itself."""
        return await self.database.transact(lambda db: meta.read(db, key))

    async def remember(self, key: str, value: str) -> None:
        """Keep a value through restarts."""
        await self.database.transact(lambda db: meta.write(db, key, value))
