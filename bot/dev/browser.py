"""Dev mode in a browser. SimCord's page is a still picture of a test; this makes it live."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any
from unittest.mock import patch

import discord
from discord import app_commands
from simcord.preview._server import PreviewServer

from bot.client import Wardrum
from bot.dev.adapter import World
from bot.dev.watching import Watcher

_SCRIPT = (Path(__file__).parent / "page.js").read_text(encoding="utf-8")
_TICK = 0.1


class LivePage:
    def __init__(self, world: World, preview: Any, report: Callable[[str], None]) -> None:
        self.world = world
        self.preview = preview
        self.report = report
        self.watcher = Watcher(world, report)
        self.turn = asyncio.Lock()
        self.restart_wanted = False
        self._act = preview._action
        preview._action = self._act_on_the_latest

    async def _act_on_the_latest(self, page_id: str | None, body: Any) -> Any:
        """The page refuses a press made on anything but its latest picture. Discord takes it, and so should this."""
        async with self.turn:
            self.preview._advance_presentation_time()
            if isinstance(body, dict) and "published_revision" in body:
                body = body | {"published_revision": self.preview._get_page(page_id).revision}
            return await self._act(page_id, body)

    def add_restart_command(self, bot: Wardrum) -> None:
        async def restart(interaction: discord.Interaction) -> None:
            self.restart_wanted = True
            await interaction.response.send_message("🔄", ephemeral=True)

        bot.tree.add_command(
            app_commands.Command(name="restart", description="Dev mode: restart the bot", callback=restart)
        )

    async def keep_live(self) -> None:
        transcript = self.world.env.backend.transcript
        ticks = 0
        while True:
            await asyncio.sleep(_TICK)
            async with self.turn:
                if self.restart_wanted:
                    self.restart_wanted = False
                    await self.world.restart()
                    self.report("Restarted the bot.")
                await self.world.env.settle()
                if transcript:
                    transcript.clear()
                    await self.preview.refresh()
                if not (ticks := (ticks + 1) % 5):
                    self.watcher.check()


@asynccontextmanager
async def serve(world: World, port: int | None, report: Callable[[str], None]) -> AsyncIterator[Any]:
    """Serves the page on loopback, and yields SimCord's preview, whose `url` opens it."""
    send_file = PreviewServer._static

    async def with_script(server: PreviewServer, request: Any) -> Any:
        response = await send_file(server, request)
        if request.path.endswith("/app.js"):
            response.text += _SCRIPT.replace("LOCALE", world.locale)
        return response

    with patch.object(PreviewServer, "_static", with_script):
        preview = world.env.preview(
            world.channel, viewers=world.players, layout="channel", locale=world.locale, port=port
        )
        page = LivePage(world, preview, report)
        world.on_new_bot = page.add_restart_command
        await world.restart()
        async with preview:
            ticking = asyncio.create_task(page.keep_live())
            try:
                yield preview
            finally:
                async with page.turn:
                    ticking.cancel()
                with suppress(asyncio.CancelledError):
                    await ticking
