"""Each server's weekly raid boss, and the damage that players have dealt to it."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.store.queries import scalar


class RaidKey(NamedTuple):
    """Which raid."""

    guild_id: int
    week: str


class RaidBoss(NamedTuple):
    """A boss with its pool of HP, and what is left of that."""

    encounter: str
    pool: int
    hp: int


def read(db: Connection, key: RaidKey) -> RaidBoss | None:
    """A raid, if anyone has looked at it yet."""
    row = db.execute("SELECT encounter, pool, hp FROM raids WHERE guild_id = ? AND week = ?", key).fetchone()
    return RaidBoss(*row) if row else None


def create(db: Connection, key: RaidKey, boss: RaidBoss, now: float) -> None:
    """Open a raid."""
    db.execute("INSERT INTO raids VALUES (?, ?, ?, ?, ?, ?)", (*key, *boss, now))


def wound(db: Connection, key: RaidKey, user_id: int, damage: int) -> int:
    """Take a user's damage off the pool, and return all that they have dealt to it."""
    db.execute("UPDATE raids SET hp = hp - ? WHERE guild_id = ? AND week = ?", (damage, *key))
    db.execute(
        "INSERT INTO raid_damage VALUES (?, ?, ?, ?) ON CONFLICT (guild_id, week, user_id) "
        "DO UPDATE SET damage = damage + excluded.damage",
        (*key, user_id, damage),
    )
    return int(
        scalar(db, "SELECT damage FROM raid_damage WHERE guild_id = ? AND week = ? AND user_id = ?", *key, user_id)
    )


def damage_by_user(db: Connection, key: RaidKey) -> dict[int, int]:
    """What each raider has dealt."""
    return dict(
        db.execute("SELECT user_id, damage FROM raid_damage WHERE guild_id = ? AND week = ? AND damage > 0", key)
    )
