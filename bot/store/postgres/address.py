"""Reads a database's address and connects to it, without ever repeating its password."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from bot.store.database import StoreError, TemporaryStoreError

Link = psycopg.Connection[tuple[Any, ...]]
_DEFAULTS = {
    "application_name": "wardrum",
    "client_encoding": "UTF8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "25000",
}
_MALFORMED = (
    "The database's address cannot be read. Write it as postgresql://USER:PASSWORD@HOST:5432/NAME, "
    "and in the password write @ as %40, / as %2F and % as %25."
)


def _why_unreadable(url: str, error: Exception) -> str:
    option = re.search(r'invalid URI query parameter: "(\w+)"', str(error))
    # Before an @, what looks like an option may be a piece of the password.
    if option is None or "@" in url.partition("?")[2]:
        return _MALFORMED
    return f"PostgreSQL knows no option '{option[1]}'. Take it out of the database's address."


def _may_pass(error: psycopg.Error) -> bool:
    """A failure to connect has no code, so a refusal that will not change is known by its words."""
    is_refusal = re.search(r"authentication failed|does not exist|no password|pg_hba|permission denied", str(error))
    return isinstance(error, psycopg.OperationalError) and not is_refusal


class Address:
    """`parts` are libpq's keywords."""

    def __init__(self, url: str) -> None:
        url = url.strip()
        try:
            parts = {name: str(value) for name, value in conninfo_to_dict(url).items()}
        except (psycopg.Error, ValueError) as error:
            raise StoreError(_why_unreadable(url, error)) from None
        # A password with a bare @ or / spills into the later parts, which libpq's errors would then quote.
        has_spilled = "@" in parts.get("host", "") + parts.get("dbname", "")
        has_bad_port = bool(parts.get("port", "").strip("0123456789,"))
        if has_spilled or has_bad_port or not url.startswith(("postgresql://", "postgres://")):
            raise StoreError(_MALFORMED)
        self.parts: dict[str, Any] = _DEFAULTS | parts

    def __str__(self) -> str:
        place = f"{self.parts.get('host', 'localhost')}:{self.parts.get('port', 5432)}"
        return f"{place}/{self.parts.get('dbname', '')}"

    def connect(self) -> Link:
        """A connection on which each statement commits, unless a transaction is begun."""
        return psycopg.connect(**self.parts, autocommit=True)

    def lacks_password(self) -> bool:
        """Whether the server asks for a password that neither the address nor the environment gives."""
        try:
            self.connect().close()
        except psycopg.Error as error:
            return bool(error.pgconn and error.pgconn.needs_password)
        return False

    @contextmanager
    def explained(self, doing: str) -> Iterator[None]:
        """Report PostgreSQL's failure as a StoreError of one line."""
        try:
            yield
        except psycopg.Error as error:
            cause = " ".join(str(error).partition("\n")[0].rpartition("failed: ")[2].split())
            kind = TemporaryStoreError if _may_pass(error) else StoreError
            raise kind(f"Could not {doing} PostgreSQL at {self}: {cause}") from None
