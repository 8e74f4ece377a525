"""Backups of a PostgreSQL database, made and read by its own `pg_dump` and `pg_restore`."""

import os
import shutil
import subprocess
from pathlib import Path

from psycopg.conninfo import make_conninfo

from bot.store.database import StoreError
from bot.store.postgres.address import Address
from bot.store.postgres.schema import FORMAT_TABLE


def find_program(name: str) -> str:
    """One of PostgreSQL's client programs, or StoreError."""
    if found := shutil.which(name):
        return found
    raise StoreError(f"Backups need {name}. Install PostgreSQL's client programs, such as postgresql-client.")


def _run(address: Address, program: str, *arguments: str | Path) -> str:
    """The password goes in the environment, since anyone can read a command line."""
    password = {"PGPASSWORD": address.parts["password"]} if "password" in address.parts else {}
    command = [find_program(program), "--no-password", *arguments]
    done = subprocess.run(command, env=os.environ | password, capture_output=True, errors="replace", check=False)
    if done.returncode:
        raise StoreError(" ".join(done.stderr.split()))
    return done.stdout


def _database_option(address: Address) -> str:
    return "--dbname=" + make_conninfo(**{name: value for name, value in address.parts.items() if name != "password"})


def dump(address: Address, target: Path) -> None:
    """Write the database as it is at one moment, even while it is in use."""
    _run(address, "pg_dump", "--format=custom", _database_option(address), "--file", target)


def check(address: Address, backup: Path) -> None:
    """Read a backup to its end. Raises StoreError if it is damaged, or not Wardrum's."""
    try:
        _run(address, "pg_restore", "--file", os.devnull, backup.resolve())
    except StoreError as error:
        raise StoreError(f"{backup} cannot be restored to PostgreSQL, so nothing was changed. {error}") from None
    if FORMAT_TABLE not in _run(address, "pg_restore", "--list", backup.resolve()):
        raise StoreError(f"{backup} is not a backup of Wardrum, so nothing was changed.")


def load(address: Address, backup: Path) -> None:
    """Fill an empty database, whole or not at all."""
    options = ("--single-transaction", "--no-owner", "--no-privileges", _database_option(address))
    _run(address, "pg_restore", *options, backup.resolve())
