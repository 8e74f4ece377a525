"""The `wardrum` command."""

import io
import sys
from typing import Annotated

import typer

from bot import __version__
from bot.catalog.faults import ContentError
from bot.cli import authoring, lab
from bot.settings import SettingsError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for module in (authoring, lab):
    app.add_typer(module.app)


@app.callback(invoke_without_command=True)
def _root(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    """Wardrum: a co-op roguelike played in one Discord message."""
    if version:
        typer.echo(__version__)


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app()
    except (ContentError, SettingsError) as error:
        sys.exit(str(error))
