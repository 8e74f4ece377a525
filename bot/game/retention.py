"""How long things are kept. The privacy text of the hosting guide must say the same."""

from bot.catalog.schema.pack import Pack
from bot.game.calendar import DAY, day_of
from bot.store.pruning import Cutoffs

RECAP_DAYS = 2
REPLAY_DAYS = 14
RECORD_DAYS = 90
ABANDONED_DAYS = 90
TURNOUT_DAYS = 400


def cutoffs_at(pack: Pack, now: float) -> Cutoffs:
    """What has outlived its use by now."""
    today = day_of(now)
    return Cutoffs(
        now=now,
        recaps=now - RECAP_DAYS * DAY,
        replays=now - REPLAY_DAYS * DAY,
        records=now - RECORD_DAYS * DAY,
        duels=now - pack.rules.duel.memory_days * DAY,
        abandoned=today - ABANDONED_DAYS,
        dailies=today - RECAP_DAYS,
        turnout=today - TURNOUT_DAYS,
    )
