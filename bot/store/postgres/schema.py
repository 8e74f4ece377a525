"""The tables of a PostgreSQL database: which format they have, and bringing them up to date."""

from psycopg import sql

from bot.store import files
from bot.store.database import StoreError
from bot.store.postgres.address import Link
from bot.store.postgres.dialect import Translated, migration_in_dialect
from bot.store.queries import column, scalar

FORMAT_TABLE = "wardrum_format"


def _all_tables(link: Link) -> list[str]:
    return column(Translated(link), "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()")


def own_tables(link: Link) -> list[str]:
    """The names of Wardrum's tables, without any that were put beside them."""
    present = _all_tables(link)
    if FORMAT_TABLE not in present:
        return []
    return [table for table in (FORMAT_TABLE, *files.tables_of_format(files.format_version())) if table in present]


def server_version(link: Link) -> str:
    """Such as `PostgreSQL 15.4`."""
    major, minor = divmod(link.info.server_version, 10_000)
    return f"PostgreSQL {major}.{minor}"


def inspect(link: Link) -> int:
    """A database's format version, or 0 if it is empty. Raises StoreError if it cannot be used."""
    name = link.info.dbname
    tables = _all_tables(link)
    if not tables:
        return 0
    if FORMAT_TABLE not in tables:
        raise StoreError(f"The database {name} holds another program's tables. It was not changed. Name an empty one.")
    version = int(scalar(Translated(link), f"SELECT version FROM {FORMAT_TABLE}"))
    files.check_not_newer(f"The database {name}", version)
    return version


def migrate(link: Link, version: int, to: int | None = None) -> None:
    """Bring a database of this version up to date, or up to another format, whole or not at all."""
    to = to or files.format_version()
    with link.transaction():
        if not version:
            link.execute(f"CREATE TABLE {FORMAT_TABLE} AS SELECT 0 AS version")
        for script in files.MIGRATIONS[version:to]:
            link.execute(migration_in_dialect(script.read_text(encoding="utf-8")))
        # With room on its page, a row is updated without touching an index, so neighbours' presses do not conflict.
        for table in ("activities", "profiles", "heroes"):
            link.execute(f"ALTER TABLE {table} SET (fillfactor = 50)")
        link.execute(f"UPDATE {FORMAT_TABLE} SET version = %s", [to])


def drop_tables(link: Link) -> None:
    """Drop Wardrum's own tables."""
    if tables := own_tables(link):
        link.execute(sql.SQL("DROP TABLE {}").format(sql.SQL(", ").join(map(sql.Identifier, tables))))
