"""What a player may do only so often in a day: the daily's scored try, and sorties."""

from bot.game.records.profile import Profile
from bot.game.transaction import Transaction
from bot.store import profiles


def daily_board(day: int) -> str:
    """The name of a day's ranking, and of the claim on its scored try."""
    return f"daily:{day}"


def has_daily_try(tx: Transaction, user_id: int) -> bool:
    """Whether today's scored try is still to be taken."""
    return not profiles.has_claimed(tx.db, user_id, daily_board(tx.calendar.day))


def sorties_today(tx: Transaction, profile: Profile) -> int:
    """How many a player has flown."""
    return profile.sorties_today if profile.sortie_day == tx.calendar.day else 0


def sorties_left(tx: Transaction, profile: Profile) -> int:
    """How many more they may fly."""
    return max(0, tx.live_pack.rules.raid.sorties_per_day - sorties_today(tx, profile))
