"""The bot: a sharded client that owns the game, its database and the way to Discord."""

import asyncio
import errno
import logging
from functools import partial
from typing import TYPE_CHECKING, Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.catalog.changes import Changes, compare
from bot.catalog.loader import Catalog, load_catalog
from bot.delivery import commands as slash
from bot.delivery import logins
from bot.delivery.alarms import Alarms
from bot.delivery.buttons import Router, pressed_id
from bot.delivery.chores import Chores
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.health import Health
from bot.delivery.outages import Outages
from bot.delivery.replies import NETWORK_ERRORS
from bot.delivery.timers import Sleep
from bot.game.admin import departures
from bot.game.content import ContentRegistry
from bot.game.messages import Refusal
from bot.game.service import Game
from bot.game.transaction import Actor
from bot.settings import PortInUse, Settings, SettingsError, load_settings, metrics_problem
from bot.store.choosing import choose_database
from bot.store.database import Shards, Unavailable, shard_of
from bot.ui.boards.pictures import first_subjects

if TYPE_CHECKING:
    from bot.delivery.metrics import Metrics

COGS = (
    "heroes", "explore", "fight", "saves", "town", "codex", "together", "trade", "records", "data", "server", "admin",
    "slow", "hire", "pastimes", "warband", "sharing",
)  # fmt: skip
CONNECTIONS = 100
"""Without a cap, a burst opens a socket for each answer, and they all come late."""
log = logging.getLogger(__name__)


def _now() -> float:
    return discord.utils.utcnow().timestamp()


def _log_warnings(catalog: Catalog) -> None:
    for warning in catalog.warnings:
        log.warning("Content: %s", warning)


def owners_of(application: discord.AppInfo) -> set[int]:
    """Its owner, or its team's admins and developers. discord.py would count those who are only invited too."""
    if application.team is None:
        return {application.owner.id}
    roles = (discord.TeamMemberRole.admin, discord.TeamMemberRole.developer)
    joined = [one for one in application.team.members if one.membership_state is discord.TeamMembershipState.accepted]
    return {member.id for member in joined if member.role in roles or member.id == application.team.owner_id}


class Wardrum(commands.AutoShardedBot):
    """The bot. Its timers wait through `sleep`."""

    def __init__(
        self,
        settings: Settings,
        sleep: Sleep = asyncio.sleep,
        registry: ContentRegistry | None = None,
        shards: Shards | None = None,
    ) -> None:
        health = Health(_now())
        trace = aiohttp.TraceConfig()
        trace.on_request_end.append(health.note_response)
        sharding: dict[str, Any] = {"shard_ids": list(shards.ids), "shard_count": shards.total} if shards else {}
        super().__init__(
            **sharding,
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
            max_messages=None,
            proxy=settings.proxy_address,
            http_trace=trace,
        )
        self.settings = settings
        registry = registry or ContentRegistry(load_catalog(settings.overlay))
        self.game = Game(choose_database(settings.database, settings.database_address, shards), registry, _now)
        self.dispatcher = Dispatcher(self, self.game, health, sleep)
        self.chores = Chores(self.game, settings, self.dispatcher.health, sleep)
        self.alarms = Alarms(self.game, self.dispatcher.boards, sleep)
        follow_reload = partial(self.chores.spawn, "a reload", self._follow_reload)
        self.outages = Outages(self.alarms, self.chores, sleep, follow_reload)
        self.router = Router()
        self._reloading = asyncio.Lock()
        self._metrics: Metrics | None = None

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        self.http.connector = aiohttp.TCPConnector(limit=CONNECTIONS)
        # Before logging in, so that a bad database costs none of the day's logins.
        await self.game.database.open()
        if self.settings.metrics_port:
            await self._serve_metrics(self.settings.metrics_host, self.settings.metrics_port)
        await self.login(token)
        await self._spare_the_logins()
        await self.connect(reconnect=reconnect)

    async def _spare_the_logins(self) -> None:
        """So that any supervisor may restart the bot as fast as it likes."""
        advised_shards, _, limit = await self.http.get_bot_gateway()
        if seconds := logins.seconds_to_wait(limit, self.shard_count or advised_shards):
            log.warning("Only %d of today's logins are left, so this one waits %.0f s.", limit["remaining"], seconds)
            await asyncio.sleep(seconds)

    async def _serve_metrics(self, host: str, port: int) -> None:
        if problem := metrics_problem():
            raise SettingsError(problem)
        from bot.delivery.metrics import Metrics

        deadlines = self.dispatcher.boards.deadlines
        self._metrics = Metrics(self.game, lambda: self.is_ready() and not deadlines.is_paused)
        self.dispatcher.health.meter = self._metrics
        self.game.on_timing = self._metrics.transacted
        try:
            await self._metrics.start(host, port)
        except OSError as error:
            kind = PortInUse if error.errno == errno.EADDRINUSE else SettingsError
            raise kind(f"Cannot serve metrics on {host}:{port}: {error.strerror}.") from None

    async def setup_hook(self) -> None:
        await self.game.database.open()
        _log_warnings(self.game.registry.catalog)
        self.game.registry.catalog = await self.game.with_keepsakes(self.game.registry.catalog)
        await self.game.read_packs_in_play()
        self.dispatcher.health.started_at = _now()
        for name in COGS:
            await self.load_extension(f"cogs.{name}")
        # Discord would refuse all the commands if they named an install that the host has not allowed.
        self.tree.allowed_installs.user = bool(self.application and self.application.user_integration_config)
        self.tree.error(self._on_command_error)
        await self.tree.set_translator(slash.CommandTranslator(self.game.registry))
        await self._sync_commands()
        await self.game.database.watch(self.outages)
        self.chores.start()
        self.alarms.start()
        painter = self.dispatcher.boards.channels.painter
        self.chores.spawn(
            "the first pictures", partial(painter.warm_up, first_subjects(self.game.registry.catalog.pack))
        )

    async def _try_to_sync(self) -> bool:
        slash.describe(self.tree, self.game.registry)
        try:
            await slash.sync(self.tree, self.game, self.settings.test_server)
        except discord.Forbidden as error:
            log.error("Discord refused the commands, so its old ones stay. Is WARDRUM_TEST_SERVER right? %s", error)
        except (*NETWORK_ERRORS, Unavailable) as error:
            log.warning("Could not sync the commands, and will try again: %s", error)
        else:
            return True
        return False

    async def _sync_commands(self) -> None:
        if not await self._try_to_sync():
            self.chores.retry("the commands", self._try_to_sync)

    async def reload(self) -> Changes:
        """Read the content again, here and then in every other process. On a ContentError the old stays live."""
        changes = await self._read_content()
        await self.game.database.ask_others_to_reload()
        return changes

    async def _follow_reload(self) -> None:
        await self._read_content()
        log.info("Reloaded, as another process asked. The content is %s.", self.game.registry.catalog.digest)

    async def _read_content(self) -> Changes:
        async with self._reloading:
            old = self.game.registry.catalog
            new = await self.game.with_keepsakes(await asyncio.to_thread(load_catalog, self.settings.overlay))
            changes = await asyncio.to_thread(compare, old, new)
            self.game.registry.replace_catalog(new)
            _log_warnings(new)
            self.alarms.ring_now()
            if old.locales != new.locales:
                await self._sync_commands()
            return changes

    async def is_admin(self, user: discord.abc.User) -> bool:
        """Whether a user may use `/admin`. A program that builds the bot may name its owners, as discord.py allows."""
        if user.id in self.settings.admins:
            return True
        if self.owner_id or self.owner_ids:
            return await self.is_owner(user)
        return user.id in owners_of(self.application or await self.application_info())

    async def refuse(self, interaction: discord.Interaction, refusal: Refusal) -> None:
        """Answer an interaction with a refusal, in its player's language."""
        await self.dispatcher.handle(interaction, lambda responder: responder.refuse(refusal))

    async def press(self, interaction: discord.Interaction, custom_id: str) -> None:
        """Hand a button's id to its cog."""
        try:
            handler, parts = self.router.parse(custom_id)
        except Refusal as refusal:
            await self.refuse(interaction, refusal)
        else:
            interaction.extras["verb"] = custom_id.partition(":")[0]
            await handler(interaction, *parts)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Presses are routed here, since views and dynamic items are forgotten at a restart or swallow errors."""
        if interaction.type is discord.InteractionType.component:
            await self.press(interaction, pressed_id(interaction))
            # An interaction refers to itself, so it waits for the collector. Its board, most of its weight, need not.
            interaction.message = None

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        if isinstance(error, app_commands.CommandInvokeError):
            refusal = Refusal("error", reference=self.dispatcher.health.report(error, "a command"))
        else:
            refusal = Refusal("bad_option" if isinstance(error, app_commands.TransformerError) else "unknown_button")
        await self.refuse(interaction, refusal)

    @property
    def own_shards(self) -> Shards:
        """Those that this process runs. They are known once it has begun to connect."""
        total = self.shard_count or 1
        return Shards(tuple(self.shard_ids or range(total)), total)

    async def on_ready(self) -> None:
        """Every server is known now, so the bot can tell which have removed it while it was down."""
        log.info("Ready as %s, in %d servers.", self.user, len(self.guilds))
        shards = self.own_shards
        present = {guild.id for guild in self.guilds}

        def would_see(guild_id: int) -> bool:
            return shard_of(guild_id, shards.total) in shards.ids

        await self.game.perform(Actor(), lambda tx: departures.take_stock(tx, present, would_see))
        self.chores.knows_its_servers = True

    async def on_guild_join(self, guild: discord.Guild) -> None:
        """A server that comes back in time keeps its data."""
        await self.game.perform(Actor(), lambda tx: departures.added_to(tx, guild.id))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """One that is announced late was not gone. Those announced in time are left to `on_ready`."""
        if self.is_ready():
            await self.on_guild_join(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Its data is deleted after a grace."""
        await self.game.perform(Actor(), lambda tx: departures.removed_from(tx, guild.id))

    async def on_shard_disconnect(self, shard_id: int) -> None:
        """Nobody in its servers can press, so their time does not run."""
        self.outages.shard_lost(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        """Their time runs again."""
        self.outages.shard_connected(shard_id, self.own_shards)

    async def on_shard_connect(self, shard_id: int) -> None:
        """A shard has logged in: at the start, or because it could not resume."""
        await self.on_shard_resumed(shard_id)

    async def wind_down(self) -> None:
        """Stop the timers, and finish the presses that have begun."""
        await self.dispatcher.drain(seconds=10)
        self.chores.stop()
        await self.alarms.stop()

    async def close(self) -> None:
        await self.wind_down()
        if self._metrics:
            await self._metrics.stop()
        try:
            await super().close()
        finally:
            await self.game.database.close()


def create_bot(sleep: Sleep = asyncio.sleep) -> Wardrum:
    """A bot built from the environment, not yet logged in. Its timers wait through `sleep`."""
    return Wardrum(load_settings(), sleep)
