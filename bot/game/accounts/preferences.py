"""A player's language and pings."""

from dataclasses import dataclass

from bot.game import names
from bot.game.transaction import Transaction
from bot.store import profiles


@dataclass
class Preferences:
    """What `/options` shows."""

    language: str | None
    languages: list[str]
    pings: bool


def set_preferences(tx: Transaction, language: str | None = None, pings: bool | None = None) -> Preferences:
    """Change those that are given. A `language` of "auto" follows Discord again."""
    account = tx.account()
    if pings is not None:
        account.profile.pings = pings
        account.write(tx.db)
    if language is not None:
        tx.chosen_language = names.find_language(tx, language)
        account.write(tx.db)
        profiles.set_language(tx.db, tx.user_id, tx.chosen_language)
    return Preferences(tx.chosen_language, sorted(tx.registry.catalog.locales), account.profile.pings)
