"""Commands that start the bot: on Discord, or offline."""

import asyncio
import gc
import re
import signal
import sys
import webbrowser
from collections.abc import Awaitable, Coroutine
from contextlib import suppress
from importlib.util import find_spec
from typing import Annotated, Any

import typer

from bot.cli.common import BAD_SETUP, TRY_AGAIN, fail, one_of, with_password
from bot.cli.doctor import TOKEN_ADVICE, token_problem
from bot.cli.logs import set_up_logging
from bot.settings import Settings, load_settings
from bot.store.database import Shards

app = typer.Typer()


async def _until_stopped(work: Coroutine[Any, Any, object]) -> None:
    """Return when `work` does, or on SIGTERM or Ctrl-C, leaving the caller to close down in order."""
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    working = asyncio.create_task(work)
    stopping = asyncio.create_task(stop.wait())
    await asyncio.wait([working, stopping], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    if working.done():
        working.result()


async def _settle_in(first_login: Awaitable[object]) -> None:
    """Set the interpreter up for short answer times, once all that lives for ever has been loaded."""
    await first_login
    # A press makes thousands of objects that are freed without the collector's help. Sweeping them, and the
    # content and libraries, again and again only stalls answers.
    gc.collect()
    gc.freeze()
    gc.set_threshold(5_000, 5, 100)
    # The database's and the painter's threads let go of the interpreter at each call, and would otherwise
    # wait five milliseconds to get it back while a board is being drawn.
    sys.setswitchinterval(0.001)


def new_event_loop() -> asyncio.AbstractEventLoop:
    """uvloop takes a tenth off the cost of a press. There is none for Windows."""
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def _read_shards(typed: str | None, count: int | None) -> Shards | None:
    """Numbers and ranges, such as `0-3,6`. With only a count, all of them."""
    if count is None:
        return fail("--shards needs --shard-count, the number in all processes together.", BAD_SETUP) if typed else None
    ids: set[int] = set()
    for part in (typed or f"0-{count - 1}").split(","):
        found = re.fullmatch(r"\s*(\d{1,5})\s*(?:[-–]\s*(\d{1,5})\s*)?", part)
        named = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        if not named or named[-1] >= count:
            fail(f"--shards takes numbers from 0 to {count - 1}, such as 0-3 or 0,2; not '{part}'.", BAD_SETUP)
        ids.update(named)
    return Shards(tuple(sorted(ids)), count)


@app.command()
def run(
    shards: Annotated[str | None, typer.Option(help="The shards of this process, such as 0-3.")] = None,
    shard_count: Annotated[int | None, typer.Option(min=1, max=10_000, help="The shards of all processes.")] = None,
) -> None:
    """Run the bot on Discord."""
    import aiohttp
    import discord

    from bot.client import Wardrum

    settings = load_settings()
    own_shards = _read_shards(shards, shard_count)
    if own_shards and len(own_shards.ids) < own_shards.total and not settings.database_address:
        fail("Several processes need PostgreSQL. Set WARDRUM_DATABASE_URL, or leave --shards out.", BAD_SETUP)
    token = settings.bot_token
    if problem := token_problem(token):
        fail(f"{problem} {TOKEN_ADVICE}", BAD_SETUP)
    set_up_logging(settings.log_level, token)

    async def serve() -> None:
        async with Wardrum(settings, shards=own_shards) as bot:
            settling = asyncio.create_task(_settle_in(bot.wait_for("ready")))
            await _until_stopped(bot.start(token))
            settling.cancel()

    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(serve())
    except discord.LoginFailure:
        fail(f"Discord refused DISCORD_TOKEN. {TOKEN_ADVICE}", BAD_SETUP)
    except (OSError, aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        fail(f"Could not reach Discord: {error}", TRY_AGAIN)


async def _dev(settings: Settings, terminal: bool, locale: str, port: int | None, opens: bool) -> None:
    from bot.dev.adapter import PLAYERS, open_world
    from bot.dev.browser import serve
    from bot.dev.terminal import Terminal

    async with open_world(settings, locale=locale, real_time=True) as world:
        if terminal:
            await _until_stopped(Terminal(world).run())
            return
        async with serve(world, port, typer.echo) as preview:
            typer.echo(f"Wardrum is at {preview.url}")
            typer.echo(
                f"Type /explore there. Open more tabs to play as {', '.join(PLAYERS)}; {PLAYERS[0]} is an admin."
            )
            typer.echo(
                "/skip moves the clock on, /restart restarts the bot, "
                "saving a content file reloads it, and Ctrl-C stops."
            )
            if opens:
                await asyncio.to_thread(webbrowser.open, preview.url)
            await _until_stopped(preview.wait_closed())


@app.command()
def dev(
    terminal: Annotated[bool, typer.Option("--terminal", help="Play on standard input and output.")] = False,
    locale: Annotated[str, typer.Option(help="The players' Discord language, such as zh-CN.")] = "en-US",
    port: Annotated[int | None, typer.Option(min=1, max=65535, show_default="any free one")] = None,
    opens: Annotated[bool, typer.Option("--open/--no-open", help="Open the page in a browser.")] = True,
    database: Annotated[str, typer.Option(metavar="URL", help="Play on this PostgreSQL database.")] = "",
) -> None:
    """Run the real bot offline, with no token and a database of its own."""
    if not find_spec("simcord"):
        fail('Dev mode needs the dev extra: pip install ".[dev]"')
    import discord

    locale = one_of("locale", "en-US" if locale == "en" else locale, [one.value for one in discord.Locale])
    settings = load_settings()
    with suppress(OSError):
        (settings.data / "content").mkdir(parents=True, exist_ok=True)
    if database:
        database = with_password(database)
    set_up_logging("ERROR")
    try:
        asyncio.run(_dev(settings.for_dev_mode(database), terminal, locale, port, opens))
    except OSError as error:
        fail(f"Dev mode stopped: {error}")
