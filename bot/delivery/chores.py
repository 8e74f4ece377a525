"""What the bot does by itself: pruning, backups, paying raiders, and syncing commands until that works."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.delivery.health import Health
from bot.delivery.timers import Job, Sleep
from bot.game.calendar import HOUR
from bot.game.service import Game
from bot.settings import Settings
from bot.store import backups, meta
from bot.store.database import StoreError

log = logging.getLogger(__name__)
_FIRST_RETRY_SECONDS = 30
_SECONDS_TO_FIRST_ROUND = 5
_TURN_SECONDS = 0.95 * HOUR


class Chores:
    """Background tasks. An error in one is logged, and the next hour's round tries it again."""

    def __init__(self, game: Game, settings: Settings, health: Health, sleep: Sleep) -> None:
        self.game = game
        self.settings = settings
        self.health = health
        self._sleep = sleep
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self.knows_its_servers = False
        """Until it does, a server that seems long gone may have added the bot again."""
        game.on_raid_kill = self._pay_raiders

    def start(self) -> None:
        """Begin the hourly round, and finish what a stop cut short."""
        self.spawn("the hourly chores", self._every_hour)
        self._pay_raiders()

    def stop(self) -> None:
        """Cancel them all. Each works in whole transactions, so none is left half done."""
        for task in self._tasks.values():
            task.cancel()

    def retry(self, doing: str, attempt: Callable[[], Awaitable[bool]]) -> None:
        """Repeat an attempt that has just failed, with longer and longer waits, until it returns True."""

        async def until_it_works() -> None:
            seconds = _FIRST_RETRY_SECONDS
            await self._sleep(seconds)
            while not await attempt():
                seconds = min(2 * seconds, HOUR)
                await self._sleep(seconds)

        self.spawn(doing, until_it_works)

    def _pay_raiders(self) -> None:
        self.spawn("a raid's prizes", self.game.pay_raiders)

    def spawn(self, doing: str, job: Job) -> None:
        """Run a job in the background. It takes the place of one of the same name."""
        self.cancel(doing)
        self._tasks[doing] = asyncio.create_task(self._logged(doing, job))

    def cancel(self, doing: str) -> None:
        """Stop a job, if it is running."""
        if task := self._tasks.pop(doing, None):
            task.cancel()

    async def _logged(self, doing: str, job: Job) -> None:
        try:
            await job()
        except Exception as error:
            self.health.report(error, doing)

    def _back_up_if_due(self) -> None:
        settings = self.settings
        # A tenth of an hour short, or a backup that is due a moment after this round would wait for the next.
        database = self.game.database
        age = backups.seconds_since_backup(database.backup_path, "scheduled")
        if settings.backup_hours and age > (settings.backup_hours - 0.1) * HOUR:
            log.info("Backed up to %s.", database.back_up("scheduled", settings.backups_kept))

    async def _back_up(self) -> None:
        """How it went is stored, for `wardrum doctor`, `/admin status` and the metrics."""
        try:
            await asyncio.to_thread(self._back_up_if_due)
        except StoreError as error:
            self.health.report(error, "a backup")
            await self.game.remember(meta.BACKUP_FAILURE, str(error))
        else:
            if await self.game.recall(meta.BACKUP_FAILURE):
                await self.game.remember(meta.BACKUP_FAILURE, "")

    async def _expire_backups(self) -> None:
        """While there is a schedule the newest is spared. It is old only if backups are failing."""
        path = self.game.database.backup_path
        await asyncio.to_thread(backups.expire, path, self.settings.backup_days, bool(self.settings.backup_hours))

    async def run_once(self) -> None:
        """One round of the chores that one process does for all."""
        await self._logged("a raid's prizes", self.game.pay_raiders)
        await self._logged("pruning", self.game.prune)
        if self.knows_its_servers:
            await self._logged("departed servers", self.game.forget_departed_servers)
        await self._logged("a backup", self._back_up)

    async def _every_hour(self) -> None:
        await self._sleep(_SECONDS_TO_FIRST_ROUND)
        # A process that starts alone cannot know whether the last round was finished.
        span = 0.0 if self.game.database.is_alone() else _TURN_SECONDS
        while True:
            await self._logged("the hourly chores", partial(self._run_unless_another_has, span))
            await self._logged("old backups", self._expire_backups)
            span = _TURN_SECONDS
            await self._sleep(HOUR)

    async def _run_unless_another_has(self, within_seconds: float) -> None:
        if await self.game.claim_turn("chores_at", within_seconds):
            await self.run_once()
