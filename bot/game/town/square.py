"""What every town screen is drawn from, and the token that makes its buttons work once."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from bot.catalog.schema.festivals import Season
from bot.catalog.schema.pack import Pack
from bot.engine.heroes.hero import Hero
from bot.game.activity import Activity
from bot.game.festivals import seasons
from bot.game.messages import Message, StaleScreen
from bot.game.records.activity_state import ModeName
from bot.game.records.profile import Profile
from bot.game.seating import storage
from bot.game.transaction import Transaction
from bot.store import profiles

T = TypeVar("T")


@dataclass
class Town:
    """The actor's hero as it stands."""

    pack: Pack
    profile: Profile
    hero: Hero
    away: ModeName | None
    """What the hero is in, if anything."""
    is_on_a_run: bool
    said: Sequence[Message] = ()
    """What has just been done."""
    user_id: int = 0
    now: float = 0
    title: str = ""
    live_id: int = 0
    slow_runs: Sequence[Activity] = ()
    prizes: Counter[str] = field(default_factory=Counter)
    """What waits for any of the actor's heroes, by where it came from."""
    festivals: Mapping[str, Season] = field(default_factory=dict)
    """Those that are open."""


def visit(tx: Transaction, *said: Message) -> Town:
    """Look at the town."""
    hero = tx.hero()
    town = Town(
        tx.live_pack,
        tx.account().profile,
        hero,
        away=None,
        is_on_a_run=False,
        said=said,
        user_id=tx.user_id,
        now=tx.now,
    )
    town.title = profiles.title_of(tx.db, tx.user_id)
    town.prizes = tx.account().prizes
    town.festivals = seasons.open_now(tx)
    town.slow_runs = storage.slow_runs(tx)
    if activity := storage.current(tx):
        town.live_id = activity.id
        town.away = activity.state.mode
        town.is_on_a_run = activity.state.run is not None
    return town


def visit_zone(tx: Transaction, zone: str) -> Town:
    """The same, but an old button to a festival that has closed is told so."""
    if zone in tx.live_pack.festival_in:
        seasons.check_open(tx, tx.live_pack.festival_in[zone])
    return visit(tx)


def spend_token(tx: Transaction, token: int | None) -> None:
    """Refuse a button that has been used. A slash command has no token: it cannot be pressed twice."""
    profile = tx.account().profile
    if token not in (None, profile.token):
        raise StaleScreen("already_done")
    profile.token += 1


def for_hero(stamp: str, work: Callable[[Transaction], T]) -> Callable[[Transaction], T]:
    """`work`, but refused if its button was drawn for another hero."""

    def checked(tx: Transaction) -> T:
        if stamp != tx.account().profile.hero_stamp:
            raise StaleScreen("other_hero")
        return work(tx)

    return checked
