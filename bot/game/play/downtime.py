"""Time while the bot is down counts against nobody, in a slow expedition too."""

from bot.game.transaction import Transaction
from bot.store import activities, meta

_AWAKE_AT = "awake_at"
_NOT_WORTH_IT = 60
"""Seconds."""


def note_awake(tx: Transaction) -> None:
    """Remember that the bot was running now. It does so at least once an hour, and as it stops."""
    meta.write(tx.db, _AWAKE_AT, str(tx.now))


def make_up_for_it(tx: Transaction) -> None:
    """The bot is starting: put off every slow deadline by as long as it was away."""
    away = tx.now - float(meta.read(tx.db, _AWAKE_AT) or tx.now)
    if away > _NOT_WORTH_IT:
        activities.put_off_slow(tx.db, away)
    note_awake(tx)
