"""Warbands, their members and their invitations."""

from dataclasses import asdict, dataclass, fields
from typing import NamedTuple

from bot.store.connection import Connection
from bot.store.queries import column, insert


@dataclass
class Band:
    """A band, with how far it is in the goal of one week."""

    id: int
    guild_id: int
    name: str
    leader_id: int
    is_open: int = 1
    banner: int = 0
    goals_met: int = 0
    met_week: int = -1
    week: int = -1
    goal: int = 0
    progress: int = 0


class BandMember(NamedTuple):
    """`wins` are those of `week`."""

    user_id: int
    seen_at: float
    """In the band's server."""
    week: int
    wins: int
    seen_anywhere_at: float


_SELECT = f"SELECT {', '.join(one.name for one in fields(Band))} FROM bands"


def _first(db: Connection, condition: str, *values: object) -> Band | None:
    row = db.execute(f"{_SELECT} WHERE {condition}", values).fetchone()
    return Band(*row) if row else None


def create(db: Connection, guild_id: int, name: str, leader_id: int) -> Band:
    """Make a band with no members."""
    query = "INSERT INTO bands (guild_id, name, folded, leader_id) VALUES (?, ?, ?, ?)"
    return Band(insert(db, query, guild_id, name, name, leader_id), guild_id, name, leader_id)


def read(db: Connection, guild_id: int, band_id: int) -> Band | None:
    """A band, if it is one of this server's."""
    return _first(db, "guild_id = ? AND id = ?", guild_id, band_id)


def of_user(db: Connection, user_id: int, guild_id: int) -> Band | None:
    """The band that a user is in, in one server."""
    return _first(db, "id = (SELECT band_id FROM band_members WHERE user_id = ? AND guild_id = ?)", user_id, guild_id)


def servers_of(db: Connection, user_id: int) -> list[int]:
    """Those in which a user is in a band."""
    return column(db, "SELECT guild_id FROM band_members WHERE user_id = ?", user_id)


def ranked(db: Connection, guild_id: int, week: int) -> list[Band]:
    """A server's bands, by the goals that they have met and then by this week's wins."""
    order = "goals_met DESC, CASE WHEN week = ? THEN progress ELSE 0 END DESC, id"
    rows = db.execute(f"{_SELECT} WHERE guild_id = ? ORDER BY {order}", (guild_id, week))
    return [Band(*row) for row in rows]


def write(db: Connection, band: Band) -> None:
    """Save all but its name."""
    db.execute(
        "UPDATE bands SET leader_id = :leader_id, is_open = :is_open, banner = :banner, goals_met = :goals_met, "
        "met_week = :met_week, week = :week, goal = :goal, progress = :progress WHERE id = :id",
        asdict(band),
    )


def rename(db: Connection, band_id: int, name: str) -> None:
    """Change its name."""
    db.execute("UPDATE bands SET name = ?, folded = ? WHERE id = ?", (name, name, band_id))


def delete(db: Connection, band_id: int) -> None:
    """Remove a band, with its members and invitations."""
    db.execute("DELETE FROM bands WHERE id = ?", (band_id,))


def members_of(db: Connection, band_id: int) -> list[BandMember]:
    """The longest-standing first."""
    rows = db.execute(
        "SELECT user_id, coalesce(members.seen_at, joined_at), week, wins, coalesce(profiles.seen_at, 0) "
        "FROM band_members LEFT JOIN members USING (user_id, guild_id) LEFT JOIN profiles USING (user_id) "
        "WHERE band_id = ? ORDER BY joined_at, user_id",
        (band_id,),
    )
    return [BandMember(*row) for row in rows]


def add_member(db: Connection, band: Band, user_id: int, now: float) -> None:
    """Any invitation that they had to it is used up."""
    query = "INSERT INTO band_members (user_id, guild_id, band_id, joined_at) VALUES (?, ?, ?, ?)"
    db.execute(query, (user_id, band.guild_id, band.id, now))
    db.execute("DELETE FROM band_passes WHERE user_id = ? AND band_id = ?", (user_id, band.id))


def remove_member(db: Connection, band: Band, user_id: int) -> None:
    """Take a user out."""
    db.execute("DELETE FROM band_members WHERE user_id = ? AND band_id = ?", (user_id, band.id))


def count_win(db: Connection, band: Band, user_id: int, hero_id: int) -> None:
    """Add one to the wins of a member, and of their hero, in the band's week."""
    values = {"week": band.week, "user": user_id, "band": band.id, "hero": hero_id}
    db.execute(
        "UPDATE band_members SET wins = CASE WHEN week = :week THEN wins + 1 ELSE 1 END, week = :week "
        "WHERE user_id = :user AND band_id = :band",
        values,
    )
    db.execute(
        "INSERT INTO band_helpers VALUES (:user, :band, :hero, :week, 1) ON CONFLICT (user_id, band_id, hero_id) "
        "DO UPDATE SET wins = CASE WHEN band_helpers.week = :week THEN band_helpers.wins + 1 ELSE 1 END, week = :week",
        values,
    )


def helpers_of(db: Connection, band: Band) -> list[tuple[int, int]]:
    """The users and heroes that have won battles for a band in its week, those with the most first."""
    query = "SELECT user_id, hero_id FROM band_helpers WHERE band_id = ? AND week = ? ORDER BY wins DESC, hero_id"
    return [(user_id, hero_id) for user_id, hero_id in db.execute(query, (band.id, band.week))]


def set_pass(db: Connection, band: Band, user_id: int, may_join: bool) -> None:
    """Invite a user, or keep out one who was removed."""
    query = """
        INSERT INTO band_passes VALUES (?, ?, ?)
        ON CONFLICT (user_id, band_id) DO UPDATE SET may_join = excluded.may_join
    """
    db.execute(query, (user_id, band.id, int(may_join)))


def passes_of(db: Connection, user_id: int) -> dict[int, bool]:
    """By band: True where a user is invited, and False where they were removed."""
    rows = db.execute("SELECT band_id, may_join FROM band_passes WHERE user_id = ?", (user_id,))
    return {band_id: bool(may_join) for band_id, may_join in rows}


def raid_damage(db: Connection, guild_id: int, week: str, limit: int) -> list[tuple[str, int]]:
    """The bands that have hurt a week's raid most, with the damage that was dealt for them in all its tiers."""
    rows = db.execute(
        "SELECT name, sum(damage) AS dealt FROM raid_shares JOIN bands ON id = band_id "
        "WHERE raid_shares.guild_id = ? AND raid_shares.week LIKE ? GROUP BY id, name ORDER BY dealt DESC, id LIMIT ?",
        (guild_id, f"{week}%", limit),
    )
    return [(name, int(dealt)) for name, dealt in rows]
