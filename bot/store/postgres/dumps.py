"""Backups of a PostgreSQL database, made and read by its own `pg_dump` and `pg_restore`.

`pg_restore` only unpacks the rows, and never connects. They are loaded here, into tables that the migrations make, so
that a restore is one transaction with all else that it does. It also keeps out whatever else an archive holds, such as
extensions and other programs' schemas, and the commands that a newer client would send to an older server.
"""

import itertools
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from psycopg import sql
from psycopg.conninfo import make_conninfo

from bot.store import files
from bot.store.database import StoreError
from bot.store.postgres import schema
from bot.store.postgres.address import Address, Link
from bot.store.postgres.dialect import Translated
from bot.store.postgres.schema import FORMAT_TABLE
from bot.store.queries import scalar


class Archive(NamedTuple):
    """A backup that has been read to its end."""

    path: Path
    schema: str
    """The one that its tables were in, as the archive spells it."""
    version: int


def find_program(name: str) -> str:
    """One of PostgreSQL's client programs, or StoreError."""
    if found := shutil.which(name):
        return found
    raise StoreError(f"Backups need {name}. Install PostgreSQL's client programs, such as postgresql-client.")


def _run(program: str, *arguments: str | Path, environment: Mapping[str, str] | None = None) -> None:
    command = [find_program(program), "--no-password", *arguments]
    variables = {**os.environ, **(environment or {})}
    done = subprocess.run(command, env=variables, capture_output=True, errors="replace", check=False)
    if done.returncode:
        raise StoreError(" ".join(done.stderr.split()) or f"{program} ended with code {done.returncode}.")


def _dump(address: Address, *arguments: str | Path) -> None:
    with address.explained("back up"), address.connect() as link:
        home = scalar(Translated(link), "SELECT quote_ident(current_schema())")
        tables = [f"--table={home}.{table}" for table in schema.own_tables(link)]
    if not tables:
        raise StoreError(f"There is no game at {address} yet.")
    # The password goes in the environment, since anyone can read a command line.
    parts = dict(address.parts)
    password = {"PGPASSWORD": parts.pop("password")} if "password" in parts else {}
    _run("pg_dump", f"--dbname={make_conninfo(**parts)}", *tables, *arguments, environment=password)


def dump(address: Address, target: Path) -> None:
    """Write Wardrum's tables as they are at one moment, even while they are in use."""
    _dump(address, "--format=custom", "--file", target)


def try_to_dump(address: Address) -> None:
    """Raise the StoreError that a backup would, without writing one."""
    _dump(address, "--schema-only")


def _unpacked(backup: Path, table: str) -> Generator[str, None, None]:
    """The lines of the script that would fill one table, and set the next id that it gives out."""
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder) / "rows.sql"
        only = [f"--table={table}", f"--table={table}_id_seq"]
        _run("pg_restore", "--data-only", *only, "--file", script, backup.resolve())
        with script.open(encoding="utf-8") as lines:
            yield from lines


def check(backup: Path) -> Archive:
    """Read a backup to its end. Raises StoreError if it is damaged, not Wardrum's, or from a newer release."""
    try:
        _run("pg_restore", "--file", os.devnull, backup.resolve())
        script = "".join(_unpacked(backup, FORMAT_TABLE))
    except StoreError as error:
        raise StoreError(f"{backup} cannot be restored to PostgreSQL, so nothing was changed. {error}") from None
    games = re.findall(rf"(?m)^COPY (.+)\.{FORMAT_TABLE} .*\n(\d+)$", script)
    if len(games) != 1:
        raise StoreError(f"{backup} is not a backup of one Wardrum database, so nothing was changed.")
    home, version = games[0]
    files.check_not_newer(str(backup), int(version))
    return Archive(backup, home, int(version))


def _copy_rows(link: Link, table: str, columns: list[str], lines: Iterator[str]) -> None:
    names = sql.SQL(", ").join(sql.Identifier(name.strip('"')) for name in columns)
    link.execute(sql.SQL("DELETE FROM {}").format(sql.Identifier(table)))
    with link.cursor().copy(sql.SQL("COPY {} ({}) FROM STDIN").format(sql.Identifier(table), names)) as copy:
        for row in itertools.takewhile(lambda line: line != "\\.\n", lines):
            copy.write(row)


def _load_table(link: Link, archive: Archive, table: str) -> None:
    name = re.escape(f"{archive.schema}.{table}")
    is_loaded = False
    with closing(_unpacked(archive.path, table)) as lines:
        for line in lines:
            if rows := re.match(rf"COPY {name} \((.+)\) FROM stdin;", line):
                _copy_rows(link, table, rows[1].split(", "), lines)
                is_loaded = True
            elif last_id := re.match(rf"SELECT pg_catalog.setval\('{name}_id_seq', (\d+), true\)", line):
                link.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, int(last_id[1])])
    if not is_loaded:
        raise StoreError(f"{archive.path} lacks the table {table}, so nothing was changed.")


def load(link: Link, archive: Archive) -> None:
    """Put an archive's tables in place of Wardrum's own. The caller holds a transaction around it."""
    schema.drop_tables(link)
    schema.migrate(link, 0, to=archive.version)
    for table in files.tables_of_format(archive.version):
        _load_table(link, archive, table)
