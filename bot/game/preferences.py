"""A player's language and pings."""

from dataclasses import dataclass

from bot.game.messages import Refusal
from bot.game.transaction import Transaction
from bot.store import profiles


@dataclass
class Options:
    language: str | None
    languages: list[str]
    pings: bool


def options(tx: Transaction, language: str | None = None, pings: bool | None = None) -> Options:
    """A `language` of "auto" follows Discord again."""
    profile, languages = tx.account().profile, sorted(tx.registry.catalog.locales)
    if pings is not None:
        profile.pings = pings
    if language is not None and language != "auto" and not tx.registry.language(language):
        raise Refusal("unknown_language", word=language, known=", ".join(languages))
    tx.write_back(even_empty=language is not None or pings is not None)
    if language is not None:
        tx.chosen_language = tx.registry.language(language)
        profiles.set_language(tx.db, tx.user_id, tx.chosen_language)
    return Options(tx.chosen_language, languages, profile.pings)
