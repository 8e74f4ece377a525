"""Runs the `wardrum` command, as a host would."""

import subprocess
import sys

from typer.testing import CliRunner

from bot.cli import app


def wardrum(*words, typed=None):
    """In this process, which is quick. Errors that the console script would print are raised."""
    return CliRunner().invoke(app, list(map(str, words)), input=typed, catch_exceptions=False)


def wardrum_process(*words, **options):
    """As a process of its own, for exit codes and locks."""
    command = [sys.executable, "-m", "bot", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=False, timeout=120, **options)
