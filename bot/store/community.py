"""Servers, rankings, raids and who has duelled whom."""

from sqlite3 import Connection
from typing import NamedTuple

EVERYWHERE = 0
RANKS_COUNTED = 100


class Raid(NamedTuple):
    encounter: str
    pool: int
    hp: int


def read_server(db: Connection, guild_id: int) -> bytes | None:
    row = db.execute("SELECT CAST(data AS BLOB) FROM servers WHERE guild_id = ?", (guild_id,)).fetchone()
    return row[0] if row else None


def write_server(db: Connection, guild_id: int, data: str) -> None:
    db.execute("INSERT OR REPLACE INTO servers VALUES (?, ?)", (guild_id, data))


def see_member(db: Connection, user_id: int, guild_id: int, now: float) -> None:
    """Note that a user plays in a server. The first time, their scores follow them there."""
    names = {"user": user_id, "guild": guild_id, "now": now}
    if not db.execute("UPDATE members SET seen_at = :now WHERE user_id = :user AND guild_id = :guild", names).rowcount:
        db.execute("INSERT INTO members VALUES (:user, :guild, :now)", names)
        db.execute(
            "INSERT OR IGNORE INTO scores SELECT user_id, board, :guild, score, name, at FROM scores "
            "WHERE user_id = :user AND guild_id = 0 AND board NOT LIKE 'raid:%'",
            names,
        )


def active_members(db: Connection, guild_id: int, since: float) -> int:
    query = "SELECT count(*) FROM members WHERE guild_id = ? AND seen_at >= ?"
    return int(db.execute(query, (guild_id, since)).fetchone()[0])


def set_score(
    db: Connection,
    user_id: int,
    board: str,
    score: int,
    name: str,
    now: float,
    *,
    only_in: int | None = None,
    best: bool = True,
) -> None:
    """With `best`, a lower score leaves the old one standing."""
    own = db.execute("SELECT guild_id FROM members WHERE user_id = ?", (user_id,))
    guilds = [EVERYWHERE, *([only_in] if only_in else [row[0] for row in own])]
    db.executemany(
        "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (user_id, board, guild_id) DO UPDATE "
        "SET score = excluded.score, name = excluded.name, at = excluded.at WHERE excluded.score > score OR NOT ?",
        [(user_id, board, guild, score, name, now, best) for guild in guilds],
    )


def rename(db: Connection, user_id: int, old: str, new: str) -> None:
    db.execute("UPDATE scores SET name = ? WHERE user_id = ? AND name = ?", (new, user_id, old))
    db.execute("UPDATE replay_seats SET name = ? WHERE user_id = ? AND name = ?", (new, user_id, old))


def top(db: Connection, board: str, guild_id: int, limit: int) -> list[tuple[int, str, int]]:
    """User id, name and score. Of equal scores, the earlier is first."""
    return db.execute(
        "SELECT user_id, name, score FROM scores WHERE board = ? AND guild_id = ? "
        "AND user_id NOT IN (SELECT user_id FROM bans) ORDER BY score DESC, at LIMIT ?",
        (board, guild_id, limit),
    ).fetchall()


def place_of(db: Connection, user_id: int, board: str, guild_id: int) -> tuple[int, int] | None:
    """A user's rank and score. Counting stops at RANKS_COUNTED, so that it costs the same however many play."""
    query = "SELECT score FROM scores WHERE user_id = ? AND board = ? AND guild_id = ?"
    if (row := db.execute(query, (user_id, board, guild_id)).fetchone()) is None:
        return None
    query = "SELECT count(*) FROM (SELECT 1 FROM scores WHERE board = ? AND guild_id = ? AND score > ? LIMIT ?)"
    return db.execute(query, (board, guild_id, row[0], RANKS_COUNTED)).fetchone()[0] + 1, row[0]


def read_raid(db: Connection, guild_id: int, week: str) -> Raid | None:
    row = db.execute(
        "SELECT encounter, pool, hp FROM raids WHERE guild_id = ? AND week = ?", (guild_id, week)
    ).fetchone()
    return Raid(*row) if row else None


def open_raid(db: Connection, guild_id: int, week: str, raid: Raid, now: float) -> None:
    db.execute("INSERT INTO raids VALUES (?, ?, ?, ?, ?, ?)", (guild_id, week, *raid, now))


def wound_raid(db: Connection, guild_id: int, week: str, user_id: int, damage: int) -> int:
    """Take a user's damage off the pool, and return all that they have dealt to it."""
    key = (guild_id, week)
    db.execute("UPDATE raids SET hp = hp - ? WHERE guild_id = ? AND week = ?", (damage, *key))
    db.execute(
        "INSERT INTO raid_damage VALUES (?, ?, ?, ?) ON CONFLICT (guild_id, week, user_id) "
        "DO UPDATE SET damage = damage + excluded.damage",
        (*key, user_id, damage),
    )
    query = "SELECT damage FROM raid_damage WHERE guild_id = ? AND week = ? AND user_id = ?"
    return int(db.execute(query, (*key, user_id)).fetchone()[0])


def raiders(db: Connection, guild_id: int, week: str) -> list[tuple[int, int]]:
    query = "SELECT user_id, damage FROM raid_damage WHERE guild_id = ? AND week = ? AND damage > 0"
    return db.execute(query, (guild_id, week)).fetchall()


def meetings(db: Connection, user_id: int, rival_id: int, since: float) -> int:
    query = "SELECT count(*) FROM duels WHERE user_id = ? AND rival_id = ? AND at >= ?"
    return int(db.execute(query, (user_id, rival_id, since)).fetchone()[0])


def add_meeting(db: Connection, user_id: int, rival_id: int, now: float) -> None:
    db.executemany("INSERT INTO duels VALUES (?, ?, ?)", [(user_id, rival_id, now), (rival_id, user_id, now)])
