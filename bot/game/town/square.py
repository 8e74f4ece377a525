"""What every town screen is drawn from, and the token that makes its buttons work once."""

from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.heroes.hero import Hero
from bot.game.activities import storage
from bot.game.messages import Message, Refusal
from bot.game.records.activity import ModeName
from bot.game.records.profile import Profile
from bot.game.transaction import Transaction


@dataclass
class Town:
    """The actor's hero as it stands."""

    pack: Pack
    profile: Profile
    hero: Hero
    away: ModeName | None
    """What the hero is in, if anything."""
    is_on_a_run: bool
    said: Message | None = None
    """What has just been done."""


def visit(tx: Transaction, said: Message | None = None) -> Town:
    """Look at the town."""
    hero = tx.hero()
    town = Town(tx.pack, tx.account().profile, hero, away=None, is_on_a_run=False, said=said)
    if activity := storage.current(tx):
        town.away = activity.state.mode
        town.is_on_a_run = activity.state.run is not None
    return town


def spend_token(tx: Transaction, token: int | None) -> None:
    """Refuse a button that has been used. A slash command has no token: it cannot be pressed twice."""
    profile = tx.account().profile
    if token not in (None, profile.token):
        raise Refusal("already_done")
    profile.token += 1
