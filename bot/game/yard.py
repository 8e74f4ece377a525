"""The practice yard, where the drum runs in real time."""

from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.mechanics import drum
from bot.game.transaction import Transaction


@dataclass
class Practice:
    pack: Pack
    count: int
    hit: int
    best: int
    dropped: int
    revision: int


def practise(tx: Transaction, pressed_at: int | None = None) -> Practice:
    """`pressed_at` is in milliseconds by Discord's clock, so the bot's own delay never counts."""
    profile, rules = tx.account().profile, tx.pack.rules.drum
    count, hit, before = 0, 0, profile.practice_count
    if pressed_at is not None:
        count, hit = drum.practice(rules, before, (pressed_at - profile.practice_at) / 1000)
        profile.practice_at = max(profile.practice_at, pressed_at)
    profile.practice_count, profile.practice_best = count, max(profile.practice_best, count)
    tx.write_back(even_empty=pressed_at is not None)
    revision = tx.account().stored.get(0, (0, b""))[0]
    return Practice(tx.pack, count, hit, profile.practice_best, before if count == 1 else 0, revision)
