"""Which store the settings ask for."""

from importlib.util import find_spec
from pathlib import Path

from bot.store.database import Database, Shards, StoreError
from bot.store.sqlite import SQLite


def check_postgres_is_installed() -> None:
    """Raise StoreError if the extra is missing."""
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise StoreError('PostgreSQL needs the postgres extra: pip install ".[postgres]"')


def choose_database(file: Path, url: str = "", shards: Shards | None = None) -> Database:
    """PostgreSQL if there is an address, and else the SQLite file. It is not opened yet."""
    if not url:
        return SQLite(file)
    check_postgres_is_installed()
    from bot.store.postgres.database import PostgreSQL

    return PostgreSQL(url, file.with_suffix(".dump"), shards or Shards())
