"""The heroes that players have offered for hire."""

from typing import NamedTuple

from bot.store.connection import Connection
from bot.store.queries import scalar


class HeroOffer(NamedTuple):
    """One user's hero, in one server."""

    id: int
    user_id: int
    slot: int


def add(db: Connection, user_id: int, guild_id: int, slot: int) -> None:
    """Offer a hero, in place of the user's last one in this server."""
    withdraw(db, user_id, guild_id)
    db.execute("INSERT INTO hero_offers (user_id, guild_id, slot) VALUES (?, ?, ?)", (user_id, guild_id, slot))


def withdraw(db: Connection, user_id: int, guild_id: int) -> None:
    """Take a user's offer in one server back."""
    db.execute("DELETE FROM hero_offers WHERE user_id = ? AND guild_id = ?", (user_id, guild_id))


def withdraw_hero(db: Connection, user_id: int, slot: int) -> None:
    """Take one hero off every server's list."""
    db.execute("DELETE FROM hero_offers WHERE user_id = ? AND slot = ?", (user_id, slot))


_OPEN = "SELECT id, user_id, slot FROM hero_offers WHERE guild_id = ? AND user_id NOT IN (SELECT user_id FROM bans)"


def latest(db: Connection, guild_id: int) -> list[HeroOffer]:
    """A server's offers, the newest first."""
    return [HeroOffer(*row) for row in db.execute(f"{_OPEN} ORDER BY id DESC", (guild_id,))]


def read(db: Connection, guild_id: int, offer_id: int) -> HeroOffer | None:
    """An offer, if it still stands in this server."""
    row = db.execute(f"{_OPEN} AND id = ?", (guild_id, offer_id)).fetchone()
    return HeroOffer(*row) if row else None


def slot_offered(db: Connection, user_id: int, guild_id: int) -> int | None:
    """The hero that a user offers in a server."""
    slot: int | None = scalar(db, "SELECT slot FROM hero_offers WHERE user_id = ? AND guild_id = ?", user_id, guild_id)
    return slot
