"""`wardrum doctor`: checks a host's setup without dialling Discord."""

import base64
import os
import re
import shutil
from typing import NamedTuple

import typer

from bot.catalog.faults import ContentError
from bot.catalog.loader import load_catalog
from bot.catalog.schema.scenery import Scenery
from bot.pictures.subjects import Banner, Foe
from bot.settings import Settings, load_settings, metrics_problem
from bot.store.choosing import choose_database
from bot.store.database import StoreError

app = typer.Typer()
TOKEN_ADVICE = (
    "In Discord's developer portal, open your application, then Bot, then Reset Token, and put DISCORD_TOKEN=... in a "
    "file named .env. To play with no token, run `wardrum dev`."
)
_LEAST_FREE_MIB = 100


class Finding(NamedTuple):
    """One line of the report."""

    is_fine: bool
    text: str


def token_problem(token: str) -> str | None:
    """Why a token cannot even be sent."""
    if not token:
        return "DISCORD_TOKEN is not set."
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        return "DISCORD_TOKEN holds characters that no token has."
    return None


def _application_id(token: str) -> str | None:
    """A token begins with its bot's id, so the invite link needs no call to Discord."""
    try:
        first = base64.urlsafe_b64decode(token.partition(".")[0] + "==").decode()
    except ValueError:
        return None
    return first if first.isdecimal() and token.count(".") == 2 else None


def _check_token(token: str) -> Finding:
    if problem := token_problem(token):
        return Finding(False, f"{problem} {TOKEN_ADVICE}")
    if not _application_id(token):
        return Finding(False, f"DISCORD_TOKEN is not shaped like a bot token. {TOKEN_ADVICE}")
    return Finding(True, "The token is well formed. Only `wardrum run` tries it on Discord.")


def _check_content(settings: Settings) -> Finding:
    try:
        catalog = load_catalog(settings.overlay)
    except ContentError as error:
        return Finding(False, f"The content has faults:\n{error}")
    lines = [f"Content {catalog.digest}, with {settings.overlay or 'no folder of your own'}."]
    lines += [f"Warning: {warning}" for warning in catalog.warnings]
    return Finding(True, "\n".join(lines))


def _check_data_folder(settings: Settings) -> Finding:
    existing = next(folder for folder in (settings.data, *settings.data.resolve().parents) if folder.exists())
    if not (existing.is_dir() and os.access(existing, os.W_OK)):
        return Finding(False, f"Data folder {settings.data}: cannot be written to.")
    free = shutil.disk_usage(existing).free // 2**20
    return Finding(free > _LEAST_FREE_MIB, f"Data folder {settings.data}: {free:,} MiB free.")


def _check_database(settings: Settings) -> Finding:
    try:
        return Finding(True, choose_database(settings.database, settings.database_address).check())
    except StoreError as error:
        return Finding(False, str(error))


def _check_pictures() -> Finding:
    from bot.pictures import art, drawing

    if not art.file_of("🥁").is_file():
        return Finding(False, "Twemoji's files are missing, so every icon would be a diamond. Install Wardrum again.")
    drawing.draw(Banner(Scenery(), ("🥁",), (Foe("👹", "boss"),)))
    return Finding(True, "Pictures can be drawn.")


def _check_metrics(settings: Settings) -> Finding:
    if not settings.metrics_port:
        return Finding(True, "Metrics are off.")
    if problem := metrics_problem():
        return Finding(False, problem)
    return Finding(True, f"Metrics will be at http://{settings.metrics_host}:{settings.metrics_port}/metrics.")


def _print_invites(token: str) -> None:
    # Imported here, since discord.py is slow to load and most commands do without it.
    from bot.delivery.invites import account_link, server_link

    client = _application_id(token) or "YOUR_APPLICATION_ID"
    typer.echo(f"\nInvite, with View Channel, Send Messages and Attach Files:\n{server_link(client)}")
    typer.echo(f"Or, to play in threads too:\n{server_link(client, with_threads=True)}")
    typer.echo(f"For a player's own account, if User Install is ticked under Installation:\n{account_link(client)}")


@app.command()
def doctor() -> None:
    """Check the settings, content and database, and print the invite link."""
    settings = load_settings()
    findings = [
        _check_token(settings.bot_token),
        Finding(True, f"Admins: the application's owner, and {len(settings.admins)} in WARDRUM_ADMINS."),
        _check_content(settings),
        _check_data_folder(settings),
        _check_database(settings),
        _check_pictures(),
        _check_metrics(settings),
    ]
    for finding in findings:
        typer.echo(f"{'ok  ' if finding.is_fine else 'FAIL'} {finding.text}")
    _print_invites(settings.bot_token)
    if not all(finding.is_fine for finding in findings):
        raise typer.Exit(1)
