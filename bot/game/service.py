"""Runs the game's functions, each as one transaction."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import TypeVar

from bot.game.content import ContentRegistry
from bot.game.messages import UnreadableRecord
from bot.game.transaction import Actor, Transaction, TransactionResult, perform
from bot.store import activities, meta, pruning
from bot.store.database import Database

T = TypeVar("T")


class Game:
    """The database, the content and the clock, for the layers above."""

    def __init__(self, database: Database, registry: ContentRegistry, clock: Callable[[], float]) -> None:
        self.database = database
        self.registry = registry
        self.clock = clock

    async def perform(
        self, actor: Actor, work: Callable[[Transaction], T], even_if_banned: bool = False
    ) -> TransactionResult[T]:
        """Returns once the work is committed. Raises Refusal, or Unavailable if it could not be saved."""
        now = self.clock()

        def transaction(db: Connection) -> TransactionResult[T]:
            return perform(Transaction(db, self.registry, actor, now), work, even_if_banned)

        try:
            return await self.database.transact(transaction)
        except UnreadableRecord as refusal:
            await self.database.transact(refusal.set_aside)
            raise

    async def place_board(self, activity_id: int, channel_id: int, message_id: int) -> None:
        """Note where a board has been posted."""
        await self.database.transact(lambda db: activities.place(db, activity_id, channel_id, message_id))

    async def restart_clocks(self) -> list[tuple[int, float]]:
        """Give every open decision its whole time again, and return each activity's new deadline."""
        now = self.clock()
        return await self.database.transact(lambda db: activities.restart_clocks(db, now))

    async def prune(self) -> None:
        """Delete what has outlived its use."""
        now = self.clock()
        duel_days = self.registry.catalog.pack.rules.duel.memory_days
        await self.database.transact(lambda db: pruning.prune(db, now, duel_days))

    async def recall(self, key: str) -> str | None:
        """A value that the bot has remembered about itself."""
        return await self.database.transact(lambda db: meta.read(db, key))

    async def remember(self, key: str, value: str) -> None:
        """Keep a value through restarts."""
        await self.database.transact(lambda db: meta.write(db, key, value))
