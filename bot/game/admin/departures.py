"""What becomes of a server's data when the bot is removed from it. Players' own profiles are not the server's."""

from collections.abc import Callable, Collection

from bot.game.calendar import DAY
from bot.game.transaction import Transaction
from bot.store import departures

GRACE_DAYS = 30
"""A server that adds the bot again within these finds all as it was."""


def removed_from(tx: Transaction, guild_id: int) -> None:
    """The bot has been removed from a server."""
    departures.note_departure(tx.db, guild_id, tx.now)


def added_to(tx: Transaction, guild_id: int) -> None:
    """The bot has been added to a server, perhaps not for the first time."""
    departures.note_return(tx.db, guild_id)


def take_stock(tx: Transaction, present: Collection[int], would_see: Callable[[int], bool]) -> None:
    """Catch up with what happened while the bot was down. `would_see` is false for other processes' servers."""
    for guild_id in departures.departed(tx.db):
        if guild_id in present:
            added_to(tx, guild_id)
    for guild_id in departures.known_servers(tx.db):
        if guild_id not in present and would_see(guild_id):
            removed_from(tx, guild_id)


def forget_some(tx: Transaction) -> bool:
    """Delete a little of a server whose grace is over. False once there is none."""
    return departures.forget_some(tx.db, tx.now - GRACE_DAYS * DAY)
