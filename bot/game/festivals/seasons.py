"""Opens and closes festivals by the calendar. Each step is one transaction, so it happens once in all processes."""

from bot.catalog.schema.festivals import Season
from bot.game.calendar import DAY, HOUR, end_of
from bot.game.festivals import keepsakes, prizes
from bot.game.messages import Refusal
from bot.game.transaction import Transaction
from bot.store import announcements, holdings
from bot.store.announcements import Announcement
from bot.store.holdings import Holding

OPENING = "festival_opening"
LAST_DAY = "festival_last_day"
RESULTS = "festival_results"
NEWS = (OPENING, LAST_DAY, RESULTS)
"""The kinds of announcement. Each has the holding's board as its `ref`."""


def open_now(tx: Transaction) -> dict[str, Season]:
    """The festivals that are open today."""
    return tx.live_pack.open_festivals(tx.calendar.day) if tx.live_pack.festivals else {}


def check_open(tx: Transaction, key: str) -> Season:
    """The season of a festival that is open. Else a refusal, which says when it will be."""
    today = tx.calendar.day
    season = tx.live_pack.season_of(key, today)
    if season is None:
        raise Refusal("festival_over", entry=f"festivals.{key}")
    if today < season.first_day:
        is_returning = tx.live_pack.festivals[key].is_yearly or key in holdings.latest(tx.db)
        reason = "festival_returns" if is_returning else "festival_to_come"
        raise Refusal(reason, entry=f"festivals.{key}", moment=season.first_day * DAY)
    return season


def _is_the_same(holding: Holding, season: Season) -> bool:
    """A host may move the dates of a festival. It is the same holding while any of its days stay."""
    return season.first_day <= holding.last_day and holding.first_day <= season.last_day


def _tell_servers(tx: Transaction, kind: str, holding: Holding) -> None:
    announcements.add_everywhere(tx.db, tx.now, kind, holding.board)
    tx.set_alarm(tx.now)


def _open(tx: Transaction, key: str, season: Season, last: Holding | None) -> Holding:
    """The news of its opening says when it ends, so one that opens on its last day is not announced twice."""
    holding = Holding(f"festival/{key}/{season.first_day}", key, *season, "open", tx.live_pack.digest)
    if season.last_day == tx.calendar.day:
        holding = holding._replace(stage="last_day")
    if last:
        holdings.mark_replaced(tx.db, last.board, tx.now)
    tx.registry.keep(tx.db, tx.live_pack)
    holdings.write(tx.db, holding)
    keepsakes.take_note(tx)
    _tell_servers(tx, OPENING, holding)
    return holding


def _follow_content(tx: Transaction, holding: Holding, season: Season) -> Holding:
    """One that is given more days is open again, even if its results were out."""
    stage = "open" if season.last_day > holding.last_day else holding.stage
    followed = holding._replace(last_day=season.last_day, stage=stage, digest=tx.live_pack.digest)
    if followed != holding:
        tx.registry.keep(tx.db, tx.live_pack)
        holdings.write(tx.db, followed)
    return followed


def hold(tx: Transaction, key: str) -> Holding:
    """The holding of a festival that is open, or a refusal. The first to ask opens it."""
    season = check_open(tx, key)
    last = holdings.latest(tx.db).get(key)
    if last and _is_the_same(last, season):
        return _follow_content(tx, last, season)
    return _open(tx, key, season, last)


def _close_if_due(tx: Transaction, holding: Holding) -> None:
    """One whose folder has gone keeps its dates: another process may only be slow to reload."""
    is_known = holding.festival in tx.live_pack.festivals
    season = tx.live_pack.season_of(holding.festival, holding.first_day) if is_known else None
    if season and _is_the_same(holding, season):
        holding = _follow_content(tx, holding, season)
    if tx.calendar.day <= holding.last_day:
        return
    waits_until = end_of(holding.last_day) + tx.live_pack.rules.life.festivals.grace_hours * HOUR
    if tx.now < waits_until and holdings.has_runs_under_way(tx.db, holding.board):
        tx.set_alarm(waits_until)
        return
    prizes.pay_top_places(tx, holding)
    holdings.write(tx.db, holding._replace(stage="settled"))
    _tell_servers(tx, RESULTS, holding)


def keep_up(tx: Transaction) -> None:
    """Do whatever has fallen due, however long the bot has been down."""
    for holding in holdings.unsettled(tx.db):
        _close_if_due(tx, holding)
    for key in open_now(tx):
        holding = hold(tx, key)
        if holding.stage == "open" and holding.last_day == tx.calendar.day:
            holdings.write(tx.db, holding._replace(stage="last_day"))
            _tell_servers(tx, LAST_DAY, holding)
    keepsakes.take_note(tx)
    tx.set_alarm(tx.calendar.day_ends_at)


def tell_new_channel(tx: Transaction, guild_id: int) -> None:
    """A server that has only now named a channel for news hears of the festivals that are open."""
    for holding in holdings.unsettled(tx.db):
        announcements.add(tx.db, guild_id, tx.now, Announcement(OPENING, ref=holding.board))
        tx.set_alarm(tx.now)
