"""Dev mode in a browser. SimCord's page is a still picture of a test; this makes it live."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any
from unittest.mock import patch

import discord
from discord import app_commands
from simcord.preview._server import PreviewServer

from bot.client import Wardrum
from bot.dev.adapter import MOST_HOURS_SKIPPED, World
from bot.dev.page_actions import acting_like_discord
from bot.dev.watching import Watcher

_SCRIPT = (Path(__file__).parent / "page.js").read_text(encoding="utf-8")
_TICK_SECONDS = 0.1
_TICKS_BETWEEN_FILE_CHECKS = 5
_GREETING = "Type `/explore` to set out. Dev mode saves your games but not this channel: `/load` brings a board back."


class LivePage:
    """Keeps every tab up to date, and carries out dev mode's own commands."""

    def __init__(self, world: World, preview: Any, report: Callable[[str], None]) -> None:
        self.world = world
        self.preview = preview
        self.report = report
        self.watcher = Watcher(world, report)
        self.turn = asyncio.Lock()
        self._wants_restart = False
        self._wanted_channel = ""
        self._hours_to_skip = 0
        self._act = preview._action
        preview._action = self._act_on_the_latest

    async def _act_on_the_latest(self, page_id: str | None, body: Any) -> Any:
        """The page refuses a press on an old picture, or from before a restart. Discord would take it."""
        async with self.turn:
            self.preview._advance_presentation_time()
            if isinstance(body, dict) and "published_revision" in body:
                page = self.preview._get_page(page_id)
                if body.get("kind") != "history":
                    page.window_end_id = None
                body = body | {"published_revision": page.revision}
                body["bot_generation"] = self.world.env._generation
            return await self._act(page_id, body)

    def add_commands(self, bot: Wardrum) -> None:
        """They only note what is wanted, since the world cannot change in the middle of an interaction."""

        @bot.tree.command(description="Dev mode: restart the bot")
        async def restart(interaction: discord.Interaction) -> None:
            self._wants_restart = True
            await interaction.response.send_message("🔄", ephemeral=True)

        @bot.tree.command(description="Dev mode: move the clock on")
        async def skip(interaction: discord.Interaction, hours: app_commands.Range[int, 1, MOST_HOURS_SKIPPED]) -> None:
            self._hours_to_skip += hours
            await interaction.response.send_message("⏩", ephemeral=True)

        @bot.tree.command(description="Dev mode: go to a channel or a thread")
        @app_commands.describe(name="A channel that does not exist is made")
        async def channel(interaction: discord.Interaction, name: str = "") -> None:
            self._wanted_channel = name
            await interaction.response.send_message(self.world.channel_list(), ephemeral=True)

    def _show_channel(self, name: str) -> None:
        """Every tab follows."""
        self.world.go_to(name)
        self.preview.channel = self.world.channel
        for page in [self.preview._python, *self.preview._pages.values()]:
            page.channel_id = self.world.channel.id
            page.target_id = None
            page.window_end_id = None
            page.generation += 1

    async def _tick(self) -> None:
        if self._wants_restart:
            self._wants_restart = False
            await self.world.restart()
            self.report("Restarted the bot.")
        if self._hours_to_skip:
            self.world.announce(self.world.skip(self._hours_to_skip))
            self._hours_to_skip = 0
        if self._wanted_channel:
            self._show_channel(self._wanted_channel)
            self._wanted_channel = ""
        await self.world.env.settle()
        transcript = self.world.env.backend.transcript
        if transcript:
            transcript.clear()
            await self.preview.refresh()

    async def keep_live(self) -> None:
        """Run until cancelled."""
        for ticks in itertools.count():
            await asyncio.sleep(_TICK_SECONDS)
            async with self.turn:
                await self._tick()
                if ticks % _TICKS_BETWEEN_FILE_CHECKS == 0:
                    await self.watcher.check()


@asynccontextmanager
async def serve(world: World, port: int | None, report: Callable[[str], None]) -> AsyncIterator[Any]:
    """Serves the page on loopback, and yields SimCord's preview, whose `url` opens it."""
    send_file = PreviewServer._static

    async def with_script(server: PreviewServer, request: Any) -> Any:
        response = await send_file(server, request)
        if request.path.endswith("/app.js"):
            response.text += _SCRIPT.replace("LOCALE", world.locale)
        return response

    with patch.object(PreviewServer, "_static", with_script), acting_like_discord(world):
        preview = world.env.preview(
            world.channel, viewers=world.players, layout="channel", locale=world.locale, port=port
        )
        page = LivePage(world, preview, report)
        world.on_new_bot = page.add_commands
        await world.restart()
        world.announce(_GREETING)
        async with preview:
            ticking = asyncio.create_task(page.keep_live())
            try:
                yield preview
            finally:
                async with page.turn:
                    ticking.cancel()
                with suppress(asyncio.CancelledError):
                    await ticking
