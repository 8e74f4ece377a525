"""Commands for those who host the bot."""

import base64
import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from bot.catalog.faults import ContentError
from bot.catalog.loader import load_catalog
from bot.cli.common import fail
from bot.engine.model.state import IllegalMove
from bot.engine.recording import ReplayFile
from bot.game.records import FORMAT
from bot.settings import Settings, load_settings
from bot.store import files

app = typer.Typer()
BAD_SETUP = 78
"""The exit code of a mistake that a restart cannot mend, so that a supervisor can stop trying."""
TOKEN_ADVICE = (
    "In Discord's developer portal, open your application, then Bot, then Reset Token, and put DISCORD_TOKEN=... in a "
    "file named .env. To play with no token, run `wardrum dev`."
)
_VIEW_CHANNEL, _SEND_MESSAGES, _CREATE_THREADS, _SEND_IN_THREADS = 1 << 10, 1 << 11, 1 << 35, 1 << 38


def token_problem(token: str) -> str | None:
    if not token:
        return "DISCORD_TOKEN is not set."
    return None if re.fullmatch(r"[\w.-]+", token, re.ASCII) else "DISCORD_TOKEN holds characters that no token has."


def _application_id(token: str) -> str | None:
    """A token begins with its bot's id, so the invite link needs no call to Discord."""
    try:
        first = base64.urlsafe_b64decode(token.partition(".")[0] + "==").decode()
    except ValueError:
        return None
    return first if first.isdecimal() and token.count(".") == 2 else None


def _examine(settings: Settings, token: str) -> Iterator[tuple[bool, str]]:
    problem = token_problem(token) or (
        None if _application_id(token) else "DISCORD_TOKEN is not shaped like a bot token."
    )
    yield (
        not problem,
        f"{problem} {TOKEN_ADVICE}" if problem else "The token is well formed. Only `wardrum run` tries it on Discord.",
    )
    yield True, f"Admins: the application's owner, and {len(settings.admins)} in WARDRUM_ADMINS."
    try:
        yield (
            True,
            f"Content {load_catalog(settings.overlay).digest}, with {settings.overlay or 'no folder of your own'}.",
        )
    except ContentError as error:
        yield False, f"The content has faults:\n{error}"
    existing = next(folder for folder in (settings.data, *settings.data.resolve().parents) if folder.exists())
    free = shutil.disk_usage(existing).free >> 20
    is_usable = existing.is_dir() and os.access(existing, os.W_OK)
    yield (
        is_usable and free > 100,
        f"Data folder {settings.data}: {f'{free:,} MiB free' if is_usable else 'cannot be written to'}.",
    )
    try:
        version, backups = files.inspect(settings.database), len(files.backups(settings.database))
        state = f"format {version}, sound, with {backups} backups" if version else "it will be made at the first start"
        yield True, f"Database (SQLite {sqlite3.sqlite_version}): {state}."
    except files.StoreError as error:
        yield False, str(error)


@app.command()
def doctor() -> None:
    """Check the settings, content and database, and print the invite link."""
    settings = load_settings()
    token = settings.token.get_secret_value().strip().removeprefix("Bot ")
    findings = list(_examine(settings, token))
    for is_fine, text in findings:
        typer.echo(f"{'ok  ' if is_fine else 'FAIL'} {text}")
    client = _application_id(token) or "YOUR_APPLICATION_ID"
    link = f"https://discord.com/oauth2/authorize?client_id={client}&scope=bot+applications.commands&permissions="
    typer.echo(f"\nInvite, with View Channel and Send Messages:\n{link}{_VIEW_CHANNEL | _SEND_MESSAGES}")
    typer.echo(
        f"Or, to play in threads too:\n{link}{_VIEW_CHANNEL | _SEND_MESSAGES | _CREATE_THREADS | _SEND_IN_THREADS}"
    )
    raise typer.Exit(0 if all(is_fine for is_fine, _ in findings) else 1)


@app.command()
def backup(
    file: Annotated[Path | None, typer.Argument(help="Left out, a new file in the backups folder.")] = None,
) -> None:
    """Copy the database, even while the bot runs."""
    typer.echo(files.back_up(load_settings().database, to=file))


@app.command()
def restore(file: Path) -> None:
    """Check a backup and put it in place. Stop the bot first."""
    kept = files.restore(file, load_settings().database)
    typer.echo(f"Restored {file}." + (f" The database that it replaced is now {kept}." if kept else ""))


@app.command()
def replay(file: Path) -> None:
    """Play an exported battle again, and check that the result is the same."""
    try:
        saved = ReplayFile.model_validate_json(file.read_bytes().removeprefix(b"\xef\xbb\xbf"))
        if saved.format > FORMAT:
            fail(f"{file} is from a newer release.")
        recorded, played = saved.recording.result, saved.recording.play_again(saved.pack)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}")
    except ValidationError as error:
        first = error.errors()[0]
        fail(f"{file} is not a replay: {'.'.join(map(str, first['loc']))} {first['msg']}")
    except (IllegalMove, LookupError, ArithmeticError, ValueError) as error:
        fail(f"Different: the recorded battle cannot be played ({type(error).__name__}: {error}).")
    if played != recorded:
        fail(f"Different.\nRecorded: {recorded}\nPlayed:   {played}")
    typer.echo(f"Same result: {played.outcome} in {played.rounds} rounds, with {sum(played.dealt):,} damage dealt.")
