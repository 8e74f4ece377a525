"""Each server's weekly raid boss, and the damage that players have dealt to it."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.store.queries import changes, column, scalar


class RaidKey(NamedTuple):
    """Which raid."""

    guild_id: int
    week: str


class RaidBoss(NamedTuple):
    """A boss with its pool of HP, and what is left of that."""

    encounter: str
    pool: int
    hp: int
    unpaid: int = 0
    """How many raiders share the kill, until all of them are paid."""


def read(db: Connection, key: RaidKey) -> RaidBoss | None:
    """A raid, if anyone has looked at it yet."""
    row = db.execute("SELECT encounter, pool, hp, unpaid FROM raids WHERE guild_id = ? AND week = ?", key).fetchone()
    return RaidBoss(*row) if row else None


def create(db: Connection, key: RaidKey, boss: RaidBoss, now: float) -> None:
    """Open a raid."""
    db.execute("INSERT INTO raids VALUES (?, ?, ?, ?, ?, ?, 0)", (*key, boss.encounter, boss.pool, boss.hp, now))


def wound(db: Connection, key: RaidKey, damage: int) -> None:
    """Take damage off the pool."""
    db.execute("UPDATE raids SET hp = hp - ? WHERE guild_id = ? AND week = ?", (damage, *key))


def credit(db: Connection, key: RaidKey, user_id: int, damage: int) -> int:
    """Add to a raider's damage, and return all that they have dealt."""
    db.execute(
        "INSERT INTO raid_damage (guild_id, week, user_id, damage) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (guild_id, week, user_id) DO UPDATE SET damage = damage + excluded.damage",
        (*key, user_id, damage),
    )
    return damage_of(db, key, user_id)


def damage_of(db: Connection, key: RaidKey, user_id: int) -> int:
    """All that one raider has dealt."""
    query = "SELECT damage FROM raid_damage WHERE guild_id = ? AND week = ? AND user_id = ?"
    return scalar(db, query, *key, user_id) or 0


def record_kill(db: Connection, key: RaidKey, leader_id: int) -> None:
    """The boss has fallen to this player's party. Every raider now waits to be paid."""
    raiders = scalar(db, "SELECT count(*) FROM raid_damage WHERE guild_id = ? AND week = ?", *key)
    db.execute("UPDATE raids SET unpaid = ? WHERE guild_id = ? AND week = ?", (raiders, *key))
    db.execute("UPDATE raid_damage SET slew = 1 WHERE guild_id = ? AND week = ? AND user_id = ?", (*key, leader_id))


def slayer(db: Connection, key: RaidKey) -> int | None:
    """The player whose party made the kill, unless they have deleted their data."""
    user_id: int | None = scalar(db, "SELECT user_id FROM raid_damage WHERE guild_id = ? AND week = ? AND slew", *key)
    return user_id


def next_unpaid(db: Connection) -> RaidKey | None:
    """A raid whose kill is not yet paid to everyone."""
    row = db.execute("SELECT guild_id, week FROM raids WHERE unpaid > 0 LIMIT 1").fetchone()
    return RaidKey(*row) if row else None


def unpaid_raiders(db: Connection, key: RaidKey, limit: int) -> list[int]:
    """Some of those who wait to be paid for a kill."""
    query = "SELECT user_id FROM raid_damage WHERE guild_id = ? AND week = ? AND paid = 0 LIMIT ?"
    return column(db, query, *key, limit)


def mark_paid(db: Connection, key: RaidKey, user_id: int) -> bool:
    """False if this raider has no share, or has had it."""
    query = "UPDATE raid_damage SET paid = 1 WHERE guild_id = ? AND week = ? AND user_id = ? AND paid = 0"
    return changes(db, query, *key, user_id)


def close(db: Connection, key: RaidKey) -> None:
    """Everyone has been paid."""
    db.execute("UPDATE raids SET unpaid = 0 WHERE guild_id = ? AND week = ?", key)
