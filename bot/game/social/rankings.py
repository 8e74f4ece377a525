"""The rankings of a server, and of all servers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.game.calendar import Calendar
from bot.game.rewards.allowances import daily_board
from bot.game.rewards.omens import ladder_board
from bot.game.rewards.raid_spoils import raid_board
from bot.game.transaction import Transaction
from bot.store import bands, holdings, scores
from bot.store.bands import Band
from bot.store.holdings import Holding
from bot.store.scores import EVERYWHERE, Place, Ranked

RankingName = Literal["level", "drum", "rating", "daily", "raid", "omen", "bands", "festival"]
PERIODIC = ("daily", "raid")
_PLACES_SHOWN = 10


@dataclass
class Ranking:
    """The top of one board, and where the actor stands on it."""

    name: RankingName
    here: bool
    """Whether it is of this server alone."""
    in_server: bool
    user_id: int
    rows: list[Ranked]
    own: Place | None
    zone: str = ""
    kind: str = ""
    """With `zone`, what the omens' ranking is narrowed to."""
    bands: Sequence[Band] = ()
    week: int = 0
    is_past: bool = False
    """Whether it is of the day or the week before."""
    held: Sequence[str] = ()
    """The festivals that have standings, the latest first."""
    holding: Holding | None = None
    """The one that is shown."""


def _board(name: RankingName, today: Calendar, is_past: bool) -> str:
    if name == "daily":
        return daily_board(today.day - is_past)
    if name == "raid":
        return raid_board(Calendar(today.day - 7 * is_past).week_name)
    return name


def ranking(
    tx: Transaction,
    name: RankingName,
    here: bool = True,
    zone: str = "",
    kind: str = "",
    is_past: bool = False,
    festival: str = "",
) -> Ranking:
    """Look at one ranking. Outside a server there is only that of all servers."""
    guild_id = tx.actor.guild_id
    # Bands belong to one server, so they have no ranking of all.
    scope = guild_id if (here or name == "bands") and guild_id else EVERYWHERE
    board = ladder_board(zone, kind) if name == "omen" else _board(name, tx.calendar, is_past)
    held = {key: holding for key, holding in holdings.latest(tx.db).items() if key in tx.live_pack.festivals}
    holding = held.get(festival) or next(iter(held.values()), None)
    if name == "festival" and holding:
        board = holding.board
    return Ranking(
        name=name,
        here=scope != EVERYWHERE,
        in_server=guild_id is not None,
        user_id=tx.user_id,
        rows=scores.top(tx.db, board, scope, _PLACES_SHOWN),
        own=scores.place_of(tx.db, tx.user_id, board, scope),
        zone=zone,
        kind=kind,
        bands=bands.ranked(tx.db, scope, tx.calendar.week)[:_PLACES_SHOWN] if name == "bands" else (),
        week=tx.calendar.week,
        is_past=is_past and name in PERIODIC,
        held=list(held),
        holding=holding if name == "festival" else None,
    )
