"""One transaction's view of the world. Records are loaded once, and written back at the end if they changed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from sqlite3 import Connection
from typing import Generic, TypeVar

from bot.engine.heroes import growth
from bot.engine.heroes.hero import Hero
from bot.engine.model.state import IllegalMove
from bot.game.content import ContentRegistry
from bot.game.messages import Message, Refusal, say
from bot.game.records import Profile, Server, salvage
from bot.store import community, profiles
from bot.store.database import savepoint

T = TypeVar("T")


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


@dataclass
class Account:
    """A user's profile and heroes."""

    profile: Profile
    heroes: dict[int, Hero] = field(default_factory=dict)
    stored: dict[int, tuple[int, bytes]] = field(default_factory=dict)
    """The revision and text that were read: the profile's under 0, and each hero's under its slot."""

    @property
    def hero(self) -> Hero | None:
        return self.heroes.get(self.profile.slot)


class Transaction:
    def __init__(self, db: Connection, registry: ContentRegistry, actor: Actor, now: float) -> None:
        self.db, self.registry, self.actor, self.now = db, registry, actor, now
        self.pack = registry.catalog.pack
        self.user_id = actor.user_id
        self.chosen_language, self.banned = profiles.standing(db, actor.user_id) if actor.user_id else (None, False)
        self.accounts: dict[int, Account] = {}
        self.faults: list[Exception] = []
        """Errors that were worked around, for the caller to log."""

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

    @cached_property
    def server(self) -> Server:
        saved = community.read_server(self.db, self.actor.guild_id) if self.actor.guild_id else None
        return salvage(Server, saved)[0] if saved else Server()

    @property
    def language(self) -> str:
        """The player's choice, then their Discord language, then the server's default."""
        own = self.registry.language(self.chosen_language) or self.registry.language(self.actor.locale)
        return own or self.registry.language_or_english(self.server.language)

    def account(self, user_id: int | None = None) -> Account:
        user_id = self.user_id if user_id is None else user_id
        if user_id not in self.accounts:
            self.accounts[user_id] = self._load(user_id)
        return self.accounts[user_id]

    def _load(self, user_id: int) -> Account:
        if (row := profiles.read_profile(self.db, user_id)) is None:
            # The till starts from the clock, so that buttons from before a deletion stay dead.
            return Account(Profile(till=int(self.now)))
        profile, lost = salvage(Profile, row[1])
        account = Account(profile, stored={0: row})
        self._report(user_id, account, "profile", row[1], lost)
        for slot, revision, saved in profiles.read_heroes(self.db, user_id):
            hero, lost = salvage(Hero, saved)
            account.heroes[slot], account.stored[slot] = hero, (revision, saved)
            self._report(user_id, account, f"hero {slot}", saved, lost)
            if not hero.kind:
                owners = [self.pack.skills[key].owner for key in hero.skills if key in self.pack.skills]
                hero.kind = [*owners, *self.pack.class_order][0]
            if lost:
                growth.grow(self.pack, hero)
        if account.heroes and profile.slot not in account.heroes:
            profile.slot = min(account.heroes)
        return account

    def _report(self, user_id: int, account: Account, what: str, original: bytes, lost: list[str]) -> None:
        if lost:
            profiles.set_aside(self.db, user_id, self.now, what, original)
            account.profile.damaged = list(dict.fromkeys(account.profile.damaged + lost))[:20]

    def hero(self) -> Hero:
        """The actor's hero. Without one, the refusal offers the classes."""
        hero = self.account().hero
        if hero is None:
            raise Refusal("no_hero")
        if hero.kind not in self.pack.classes:
            raise Refusal("class_missing", name=hero.name)
        return hero

    def take_notices(self) -> list[Message]:
        account, notices = self.accounts.get(self.user_id), []
        if account and account.profile.damaged:
            notices.append(say("notice.damaged", word=", ".join(account.profile.damaged)))
            account.profile.damaged = []
        if account and account.profile.raid_prize:
            notices.append(say("notice.raid_prize", gold=account.profile.raid_prize))
            account.profile.raid_prize = 0
        return notices

    def write_back(self, even_empty: bool = False) -> None:
        """A user who has only looked around is not stored."""
        for user_id, account in self.accounts.items():
            if not (account.stored or account.heroes or even_empty):
                continue
            for slot, record in ((0, account.profile), *account.heroes.items()):
                text = record.model_dump_json()
                revision, saved = account.stored.get(slot, (None, b""))
                if text.encode() == saved:
                    continue
                if isinstance(record, Hero):
                    profiles.write_hero(self.db, user_id, slot, revision, record.gold, text)
                else:
                    profiles.write_profile(self.db, user_id, revision, text)
                account.stored[slot] = (0 if revision is None else revision + 1, text.encode())


@dataclass(slots=True)
class TransactionResult(Generic[T]):
    value: T | Refusal
    language: str
    notices: list[Message]
    faults: list[Exception]


def perform(tx: Transaction, work: Callable[[Transaction], T], even_if_banned: bool = False) -> TransactionResult[T]:
    """Run one request. A refusal is raised, to roll back, unless it keeps its changes."""
    value: T | Refusal
    try:
        if tx.banned and not even_if_banned:
            raise Refusal("banned")
        value = work(tx)
    except (Refusal, IllegalMove) as error:
        value = error if isinstance(error, Refusal) else Refusal(error.reason, **error.facts)
        value.language = tx.language
        if not value.keeps_changes:
            raise value from None
    notices = tx.take_notices()
    tx.write_back()
    return TransactionResult(value, tx.language, notices, tx.faults)
