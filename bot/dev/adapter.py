"""One offline server with four players and the real bot, for dev mode and for the tests."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from contextvars import copy_context
from datetime import UTC, datetime, timedelta
from functools import partialmethod
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import discord
import simcord
from simcord import actors, interactions
from simcord._clock import Clock
from simcord.env import Env

from bot.catalog.changes import Changes
from bot.client import Wardrum
from bot.game.calendar import HOUR
from bot.game.content import ContentRegistry
from bot.game.names import fold
from bot.settings import Settings

PLAYERS = ("Ash", "Birch", "Cedar", "Dune")
"""The first is an admin, and manages the server."""
MOST_HOURS_SKIPPED = 24 * 366
_SERVER_ID = 1456074443980800026
_SEQUENCE_BITS = 2**22 - 1
Member = simcord.MemberActor


class _Clock(Clock):
    """Stands still while the server is built, so that ids are the same at every start. Then it can go live."""

    def __init__(self) -> None:
        self.live_since: float | None = None
        self.skipped = 0.0
        """The seconds by which it is ahead of the real time, once it is live."""
        super().__init__()

    @property
    def elapsed(self) -> float:
        return self._elapsed + (0 if self.live_since is None else time.perf_counter() - self.live_since)

    @elapsed.setter
    def elapsed(self, value: float) -> None:
        self._elapsed = value

    def now(self) -> datetime:
        return super().now() if self.live_since is None else datetime.now(UTC) + timedelta(seconds=self.skipped)

    def advance(self, seconds: float) -> None:
        if self.live_since is None:
            self._elapsed += seconds


def press_data(custom_id: str, values: list[str] | None = None) -> dict[str, Any]:
    """What Discord sends of a press."""
    if values:
        return {"custom_id": custom_id, "component_type": discord.ComponentType.string_select.value, "values": values}
    return {"custom_id": custom_id, "component_type": discord.ComponentType.button.value}


class World:
    """The offline Discord, and the bot that is in it."""

    def __init__(self, settings: Settings, locale: str, registry: ContentRegistry | None) -> None:
        self.settings = settings
        self.registry = registry
        self.locale = locale
        self.locales: dict[int, str] = {}
        """The Discord language of each player who has another than `locale`."""
        self.on_new_bot: Callable[[Wardrum], None] = lambda bot: None
        self._bots_context = copy_context()
        """SimCord lets only the bot's own tasks wait, and knows them by their context."""
        self.clock = _Clock()
        self.bot = self._new_bot()
        self.env = Env(self.bot, shard_count=1, settle_timeout=120, check_errors=False)
        self.env.backend.clock = self.clock
        self.players: list[Member] = []
        self._roles: dict[str, simcord.RoleHandle] = {}

    def _new_bot(self) -> Wardrum:
        async def sleep(seconds: float) -> None:
            self._bots_context = copy_context()
            await self.env.external_wait(asyncio.sleep(seconds), reason="a deadline")

        bot = Wardrum(self.settings, sleep, self.registry and ContentRegistry(self.registry.catalog))
        # SimCord sets the time only inside the bot's own tasks, and the bot is stopped from outside them.
        bot.game.clock = lambda: self.clock.now().timestamp()
        return bot

    async def _start(self) -> None:
        self.env.backend.bot_user.name = "Wardrum"
        await self.env.start()
        self._pin_ids()
        self.guild = self.env.create_guild("Wardrum")
        self.channel = self.guild.create_text_channel("wardrum")
        manager = self.guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
        self.players = [self.add_player(PLAYERS[0], manager), *map(self.add_player, PLAYERS[1:])]
        self.settings.admins |= {self.players[0].id}
        await self.env.settle()

    def _pin_ids(self) -> None:
        """Saves belong to the players' ids, which must not move with the number of commands that took ids before."""
        backend = self.env.backend
        moment = backend.bot_user.id >> 22
        backend._sequences[moment] = _SERVER_ID & _SEQUENCE_BITS
        backend._reserved_ids = {taken for taken in backend._reserved_ids if taken < _SERVER_ID}

    def add_player(self, name: str, *roles: simcord.RoleHandle) -> Member:
        """A new member of the server."""
        return self.guild.add_member(self.env.create_user(name), roles=list(roles))

    def channels(self) -> list[simcord.ChannelHandle]:
        """The server's, with its threads."""
        stored = self.env.backend.channels.values()
        return [simcord.ChannelHandle(self.env, self.guild, one) for one in stored if one.guild_id == self.guild.id]

    def find_channel(self, name: str) -> simcord.ChannelHandle | None:
        """The newest channel or thread that has this name."""
        return next((one for one in reversed(self.channels()) if fold(one.name or "") == fold(name)), None)

    def go_to(self, name: str) -> None:
        """Play in another channel or thread from now on. A name that is new makes a channel."""
        if name.strip():
            self.channel = self.find_channel(name) or self.guild.create_text_channel(name.strip(" #"))

    def channel_list(self) -> str:
        """Where dev mode can go."""
        return "Channels: " + ", ".join(f"#{one.name}" for one in self.channels())

    def announce(self, text: str) -> None:
        """Post a line of dev mode's own in the channel."""
        self.env.backend.create_message(self.channel.id, self.env.backend.bot_user.id, text)

    @property
    def _skipped_file(self) -> Path:
        return self.settings.data / "hours-skipped"

    def go_live(self) -> None:
        """Let the clock run, from where earlier skips have left it."""
        if self._skipped_file.exists():
            self.clock.skipped = float(self._skipped_file.read_text(encoding="utf-8")) * HOUR
        self.clock.live_since = time.perf_counter()

    def skip(self, hours: int) -> str:
        """Move the clock on for good, so that what takes days can be tried in minutes. Returns a line about that."""
        self.clock.skipped += hours * HOUR
        self.settings.data.mkdir(parents=True, exist_ok=True)
        self._skipped_file.write_text(str(self.clock.skipped / HOUR), encoding="utf-8")
        self._bots_context.run(self.bot.alarms.ring_now)
        self._bots_context.run(self.bot.chores.spawn, "the chores after a skip", self.bot.chores.run_once)
        return f"It is now {self.clock.now():%A %Y-%m-%d %H:%M} UTC."

    async def reload(self) -> Changes:
        """Read the content again, as `/admin reload` does."""
        return await self._bots_context.run(asyncio.create_task, self.bot.reload())

    def find_role(self, name: str) -> simcord.RoleHandle:
        """A role that anyone may mention. A name that is new makes one."""
        name = name.strip(" @")
        if name not in self._roles:
            self._roles[name] = self.guild.create_role(name, mentionable=True)
        return self._roles[name]

    async def _stop_bot(self) -> None:
        # SimCord never closes a bot, and its stand-in gateway has nothing to close.
        await self.bot.wind_down()
        await self.bot.game.database.close()

    async def restart(self, downtime: float = 0) -> None:
        """Stop the bot, and start a new one on the same data."""
        await self.env.settle()
        await self._stop_bot()
        self.clock.advance(downtime)
        self.bot = self._new_bot()
        self.on_new_bot(self.bot)
        await self.env.restart_bot(self.bot)

    def messages(self, player: Member, channel_id: int | None = None) -> list[Any]:
        """What a player can see in a channel, oldest first, as SimCord stores it."""
        stored = self.env.backend.messages.get(channel_id or self.channel.id, {})
        return [message for message in stored.values() if message.visible_to(player.id)]

    async def press(
        self, player: Member, message: Any, custom_id: str, values: list[str] | None = None
    ) -> simcord.InteractionResult:
        """Unlike SimCord's own click, this can press a button that the message no longer has."""
        current = self.env.backend.get_message(message.channel_id, message.id)
        return await actors._component_interaction(player, current, press_data(custom_id, values))

    def file_of(self, attachment: Any) -> bytes:
        """The bytes of a file that the bot has sent."""
        url = attachment["url"] if isinstance(attachment, dict) else attachment.url
        return self.env.backend.cdn.get(url) or b""


@asynccontextmanager
async def open_world(
    settings: Settings, *, locale: str = "en-US", real_time: bool = False, registry: ContentRegistry | None = None
) -> AsyncIterator[World]:
    """Start a world, and close it afterwards. Its clock stands still unless it is in `real_time`."""
    scratch = TemporaryDirectory()
    # The server is built on a clock that stands at a day long past, which the players' database must never see.
    builders = settings.model_copy(update={"data": Path(scratch.name), "database_url": ""})
    world = World(builders if real_time else settings, locale, registry)
    build_payload = interactions.base_payload

    def localised(*args: Any, **kwargs: Any) -> Any:
        record, payload = build_payload(*args, **kwargs)
        return record, payload | {"locale": world.locales.get(kwargs["user_id"], world.locale)}

    with scratch, ExitStack() as patches:
        patches.enter_context(patch.object(interactions, "base_payload", localised))
        # As shipped it polls every 50 ms, which allows only 19 interactions a second.
        patches.enter_context(patch.object(Env, "_settle_internal", partialmethod(Env._settle_internal, idle=0.001)))
        try:
            await world._start()
            if real_time:
                settings.admins |= world.settings.admins
                world.settings = settings
                world.go_live()
                await world.restart()
            yield world
        finally:
            await world._stop_bot()
            await world.env.shutdown()
