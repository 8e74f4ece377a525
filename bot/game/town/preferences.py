"""A player's options."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game import names
from bot.game.activity import Activity
from bot.game.seating import seats, storage
from bot.game.transaction import Transaction
from bot.store import profiles


@dataclass
class Preferences:
    """What `/options` shows."""

    language: str | None
    languages: list[str]
    pings: bool
    listed: bool
    """Whether the player appears in the rankings of all servers."""
    public: bool
    pictures: bool


def _retranslate_board(tx: Transaction, activity: Activity) -> Activity:
    """A board is in its leader's language."""
    state = activity.state
    seat = seats.seat_in(tx, activity)
    state.players[seat].language = tx.language
    if seat == (state.run.leader if state.run else 0):
        state.language = tx.language
    return storage.save(tx, activity)


def set_preferences(
    tx: Transaction,
    language: str | None = None,
    pings: bool | None = None,
    listed: bool | None = None,
    public: bool | None = None,
    pictures: bool | None = None,
) -> Preferences:
    """Change those that are given. A `language` of "auto" follows Discord again."""
    account = tx.account()
    if pings is not None:
        account.profile.pings = pings
    if public is not None:
        account.profile.is_public = public
    if pictures is not None:
        account.profile.pictures = pictures
    if any(change is not None for change in (language, pings, listed, public, pictures)):
        account.write(tx.db)
    if listed is not None:
        profiles.set_listed(tx.db, tx.user_id, listed)
    if language is not None:
        tx.chosen_language = names.find_language(tx, language)
        profiles.set_language(tx.db, tx.user_id, tx.chosen_language)
        tx.other_boards += [_retranslate_board(tx, activity) for activity in storage.all_current(tx)]
    languages = sorted(tx.registry.catalog.locales)
    return Preferences(
        tx.chosen_language,
        languages,
        account.profile.pings,
        profiles.is_listed(tx.db, tx.user_id),
        account.profile.is_public,
        account.profile.pictures,
    )


def wants_pictures(tx: Transaction, guild_id: int | None, users: Sequence[int]) -> bool:
    """A board that players share has pictures unless its server, or all of them, have turned them off."""
    return tx.settings_of(guild_id or 0).pictures and any(tx.account(user_id).profile.pictures for user_id in users)
