"""Whether a PostgreSQL server can hold the game. Each check raises StoreError, with the cause and its remedy."""

from typing import Any

from bot.store.database import StoreError, TemporaryStoreError
from bot.store.postgres import schema
from bot.store.postgres.address import Address, Link

_OLDEST_SERVER = 13
"""The first with `gen_random_uuid`."""


def _ask(link: Link, query: str, *values: object) -> Any:
    (row,) = link.execute(query, values, prepare=False).fetchall()
    return row[0]


def _check_server(link: Link) -> None:
    name = link.info.dbname
    if link.info.server_version < _OLDEST_SERVER * 10_000:
        raise StoreError(f"This is {schema.server_version(link)}, and Wardrum needs {_OLDEST_SERVER} or later.")
    if _ask(link, "SHOW server_encoding") != "UTF8":
        raise StoreError(f"The database {name} is not in UTF-8. Make one with `createdb -E UTF8 -T template0`.")
    if _ask(link, "SHOW transaction_read_only") == "on":
        raise TemporaryStoreError(
            f"The database {name} is read-only: it is a standby, or has default_transaction_read_only on."
        )


def _check_sessions_are_kept(address: Address, link: Link) -> None:
    """A pooler in transaction mode gives two clients one session, or one client several, as they take turns."""
    with address.connect() as other:
        turns = [link, link, other, other, link, other]
        sessions = {(one is link, _ask(one, "SELECT pg_backend_pid()")) for one in turns}
    if len(sessions) != 2 or len({session for _, session in sessions}) != 2:
        raise StoreError(
            f"{address} is a pooler in transaction mode, such as PgBouncer, where Wardrum's locks would mean nothing. "
            "Connect to PostgreSQL directly, or use session mode."
        )


def _check_ownership(link: Link) -> None:
    user = link.info.user
    if not _ask(link, "SELECT has_schema_privilege(current_schema(), 'CREATE')"):
        raise StoreError(
            f"The user {user} may not make tables in the database {link.info.dbname}. "
            "Make it the owner of the database, or of a schema on its search path."
        )
    query = """
        SELECT min(tablename::text) FROM pg_tables
        WHERE schemaname = current_schema() AND tablename = ANY(%s) AND NOT pg_has_role(tableowner, 'USAGE')
    """
    if table := _ask(link, query, schema.own_tables(link)):
        raise StoreError(
            f"The user {user} does not own the table {table}, so it could not upgrade or restore it. "
            "Connect as the tables' owner, or hand them over with REASSIGN OWNED."
        )


def connect_checked(address: Address) -> Link:
    """A connection to a server that has passed every check."""
    link = address.connect()
    try:
        _check_sessions_are_kept(address, link)
        _check_server(link)
        _check_ownership(link)
    except BaseException:
        link.close()
        raise
    return link
