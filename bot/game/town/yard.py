"""The practice yard, where the drum runs in real time."""

from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.mechanics import drum
from bot.game.transaction import Transaction


@dataclass
class Practice:
    """The yard after one press."""

    pack: Pack
    best: int
    revision: int
    count: int = 0
    hit: int = 0
    dropped: int = 0
    """The count that this press was too late for."""


def enter_yard(tx: Transaction) -> Practice:
    """Begin again from nothing."""
    account = tx.account()
    account.profile.practice_count = 0
    return Practice(tx.live_pack, account.profile.practice_best, account.revision)


def beat(tx: Transaction, pressed_at: int) -> Practice:
    """One hit. `pressed_at` is in milliseconds by Discord's clock, so the bot's own delay never counts."""
    account = tx.account()
    profile = account.profile
    before = profile.practice_count
    count, hit = drum.practice(tx.live_pack.rules.drum, before, (pressed_at - profile.practice_at) / 1000)
    profile.practice_at = max(profile.practice_at, pressed_at)
    profile.practice_count = count
    profile.practice_best = max(profile.practice_best, count)
    account.write(tx.db)
    return Practice(
        tx.live_pack, profile.practice_best, account.revision, count, hit, dropped=before if count == 1 else 0
    )
