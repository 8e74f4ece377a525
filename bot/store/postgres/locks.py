"""PostgreSQL's advisory locks. The server lets go of them when their process dies.

A lock with two keys is a kind and a number. One with a single key is a board, by its activity's id.
"""

from typing import NamedTuple

from bot.store.database import Shards, TemporaryStoreError
from bot.store.postgres.address import Link
from bot.store.postgres.dialect import Translated
from bot.store.queries import column, scalar

_SETTING_UP = 1
_PROCESS = 2
_SHARD = 100
"""Plus the number of shards in all."""
_HELD = """
    SELECT classid::bigint AS kind, objid::bigint AS number FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 2 AND granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


class Running(NamedTuple):
    """The processes that are alive, and the shards that they run."""

    processes: set[int]
    shards: set[int]
    shard_counts: set[int]


def running(link: Link) -> Running:
    """Who uses the database now."""
    held = link.execute(_HELD).fetchall()
    shards = [(kind - _SHARD, number) for kind, number in held if kind > _SHARD]
    processes = {number for kind, number in held if kind == _PROCESS}
    return Running(processes, {number for _, number in shards}, {count for count, _ in shards})


def begin_setting_up(link: Link) -> None:
    """Wait until no other process is starting, migrating or restoring."""
    link.execute(f"SELECT pg_advisory_lock({_SETTING_UP}, 0)")


def end_setting_up(link: Link) -> None:
    """Let the next one start."""
    link.execute(f"SELECT pg_advisory_unlock({_SETTING_UP}, 0)")


def claim_whole_database(link: Link) -> None:
    """Keep every process out until this connection closes. Raises StoreError if one is running."""
    begin_setting_up(link)
    if running(link).processes:
        raise TemporaryStoreError(f"A Wardrum process is using the database {link.info.dbname}. Stop them all first.")


def _try_to_lock(link: Link, kind: int, number: int) -> bool:
    return bool(scalar(Translated(link), "SELECT pg_try_advisory_lock(?::int, ?::int)", kind, number))


def claim_shards(link: Link, process_id: int, shards: Shards) -> None:
    """Raises StoreError if another process runs one of them, since each press would then be answered twice."""
    if running(link).shard_counts - {shards.total}:
        raise TemporaryStoreError(
            "Another Wardrum process runs with another --shard-count, or with none. Stop it first."
        )
    for shard in shards.ids:
        if not _try_to_lock(link, _SHARD + shards.total, shard):
            raise TemporaryStoreError(
                f"Another Wardrum process runs shard {shard}. Stop it, or give each its own --shards."
            )
    _try_to_lock(link, _PROCESS, process_id)


def claim_orphans(link: Link, process_id: int) -> list[int]:
    """Take the live deadlines of processes that have gone, and return their activities' ids."""
    query = f"""
        UPDATE activities SET timed_by = ? WHERE id IN (
            SELECT id FROM activities WHERE timed_by IS NOT NULL
            AND timed_by NOT IN (SELECT number FROM ({_HELD}) AS held WHERE kind = {_PROCESS})
            FOR NO KEY UPDATE SKIP LOCKED
        ) RETURNING id
    """
    return column(Translated(link), query, process_id)


def try_to_lock_board(link: Link, activity_id: int) -> int | None:
    """The activity's revision once the lock is held, or None if another process holds it."""
    # Two statements, since one would read the revision as it was before the lock was taken.
    results = link.execute(
        f"SELECT pg_try_advisory_lock({activity_id:d}); SELECT revision FROM activities WHERE id = {activity_id:d}",
        prepare=False,
    )
    if results.fetchone() != (True,):
        return None
    results.nextset()
    row = results.fetchone()
    return int(row[0]) if row else -1


def unlock_board(link: Link, activity_id: int) -> None:
    """Let other processes edit it again."""
    link.execute("SELECT pg_advisory_unlock(%s::bigint)", [activity_id])
