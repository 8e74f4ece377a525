"""Runs the game's functions, each as one transaction."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import TypeVar

from bot.game.content import ContentRegistry
from bot.game.transaction import Actor, Transaction, TransactionResult, perform
from bot.store import activities, upkeep
from bot.store.database import Database

T = TypeVar("T")


class Game:
    def __init__(self, database: Database, registry: ContentRegistry, clock: Callable[[], float]) -> None:
        self.database, self.registry, self.clock = database, registry, clock

    async def perform(
        self, actor: Actor, work: Callable[[Transaction], T], even_if_banned: bool = False
    ) -> TransactionResult[T]:
        """Returns once the work is committed. Raises Refusal, or Unavailable if it could not be saved."""
        now = self.clock()

        def transaction(db: Connection) -> TransactionResult[T]:
            return perform(Transaction(db, self.registry, actor, now), work, even_if_banned)

        return await self.database.transact(transaction)

    async def place_board(self, activity_id: int, channel_id: int, message_id: int) -> None:
        await self.database.transact(lambda db: activities.place(db, activity_id, channel_id, message_id))

    async def restart_clocks(self) -> list[tuple[int, float]]:
        now = self.clock()
        return await self.database.transact(lambda db: activities.restart_clocks(db, now))

    async def prune(self) -> None:
        now, duel_days = self.clock(), self.registry.catalog.pack.rules.duel.memory_days
        await self.database.transact(lambda db: upkeep.prune(db, now, duel_days))

    async def recall(self, key: str) -> str | None:
        return await self.database.transact(lambda db: upkeep.read_meta(db, key))

    async def remember(self, key: str, value: str) -> None:
        await self.database.transact(lambda db: upkeep.write_meta(db, key, value))
