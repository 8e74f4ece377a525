"""One transaction's view of the world. Records are loaded once, and written back at the end if they changed."""

import logging
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar, get_args

from bot.engine.heroes.hero import Hero
from bot.engine.model.inputs import IllegalMove
from bot.game.account import Account, read_account
from bot.game.activity import Activity
from bot.game.calendar import HOUR, Calendar, read_calendar
from bot.game.content import ContentRegistry
from bot.game.messages import Message, NeedsHero, Refusal, as_refusal, say
from bot.game.records.activity_state import Player
from bot.game.records.profile import SETTINGS_CODEC, ServerSettings, Trouble
from bot.store import profiles, servers
from bot.store.connection import Connection, savepoint
from bot.store.profiles import Standing

T = TypeVar("T")
log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Actor:
    """Who is asking, and from where. The default is the bot itself."""

    user_id: int = 0
    name: str = ""
    locale: str = ""
    guild_id: int | None = None
    channel_id: int | None = None
    parent_id: int | None = None
    """The channel that holds this thread."""
    board_id: int | None = None
    """The public message that was pressed."""
    missing: tuple[str, ...] = ()
    """Permissions that a board needs and the bot lacks here."""
    is_in_locked_thread: bool = False
    is_manager: bool = False
    """Whether they manage this server."""
    is_abroad: bool = False
    """Whether they have brought the bot to a place where it can only answer. That has no server and no channel."""


class Transaction:
    """What every function of the game takes first."""

    def __init__(
        self, db: Connection, registry: ContentRegistry, actor: Actor, now: float, process_id: int = 0
    ) -> None:
        self.db = db
        self.process_id = process_id
        self.registry = registry
        self.actor = actor
        self.now = now
        self.live_pack = registry.catalog.pack
        """Today's content. An activity is played on its own `pinned_pack`."""
        self.user_id = actor.user_id
        standing = profiles.standing(db, actor.user_id) if actor.user_id else Standing()
        self.chosen_language = standing.language
        self.is_banned = standing.is_banned
        self.seen_at = standing.seen_at
        self.accounts: dict[int, Account] = {}
        self._settings: dict[int, ServerSettings] = {}
        self.faults: list[Exception] = []
        """Errors that were worked around, for the caller to log."""
        self.has_raiders_to_pay = False
        self.alarm_at = math.inf
        """The earliest moment at which something that it has stored falls due."""
        self.other_boards: list[Activity] = []
        """Those that it has changed beside the one that it answers with."""

    @cached_property
    def calendar(self) -> Calendar:
        """Today, for all that is given or limited by the day or the week."""
        return read_calendar(self.db, self.now)

    @property
    def server(self) -> ServerSettings:
        """The settings of the actor's server."""
        return self.settings_of(self.actor.guild_id or 0)

    def settings_of(self, guild_id: int) -> ServerSettings:
        """A server's settings. Changes to them are kept by `save_settings`."""
        if guild_id not in self._settings:
            self._settings[guild_id] = self._read_settings(guild_id)
        return self._settings[guild_id]

    def save_settings(self, guild_id: int) -> None:
        """Write a server's settings back."""
        servers.write_settings(self.db, guild_id, SETTINGS_CODEC.write(self.settings_of(guild_id)).decode())

    def _read_settings(self, guild_id: int) -> ServerSettings:
        """Damaged ones are reset, and their original is set aside."""
        if not guild_id or not (saved := servers.read_settings(self.db, guild_id)):
            return ServerSettings()
        settings, lost = SETTINGS_CODEC.salvage(saved)
        if lost:
            servers.set_aside(self.db, guild_id, self.now, saved)
            servers.write_settings(self.db, guild_id, SETTINGS_CODEC.write(settings).decode())
            log.warning("The settings of server %d were damaged, and their original was set aside.", guild_id)
        return settings

    @property
    def language(self) -> str:
        """The player's choice, then their Discord language, then the server's default."""
        own = self.registry.language(self.chosen_language) or self.registry.language(self.actor.locale)
        return own or self.registry.language_or_english(self.server.language)

    def language_of(self, user_id: int, guild_id: int | None) -> str:
        """The same for any user, by the Discord language in which they last played."""
        chosen = profiles.standing(self.db, user_id).language
        own = self.registry.language(chosen) or self.registry.language(self.account(user_id).profile.locale)
        return own or self.registry.language_or_english(self.settings_of(guild_id or 0).language)

    def account(self, user_id: int | None = None) -> Account:
        """A user's account, or the actor's."""
        if user_id is None:
            user_id = self.user_id
        if user_id not in self.accounts:
            self.accounts[user_id] = read_account(self.db, self.live_pack, user_id, self.now)
        return self.accounts[user_id]

    def hero(self) -> Hero:
        """The actor's hero. Without one, the refusal offers the classes."""
        hero = self.account().hero
        if hero is None:
            raise NeedsHero
        if hero.kind not in self.live_pack.classes:
            raise Refusal("class_missing", name=hero.name)
        return hero

    def hero_of(self, player: Player) -> Hero:
        """The hero that a player brought to an activity."""
        return self.account(player.user_id).heroes[player.slot]

    def claim(self, user_id: int, key: str) -> bool:
        """True the first time that a user claims this reward, and never again."""
        return profiles.claim(self.db, user_id, key, self.now)

    def set_alarm(self, moment: float) -> None:
        """Have the bot look at what is due by then."""
        self.alarm_at = min(self.alarm_at, moment)

    def write_back(self) -> None:
        """Save the accounts that were read. A user who has only looked around is not stored."""
        for account in self.accounts.values():
            if account.stored or account.heroes:
                account.write(self.db)
                account.rank(self.db, self.now)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """If the block raises, all that it changed is undone."""
        self.write_back()
        try:
            with savepoint(self.db):
                yield
        except Exception:
            self.accounts.clear()
            raise


@dataclass(slots=True)
class TransactionResult(Generic[T]):
    """What a request returned, and what else its player and the log should be told."""

    value: T
    language: str
    notices: list[Message]
    faults: list[Exception]
    has_raiders_to_pay: bool
    alarm_at: float
    other_boards: list[Activity]


def _tell_manager(tx: Transaction) -> list[Message]:
    """What the bot has been unable to do in this server. Each is told once."""
    troubles = tx.server.troubles if tx.actor.is_manager else {}
    untold = [trouble for trouble, is_told in troubles.items() if not is_told and trouble in get_args(Trouble)]
    if untold:
        troubles |= dict.fromkeys(untold, True)
        tx.save_settings(tx.actor.guild_id or 0)
    return [say(f"trouble.{trouble}") for trouble in untold]


def _note_presence(tx: Transaction, account: Account) -> None:
    """Any play counts as being there. To the hour is near enough, and spares a write on every press."""
    account.profile.locale = tx.actor.locale or account.profile.locale
    if tx.now - tx.seen_at >= HOUR:
        profiles.set_seen(tx.db, tx.user_id, tx.actor.guild_id or 0, tx.now)


def perform(tx: Transaction, work: Callable[[Transaction], T], even_if_banned: bool = False) -> TransactionResult[T]:
    """Run one request. The engine's refusals become the game's, in the player's language."""
    try:
        if tx.is_banned and not even_if_banned:
            raise Refusal("banned")
        value = work(tx)
    except (Refusal, IllegalMove) as error:
        refusal = as_refusal(error)
        refusal.language = tx.language
        raise refusal from None
    account = tx.accounts.get(tx.user_id)
    notices = account.take_notices() if account else []
    if account:
        _note_presence(tx, account)
    notices += _tell_manager(tx)
    tx.write_back()
    return TransactionResult(
        value, tx.language, notices, tx.faults, tx.has_raiders_to_pay, tx.alarm_at, tx.other_boards
    )
