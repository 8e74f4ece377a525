"""The tables of a PostgreSQL database: which format they have, and bringing them up to date."""

from psycopg import sql

from bot.store import files
from bot.store.database import StoreError
from bot.store.postgres.address import Link
from bot.store.postgres.dialect import Translated, migration_in_dialect
from bot.store.queries import column, scalar

FORMAT_TABLE = "wardrum_format"
_OLDEST_SERVER = 13
"""The first with `gen_random_uuid`."""


def tables_of(link: Link) -> list[str]:
    """Their names."""
    return column(Translated(link), "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()")


def server_version(link: Link) -> str:
    """Such as `PostgreSQL 15.4`."""
    major, minor = divmod(link.info.server_version, 10_000)
    return f"PostgreSQL {major}.{minor}"


def inspect(link: Link) -> int:
    """A database's format version, or 0 if it is empty. Raises StoreError if it cannot be used."""
    name = link.info.dbname
    if link.info.server_version < _OLDEST_SERVER * 10_000:
        raise StoreError(f"This is {server_version(link)}, and Wardrum needs {_OLDEST_SERVER} or later.")
    if link.info.parameter_status("server_encoding") != "UTF8":
        raise StoreError(f"The database {name} is not in UTF-8. Make one with `createdb -E UTF8 -T template0`.")
    tables = tables_of(link)
    if not tables:
        return 0
    if FORMAT_TABLE not in tables:
        raise StoreError(f"The database {name} holds another program's tables. It was not changed. Name an empty one.")
    version = int(scalar(Translated(link), f"SELECT version FROM {FORMAT_TABLE}"))
    files.check_not_newer(f"The database {name}", version)
    return version


def migrate(link: Link, version: int) -> None:
    """Bring a database of this version up to date, whole or not at all."""
    with link.transaction():
        if not version:
            link.execute(f"CREATE TABLE {FORMAT_TABLE} AS SELECT 0 AS version")
        for script in files.MIGRATIONS[version:]:
            link.execute(migration_in_dialect(script.read_text(encoding="utf-8")))
        # With room on its page, a row is updated without touching an index, so neighbours' presses do not conflict.
        for table in ("activities", "profiles", "heroes"):
            link.execute(f"ALTER TABLE {table} SET (fillfactor = 50)")
        link.execute(f"UPDATE {FORMAT_TABLE} SET version = %s", [files.format_version()])


def drop_tables(link: Link) -> None:
    """Empty a database that `inspect` has found to be Wardrum's."""
    if tables := tables_of(link):
        link.execute(sql.SQL("DROP TABLE {}").format(sql.SQL(", ").join(map(sql.Identifier, tables))))
