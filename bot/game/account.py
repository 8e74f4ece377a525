"""A user's profile and heroes, as one transaction reads and writes them."""

import logging
from collections import Counter
from dataclasses import dataclass, field

from bot.catalog.schema.pack import Pack
from bot.engine.heroes import growth
from bot.engine.heroes.hero import Hero
from bot.game.messages import Message, say
from bot.game.records.account_upgrades import upgrade_account
from bot.game.records.profile import HERO_CODEC, PROFILE_CODEC, Profile
from bot.store import activities, profiles, scores
from bot.store.connection import Connection
from bot.store.profiles import Stored
from bot.store.scores import Ranked

log = logging.getLogger(__name__)
_PROFILE = 0
"""Heroes' slots start at 1."""
_DAMAGED_FIELDS_TOLD = 20
XP_DIGITS = 10**12
"""A level's score is the level times this, plus the XP."""


@dataclass
class Account:
    """Records are changed in place, and those that differ from what was read are written back."""

    user_id: int
    profile: Profile
    heroes: dict[int, Hero] = field(default_factory=dict)
    stored: dict[int, Stored] = field(default_factory=dict)
    ranked_at: int = 0
    """The score that the ranking by level has for it."""

    @property
    def hero(self) -> Hero | None:
        """The hero that is being played."""
        return self.heroes.get(self.profile.slot)

    @property
    def prizes(self) -> Counter[str]:
        """What waits to be collected for all its heroes, by where it came from."""
        return sum((Counter(hero.prizes) for hero in self.heroes.values()), Counter())

    @property
    def revision(self) -> int:
        """The profile's, as it was last read or written."""
        return self.stored[_PROFILE].revision if self.stored else 0

    def write(self, db: Connection) -> None:
        """Save what has changed."""
        records: dict[int, Profile | Hero] = {_PROFILE: self.profile, **self.heroes}
        for slot, record in records.items():
            data = HERO_CODEC.write(record) if isinstance(record, Hero) else PROFILE_CODEC.write(record)
            before = self.stored.get(slot)
            if before and before.data == data:
                continue
            revision = before.revision if before else None
            if isinstance(record, Hero):
                profiles.write_hero(db, self.user_id, slot, revision, record.gold, data.decode())
            else:
                profiles.write_profile(db, self.user_id, revision, data.decode())
            self.stored[slot] = Stored(before.revision + 1 if before else 0, data)

    def earner(self, hero_id: int) -> Hero | None:
        """The hero that earned something, unless it has been retired. What names no hero is for the one in play."""
        if not hero_id:
            return self.hero
        return next((hero for hero in self.heroes.values() if hero.uid == hero_id), None)

    @property
    def best(self) -> Ranked:
        """Its line in the ranking by level. With no XP, its score is 0."""
        hero = max(self.heroes.values(), key=lambda hero: (hero.level, hero.xp), default=None)
        if hero is None or not hero.xp:
            return Ranked(self.user_id, "", 0)
        return Ranked(self.user_id, hero.name, hero.level * XP_DIGITS + hero.xp)

    def rank(self, db: Connection, now: float) -> None:
        """Bring the ranking by level up to date, whatever has changed the heroes."""
        best = self.best
        if best.score == self.ranked_at:
            return
        self.ranked_at = best.score
        if best.score:
            scores.set_score(db, "level", best, now, keep_best=False)
        else:
            scores.remove(db, self.user_id, "level")

    def take_notices(self) -> list[Message]:
        """What the player has yet to be told. Each is told once."""
        notices = [Message(notice.key, dict(notice.facts)) for notice in self.profile.notices]
        if self.profile.damaged:
            notices.append(say("notice.damaged", word=", ".join(self.profile.damaged)))
        self.profile.notices = []
        self.profile.damaged = []
        return notices


def _set_aside(db: Connection, account: Account, slot: int, lost: list[str], now: float) -> None:
    what = "profile" if slot == _PROFILE else f"hero {slot}"
    profiles.set_aside(db, account.user_id, now, what, account.stored[slot].data)
    log.warning("A player's %s was damaged, and its original was set aside. Reset: %s", what, ", ".join(lost))
    account.profile.damaged = list(dict.fromkeys(account.profile.damaged + lost))[:_DAMAGED_FIELDS_TOLD]


def _likely_class(pack: Pack, hero: Hero) -> str:
    owners = (pack.skills[key].owner for key in hero.skills if key in pack.skills)
    return next(filter(None, owners), pack.class_order[0])


def _unpack_belts(db: Connection, account: Account) -> None:
    """Potions come back from each slow expedition that the user is no longer in, even to a bag that is full."""
    if not any(hero.packed for hero in account.heroes.values()):
        return
    under_way = set(map(str, activities.slow_seats_of(db, account.user_id)))
    for hero in account.heroes.values():
        for activity_id in hero.packed.keys() - under_way:
            for key in hero.packed.pop(activity_id):
                hero.items[key] = hero.items.get(key, 0) + 1


def read_account(db: Connection, pack: Pack, user_id: int, now: float) -> Account:
    """A user's account, or a new one. Of a damaged record, what can be read is kept and the original is set aside."""
    stored = profiles.read_profile(db, user_id)
    if stored is None:
        # The token starts from the clock, so that buttons from before a deletion stay dead.
        return Account(user_id, Profile(token=int(now)))
    profile, lost = PROFILE_CODEC.salvage(stored.data)
    account = Account(user_id, profile, stored={_PROFILE: stored})
    if lost:
        _set_aside(db, account, _PROFILE, lost, now)
    for slot, stored in profiles.read_heroes(db, user_id).items():
        hero, lost = HERO_CODEC.salvage(stored.data)
        hero.kind = hero.kind or _likely_class(pack, hero)
        hero.uid = hero.uid or slot
        account.heroes[slot] = hero
        account.stored[slot] = stored
        if lost:
            _set_aside(db, account, slot, lost, now)
            growth.grow(pack, hero)
    _unpack_belts(db, account)
    if account.heroes and profile.slot not in account.heroes:
        profile.slot = min(account.heroes)
    has_changed = upgrade_account(pack, profile, account.heroes)
    for hero in account.heroes.values():
        growth.keep_zones_open(pack, hero)
    account.ranked_at = scores.score_of(db, user_id, "level", scores.EVERYWHERE) if has_changed else account.best.score
    return account
