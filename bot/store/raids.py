"""Each server's weekly raid boss, and the damage that players have dealt to it."""

from typing import NamedTuple

from bot.store.connection import Connection
from bot.store.queries import changes, column, scalar


class RaidKey(NamedTuple):
    """Which raid."""

    guild_id: int
    week: str
    """Its week's name, and from the second tier on a plus sign and the tier."""

    @classmethod
    def of(cls, guild_id: int, week: str, tier: int) -> "RaidKey":
        """The key of one tier."""
        return cls(guild_id, f"{week}+{tier}" if tier > 1 else week)

    @property
    def tier(self) -> int:
        """The first is 1."""
        return int(self.week.partition("+")[2] or 1)

    @property
    def whole_week(self) -> str:
        """The name of its week."""
        return self.week.partition("+")[0]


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


def tiers_slain(db: Connection, guild_id: int, week: str) -> int:
    """How many tiers a server has beaten in a week."""
    return int(
        scalar(db, "SELECT count(*) FROM raids WHERE guild_id = ? AND week LIKE ? AND hp = 0", guild_id, f"{week}%")
    )


def damage_in_week(db: Connection, guild_id: int, week: str) -> int:
    """All that a server has dealt in a week."""
    query = "SELECT sum(pool - hp) FROM raids WHERE guild_id = ? AND week LIKE ?"
    return int(scalar(db, query, guild_id, f"{week}%") or 0)


def create(db: Connection, key: RaidKey, boss: RaidBoss, now: float) -> None:
    """Open a raid."""
    db.execute("INSERT INTO raids VALUES (?, ?, ?, ?, ?, ?, 0)", (*key, boss.encounter, boss.pool, boss.hp, now))


def wound(db: Connection, key: RaidKey, damage: int) -> None:
    """Take damage off the pool."""
    db.execute("UPDATE raids SET hp = hp - ? WHERE guild_id = ? AND week = ?", (damage, *key))


def credit(db: Connection, key: RaidKey, user_id: int, hero_id: int, band_id: int, damage: int) -> None:
    """Add to a raider's damage, with the hero that dealt it and the band that they are in."""
    db.execute(
        "INSERT INTO raid_damage (guild_id, week, user_id, damage) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (guild_id, week, user_id) DO UPDATE SET damage = raid_damage.damage + excluded.damage",
        (*key, user_id, damage),
    )
    db.execute(
        "INSERT INTO raid_shares VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, week, user_id, hero_id, band_id) "
        "DO UPDATE SET damage = raid_shares.damage + excluded.damage",
        (*key, user_id, hero_id, band_id, damage),
    )


def damage_by_hero(db: Connection, key: RaidKey, user_id: int) -> dict[int, int]:
    """All that one raider has dealt, by the id of the hero that dealt it."""
    rows = db.execute(
        "SELECT hero_id, sum(damage) FROM raid_shares WHERE guild_id = ? AND week = ? AND user_id = ? "
        "GROUP BY hero_id ORDER BY hero_id",
        (*key, user_id),
    )
    return {hero_id: int(damage) for hero_id, damage in rows}


def record_kill(db: Connection, key: RaidKey, leader_id: int) -> None:
    """The boss has fallen to this player's party. Every raider now waits to be paid."""
    raiders = scalar(db, "SELECT count(*) FROM raid_damage WHERE guild_id = ? AND week = ?", *key)
    db.execute("UPDATE raids SET unpaid = ? WHERE guild_id = ? AND week = ?", (raiders, *key))
    db.execute("UPDATE raid_damage SET slew = 1 WHERE guild_id = ? AND week = ? AND user_id = ?", (*key, leader_id))


def slayer(db: Connection, key: RaidKey) -> int | None:
    """The player whose party made the kill, unless they have deleted their data."""
    query = "SELECT user_id FROM raid_damage WHERE guild_id = ? AND week = ? AND slew = 1"
    user_id: int | None = scalar(db, query, *key)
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
