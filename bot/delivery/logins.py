"""Discord resets the token of a bot that logs in too often in a day, as one that crashes at every start would."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from discord.types.gateway import SessionStartLimit

_RESERVE = 10
"""Logins for each shard, kept for the reconnections of a bot that is running."""


def seconds_to_wait(limit: "SessionStartLimit", shards: int) -> float:
    """Nothing until half of the day's logins are used. From then on, those that are left are spread over the day."""
    starts_left = limit["remaining"] // shards - _RESERVE
    if limit["remaining"] >= limit["total"] / 2:
        return 0
    return limit["reset_after"] / 1000 / max(1, starts_left)
