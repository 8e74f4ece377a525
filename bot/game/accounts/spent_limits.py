"""Deleting one's data resets no limit. What was used up is kept under an alias, for as long as it counts."""

from bot.game.calendar import day_of, end_of_day
from bot.game.modes.daily import daily_board
from bot.game.transaction import Transaction
from bot.store import duels, limits, profiles
from bot.store.queries import DAY

STARTING_GOLD_DAYS = 30
"""How long it is remembered that a user has had their starting gold."""


def keep(tx: Transaction) -> None:
    """The actor is about to be deleted."""
    profile = tx.account().profile
    alias = limits.alias_of(tx.db, tx.user_id)
    today = day_of(tx.now)
    if profile.heroes_made:
        limits.keep(tx.db, alias, "heroes_made", profile.heroes_made, tx.now + STARTING_GOLD_DAYS * DAY)
    if profile.sortie_day == today:
        limits.keep(tx.db, alias, "sorties", profile.sorties_today, end_of_day(tx.now))
    if profiles.has_claimed(tx.db, tx.user_id, daily_board(today)):
        limits.keep(tx.db, alias, "daily_tries", 1, end_of_day(tx.now))
    duels.rename_player(tx.db, tx.user_id, alias)


def kept(tx: Transaction) -> dict[str, int]:
    """What is still held on an actor who has been deleted."""
    return limits.read(tx.db, limits.alias_of(tx.db, tx.user_id), tx.now)


def restore(tx: Transaction) -> None:
    """The actor is making a first hero, perhaps not for the first time."""
    spent = kept(tx)
    profile = tx.account().profile
    profile.heroes_made = spent.get("heroes_made", 0)
    if "sorties" in spent:
        profile.sortie_day = day_of(tx.now)
        profile.sorties_today = spent["sorties"]
    if "daily_tries" in spent:
        tx.claim(tx.user_id, daily_board(day_of(tx.now)))
    alias = limits.alias_of(tx.db, tx.user_id)
    duels.rename_player(tx.db, alias, tx.user_id)
    limits.forget(tx.db, alias)
