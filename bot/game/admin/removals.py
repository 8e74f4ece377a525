"""Counts the players whom a reload touches, a few at a time."""

from collections import Counter
from collections.abc import Collection, Iterator

from bot.catalog.schema.pack import Pack
from bot.game.seating import storage
from bot.game.town.titles import is_earned
from bot.game.transaction import Transaction
from bot.store import profiles

KINDS_HELD = ("items", "titles", "classes", "zones", "festivals")
"""What a player can own or be in."""
_USERS_AT_A_TIME = 40


def _held_by(tx: Transaction, old: Pack, user_id: int) -> Iterator[str]:
    account = tx.account(user_id)
    for hero in account.heroes.values():
        yield f"classes/{hero.kind}"
        yield from (f"items/{key}" for key in (*hero.items, *(piece.item for piece in hero.gear)))
    for parcel in account.profile.parcels:
        yield f"titles/{parcel.title}"
        yield from (f"items/{key}" for key in parcel.items)
    yield from (f"titles/{key}" for key, title in old.titles.items() if is_earned(key, title, account.profile))
    for activity in storage.all_current(tx, user_id):
        yield f"zones/{activity.state.zone}"
        yield f"festivals/{activity.pinned_pack.festival_in.get(activity.state.zone)}"


def count_some(tx: Transaction, old: Pack, removed: Collection[str], after: int) -> tuple[Counter[str], int | None]:
    """Among the next few users, how many own or are in each of these. Also the last of them, if there were any."""
    users = profiles.users_after(tx.db, after, _USERS_AT_A_TIME)
    found = Counter(entry for user_id in users for entry in set(_held_by(tx, old, user_id)) if entry in removed)
    return found, users[-1] if users else None
