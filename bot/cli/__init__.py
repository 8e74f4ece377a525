"""The `wardrum` command."""

import io
import sys
from typing import Annotated, NoReturn

import typer

from bot import __version__
from bot.catalog.faults import ContentError
from bot.cli import authoring, balance, convert, doctor, lab, operating, running, selftest, tuning
from bot.cli.common import BAD_SETUP, TRY_AGAIN
from bot.settings import PortInUse, SettingsError
from bot.store.database import StoreError, TemporaryStoreError, Unavailable

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for module in (running, authoring, convert, lab, balance, tuning, doctor, selftest, operating):
    app.add_typer(module.app)


@app.callback(invoke_without_command=True)
def _root(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    """Wardrum: a co-op roguelike played in one Discord message."""
    if version:
        typer.echo(__version__)


def _exit_with(message: str, code_of_run: int = BAD_SETUP) -> NoReturn:
    """Only `run` has a supervisor, which goes by the exit code."""
    typer.echo(message, err=True)
    sys.exit(code_of_run if sys.argv[1:2] == ["run"] else 1)


def main() -> None:
    """The console script. A mistake of setup is one line, not a traceback."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app()
    except (TemporaryStoreError, PortInUse) as error:
        _exit_with(str(error), TRY_AGAIN)
    except Unavailable as error:
        _exit_with(f"The database cannot be written to just now: {error}. Nothing is lost.", TRY_AGAIN)
    except (ContentError, SettingsError, StoreError) as error:
        _exit_with(str(error))
    except PermissionError as error:
        _exit_with(f"Cannot use {error.filename}: {error.strerror}. Check its owner and permissions.")
