"""The titles and items that must outlive the festivals that gave them."""

from typing import NamedTuple

from bot.store.connection import Connection


class Keepsake(NamedTuple):
    """Where an entry was last seen."""

    path: str
    """Such as `titles.ID`."""
    digest: str
    catalog: str
    """The digest of the content with its translations."""
    lines: str
    """Its own translations, as JSON by language."""


def read_all(db: Connection) -> list[Keepsake]:
    """In the order of their paths."""
    return [Keepsake(*row) for row in db.execute("SELECT path, digest, catalog, lines FROM keepsakes ORDER BY path")]


def write(db: Connection, keepsake: Keepsake) -> None:
    """Add one, or bring it up to date."""
    db.execute(
        "INSERT INTO keepsakes VALUES (?, ?, ?, ?) ON CONFLICT (path) DO UPDATE "
        "SET digest = excluded.digest, catalog = excluded.catalog, lines = excluded.lines",
        keepsake,
    )
