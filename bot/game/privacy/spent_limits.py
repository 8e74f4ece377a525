"""Deleting one's data resets no limit. What was used up is kept under an alias, for as long as it counts."""

from bot.game.calendar import DAY
from bot.game.rewards import quest_log
from bot.game.rewards.allowances import daily_board
from bot.game.rewards.band_goals import band_receipt
from bot.game.transaction import Transaction
from bot.store import duels, limits, profiles

STARTING_GOLD_DAYS = 30
"""How long it is remembered that a user has had their starting gold."""

_TODAY = "today_"


def _claims(tx: Transaction) -> dict[str, tuple[str, float]]:
    """What can be had once in this day or week: by name, its receipt and when that stops mattering."""
    tonight = tx.calendar.day_ends_at
    claims = {
        "daily_tries": (daily_board(tx.calendar.day), tonight),
        "weekly_quest": (quest_log.receipts(tx.live_pack, "week", tx.calendar)[0], tx.calendar.week_ends_at),
        "band_goal": (band_receipt(tx.calendar), tx.calendar.week_ends_at),
    }
    for place, receipt in enumerate(quest_log.receipts(tx.live_pack, "day", tx.calendar), 1):
        claims[f"quest_{place}"] = (receipt, tonight)
    return claims


def keep(tx: Transaction) -> None:
    """The actor is about to be deleted."""
    profile = tx.account().profile
    alias = limits.alias_of(tx.db, tx.user_id)
    today = tx.calendar.day
    if profile.heroes_made:
        limits.keep(tx.db, alias, "heroes_made", profile.heroes_made, tx.now + STARTING_GOLD_DAYS * DAY)
    if profile.unnamed_until > tx.now:
        limits.keep(tx.db, alias, "unnamed_until", profile.unnamed_until, profile.unnamed_until)
    if profile.sortie_day == today:
        limits.keep(tx.db, alias, "sorties", profile.sorties_today, tx.calendar.day_ends_at)
    for name, (receipt, lapses_at) in _claims(tx).items():
        if profiles.has_claimed(tx.db, tx.user_id, receipt):
            limits.keep(tx.db, alias, name, 1, lapses_at)
    if profile.used_on == today:
        for name, count in profile.used.items():
            limits.keep(tx.db, alias, _TODAY + name, count, tx.calendar.day_ends_at)
    duels.rename_player(tx.db, tx.user_id, alias)


def kept(tx: Transaction) -> dict[str, int]:
    """What is still held on an actor who has been deleted."""
    return limits.read(tx.db, limits.alias_of(tx.db, tx.user_id), tx.now)


def unnamed_until(tx: Transaction) -> int:
    """When the actor may choose a name again, even if they have deleted their data since they were renamed."""
    return tx.account().profile.unnamed_until or kept(tx).get("unnamed_until", 0)


def restore(tx: Transaction) -> None:
    """The actor is making a first hero, perhaps not for the first time."""
    spent = kept(tx)
    profile = tx.account().profile
    profile.heroes_made = spent.get("heroes_made", 0)
    profile.unnamed_until = spent.get("unnamed_until", 0)
    if "sorties" in spent:
        profile.sortie_day = tx.calendar.day
        profile.sorties_today = spent["sorties"]
    profile.used_on = tx.calendar.day
    profile.used = {name.removeprefix(_TODAY): count for name, count in spent.items() if name.startswith(_TODAY)}
    for name, (receipt, _) in _claims(tx).items():
        if name in spent:
            tx.claim(tx.user_id, receipt)
    alias = limits.alias_of(tx.db, tx.user_id)
    duels.rename_player(tx.db, alias, tx.user_id)
    limits.forget(tx.db, alias)
