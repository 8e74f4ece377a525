"""The bot: a sharded client that owns the game, its database and the way to Discord."""

import asyncio
import logging
import time

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.catalog.changes import Changes, compare
from bot.catalog.loader import load_catalog
from bot.delivery import commands as slash
from bot.delivery.buttons import Router, pressed_id
from bot.delivery.deadlines import Sleep
from bot.delivery.dispatcher import Dispatcher
from bot.game.content import ContentRegistry
from bot.game.messages import Refusal
from bot.game.service import Game
from bot.settings import Settings, load_settings
from bot.store import backups
from bot.store.database import Database

COGS = (
    "heroes",
    "explore",
    "fight",
    "saves",
    "town",
    "codex",
    "together",
    "trade",
    "records",
    "data",
    "server",
    "admin",
)
CONNECTIONS = 100
"""Without a cap, a burst opens a socket for each answer, and they all come late."""
_HOUR = 3_600
log = logging.getLogger(__name__)


def _now() -> float:
    return discord.utils.utcnow().timestamp()


class Wardrum(commands.AutoShardedBot):
    """The bot. Its timers wait through `sleep`."""

    def __init__(
        self, settings: Settings, sleep: Sleep = asyncio.sleep, registry: ContentRegistry | None = None
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.settings = settings
        self._sleep = sleep
        self.game = Game(Database(settings.database), registry or ContentRegistry(load_catalog(settings.overlay)), _now)
        self.dispatcher = Dispatcher(self, self.game, sleep)
        self.router = Router()
        self._reloading = asyncio.Lock()
        self._shards_down: set[int] = set()
        self._chores: asyncio.Task[None] | None = None

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        self.http.connector = aiohttp.TCPConnector(limit=CONNECTIONS)
        # Before logging in, so that a bad database costs none of the day's logins.
        await self.game.database.open()
        await super().start(token, reconnect=reconnect)

    async def setup_hook(self) -> None:
        await self.game.database.open()
        self.dispatcher.health.started_at = _now()
        for name in COGS:
            await self.load_extension(f"cogs.{name}")
        self.tree.error(self._on_command_error)
        await self.tree.set_translator(slash.CommandTranslator(self.game.registry))
        await self._sync_commands()
        self.dispatcher.boards.deadlines.resume(await self.game.restart_clocks())
        self._chores = asyncio.create_task(self._do_chores())

    async def _sync_commands(self) -> None:
        slash.describe(self.tree, self.game.registry)
        try:
            await slash.sync(self.tree, self.game, self.settings.test_server)
        except discord.HTTPException as error:
            log.error("Discord refused the commands, so its old ones stay. Is WARDRUM_TEST_SERVER right? %s", error)

    async def reload(self) -> Changes:
        """All or nothing: on a ContentError the old content stays live."""
        async with self._reloading:
            old = self.game.registry.catalog
            new = await asyncio.to_thread(load_catalog, self.settings.overlay)
            self.game.registry.catalog = new
            if old.locales != new.locales:
                await self._sync_commands()
            return compare(old, new)

    async def is_admin(self, user: discord.abc.User) -> bool:
        return user.id in self.settings.admins or await self.is_owner(user)

    async def refuse(self, interaction: discord.Interaction, refusal: Refusal) -> None:
        await self.dispatcher.handle(interaction, lambda responder: responder.refuse(refusal))

    async def press(self, interaction: discord.Interaction, custom_id: str) -> None:
        try:
            handler, parts = self.router.parse(custom_id)
        except Refusal as refusal:
            await self.refuse(interaction, refusal)
        else:
            interaction.extras["verb"] = custom_id.partition(":")[0]
            await handler(interaction, *parts)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # Routed here and not by views or dynamic items, which are forgotten at a restart or swallow errors.
        if interaction.type is discord.InteractionType.component:
            await self.press(interaction, pressed_id(interaction))

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        if isinstance(error, app_commands.CommandInvokeError):
            refusal = Refusal("error", reference=self.dispatcher.health.report(error, "a command"))
        else:
            refusal = Refusal("bad_option" if isinstance(error, app_commands.TransformerError) else "unknown_button")
        await self.refuse(interaction, refusal)

    async def on_ready(self) -> None:
        log.info("Ready as %s, in %d servers.", self.user, len(self.guilds))

    async def on_shard_disconnect(self, shard_id: int) -> None:
        """Nobody can press while a shard is down, so nobody's time runs."""
        self._shards_down.add(shard_id)
        self.dispatcher.boards.deadlines.pause()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if not (self._shards_down or self.dispatcher.closing):
            self.dispatcher.boards.deadlines.resume(await self.game.restart_clocks())

    async def on_shard_connect(self, shard_id: int) -> None:
        await self.on_shard_resumed(shard_id)

    def _back_up_if_due(self) -> None:
        settings = self.settings
        made = backups.list_backups(settings.database, "scheduled")
        age = time.time() - made[-1].stat().st_mtime if made else float("inf")
        if settings.backup_hours and age > (settings.backup_hours - 0.1) * _HOUR:
            log.info("Backed up to %s.", backups.back_up(settings.database, "scheduled", settings.backups_kept))

    async def _do_chores(self) -> None:
        while True:
            await self._sleep(_HOUR)
            try:
                await self.game.prune()
                await asyncio.to_thread(self._back_up_if_due)
            except Exception as error:
                self.dispatcher.health.report(error, "the hourly chores")

    async def wind_down(self) -> None:
        """Stop the timers, and finish the presses that have begun."""
        if self._chores:
            self._chores.cancel()
        await self.dispatcher.drain(seconds=10)

    async def close(self) -> None:
        await self.wind_down()
        try:
            await super().close()
        finally:
            await self.game.database.close()


def create_bot(sleep: Sleep = asyncio.sleep) -> Wardrum:
    """A bot built from the environment, not yet logged in. Its timers wait through `sleep`."""
    return Wardrum(load_settings(), sleep)
