"""A player's language and pings."""

from dataclasses import dataclass

from bot.game.messages import Refusal
from bot.game.session import Session
from bot.store import profiles


@dataclass
class Options:
    language: str | None
    languages: list[str]
    pings: bool


def options(session: Session, language: str | None = None, pings: bool | None = None) -> Options:
    """A `language` of "auto" follows Discord again."""
    profile, languages = session.account().profile, sorted(session.library.catalog.locales)
    if pings is not None:
        profile.pings = pings
    if language is not None and language != "auto" and not session.library.language(language):
        raise Refusal("unknown_language", word=language, known=", ".join(languages))
    session.write_back(even_empty=language is not None or pings is not None)
    if language is not None:
        session.chosen_language = session.library.language(language)
        profiles.set_language(session.db, session.user_id, session.chosen_language)
    return Options(session.chosen_language, languages, profile.pings)
