"""A restore on PostgreSQL either works, or leaves the database as it was."""

import os
import shutil
from pathlib import Path

import pytest

from bot.store import deletions, files
from bot.store.database import StoreError
from bot.store.postgres import dumps
from tests.cluster import rows_of
from tests.command_line import wardrum
from tests.harness import open_server

SAMPLES = Path(__file__).parents[1] / "samples"


class Host:
    """A game in a database whose owner is no superuser, with a backup of it, and a change since."""

    def __init__(self, cluster, folder, monkeypatch):
        self.url, self.admins_url = cluster.hosted_database()
        self.folder = folder
        self.monkeypatch = monkeypatch
        (folder / "data").mkdir()
        shutil.copy(SAMPLES / "format-2.db", folder / "data" / "wardrum.db")
        wardrum("migrate-to", self.url)
        monkeypatch.setenv("WARDRUM_DATABASE_URL", self.url)

    def back_up_and_play_on(self):
        backup = Path(wardrum("backup").stdout.strip())
        rows_of(self.url, "UPDATE heroes SET gold = gold + 1")
        return backup

    def contents(self):
        tables = ["wardrum_format", *files.tables_of_format(files.format_version())]
        query = " UNION ALL ".join(f"SELECT '{table}', row::text FROM {table} AS row" for table in tables)
        return sorted(rows_of(self.url, query))

    def swap_pg_restore(self, script):
        """Put a shell script in its place, in which $REAL is the real program."""
        fake = self.folder / "programs" / "pg_restore"
        fake.parent.mkdir()
        fake.write_text(f"#!/bin/sh\nREAL={shutil.which('pg_restore')}\n{script}\n")
        fake.chmod(0o755)
        self.monkeypatch.setenv("PATH", f"{fake.parent}{os.pathsep}{os.environ['PATH']}")


@pytest.fixture
def host(cluster, tmp_path, monkeypatch):
    return Host(cluster, tmp_path, monkeypatch)


def use_a_newer_client(host):
    """From version 17, its scripts begin with a setting that older servers refuse."""
    host.swap_pg_restore(
        '"$REAL" "$@" || exit; for word; do case $word in *.sql) sed -i "1i SET transaction_timeout = 0;" "$word";; '
        "esac; done"
    )


def add_an_extension_of_the_admins(host):
    rows_of(host.admins_url, "CREATE EXTENSION pg_buffercache")


def add_a_schema_of_ones_own(host):
    rows_of(host.url, "CREATE SCHEMA mine; CREATE TABLE mine.heroes AS SELECT 1 AS kept")


def add_an_unreadable_schema(host):
    rows_of(host.admins_url, "CREATE SCHEMA theirs; CREATE TABLE theirs.secrets AS SELECT 1 AS kept")


def cut_the_file(host, backup):
    backup.write_bytes(backup.read_bytes()[:-2000])


def fail_at_once(host, backup):
    host.swap_pg_restore("echo 'unsupported version (1.16) in file header' >&2; exit 1")


def fail_halfway(host, backup):
    host.swap_pg_restore('case "$*" in *=heroes*) echo "out of memory" >&2; exit 1;; esac; exec "$REAL" "$@"')


def depend_on_a_table(host, backup):
    rows_of(host.admins_url, "CREATE VIEW rich AS SELECT * FROM heroes")


def fail_after_loading(host, backup):
    def fail(*_):
        raise StoreError("the connection was lost")

    host.monkeypatch.setattr(deletions, "known_to", lambda db: {deletions.DeletionRow(1, 1.0, "00")})
    host.monkeypatch.setattr(deletions, "apply_again", fail)


SURROUNDINGS = [use_a_newer_client, add_an_extension_of_the_admins, add_a_schema_of_ones_own, add_an_unreadable_schema]


@pytest.mark.parametrize("surround", SURROUNDINGS)
def test_what_stands_around_the_game_stops_no_backup_and_no_restore(host, surround):
    surround(host)
    at_the_backup = host.contents()
    assert "Restored" in wardrum("restore", host.back_up_and_play_on()).output
    assert host.contents() == at_the_backup


@pytest.mark.parametrize("harm", [cut_the_file, fail_at_once, fail_halfway, depend_on_a_table, fail_after_loading])
def test_a_restore_that_fails_changes_nothing(host, harm):
    backup = host.back_up_and_play_on()
    harm(host, backup)
    before = host.contents()
    with pytest.raises(StoreError):
        wardrum("restore", backup)
    assert host.contents() == before


def test_a_restore_that_is_interrupted_changes_nothing(host, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    backup = host.back_up_and_play_on()
    before = host.contents()
    monkeypatch.setattr(dumps, "_copy_rows", interrupt)
    assert wardrum("restore", backup).exit_code
    assert host.contents() == before


def test_other_programs_tables_are_neither_dumped_nor_touched(host):
    add_a_schema_of_ones_own(host)
    rows_of(host.url, "CREATE TABLE beside AS SELECT 1 AS kept")
    backup = host.back_up_and_play_on()
    assert b"kept" not in backup.read_bytes()
    wardrum("restore", backup)
    assert rows_of(host.url, "SELECT * FROM mine.heroes, beside") == [(1, 1)]


@pytest.mark.parametrize("dump", sorted(SAMPLES.glob("*.dump")), ids=lambda dump: dump.stem)
async def test_a_backup_made_by_a_release_restores_and_its_battle_goes_on(host, catalog, tmp_path, dump):
    rows_of(host.url, "DELETE FROM heroes")
    wardrum("restore", dump)
    async with open_server(tmp_path, catalog, host.url) as server:
        ash, _, cedar, _ = server.players
        assert [hero["name"] for hero in (await ash.export())["heroes"]] == ["Wren", "鼓手"]
        await cedar.slash("load")
        ended = await server.play(cedar)
        await cedar.slash("fight")
        assert cedar.activity.id > ended.id
