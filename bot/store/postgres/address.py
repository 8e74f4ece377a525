"""Reads a database's address and connects to it, without ever repeating its password."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from bot.store.database import StoreError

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


class Address:
    """`parts` are libpq's keywords."""

    def __init__(self, url: str) -> None:
        url = url.strip()
        try:
            parts = {name: str(value) for name, value in conninfo_to_dict(url).items()}
        except (psycopg.Error, ValueError):
            raise StoreError(_MALFORMED) from None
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

    @contextmanager
    def explained(self, doing: str) -> Iterator[None]:
        """Report PostgreSQL's failure as a StoreError of one line."""
        try:
            yield
        except psycopg.Error as error:
            cause = " ".join(str(error).partition("\n")[0].rpartition("failed: ")[2].split())
            raise StoreError(f"Could not {doing} PostgreSQL at {self}: {cause}") from None
