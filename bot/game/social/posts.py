"""What the bot posts by itself, and what it does when it cannot."""

from dataclasses import dataclass, field

from bot.game.calendar import DAY, end_of
from bot.game.festivals import seasons
from bot.game.records.profile import Trouble
from bot.game.rewards import bulletins
from bot.game.rewards.raid_spoils import raid_board
from bot.game.transaction import Transaction
from bot.store import announcements, bands, holdings, raids, scores
from bot.store.announcements import Announcement
from bot.store.scores import Ranked

_LEADERS_TOLD = 5


@dataclass
class WeekResults:
    """What a server did in a week that has ended."""

    tiers_slain: int
    raiders: list[Ranked]
    bands: list[str]
    """Those that met their goal."""


@dataclass
class FestivalNews:
    """A festival has opened, is about to close, or has its results."""

    kind: str
    festival: str
    moment: float | None
    """When it closes, or with its results when it returns."""
    leaders: list[Ranked]


@dataclass
class Bulletin:
    """One post. With no channel, there is nothing to send."""

    guild_id: int
    channel_id: int | None = None
    language: str = ""
    news: list[Announcement] = field(default_factory=list)
    week: WeekResults | None = None
    festivals: list[FestivalNews] = field(default_factory=list)


def _results(tx: Transaction, guild_id: int, week: Announcement) -> WeekResults | None:
    raiders = scores.top(tx.db, raid_board(week.ref), guild_id, 3)
    ranked = bands.ranked(tx.db, guild_id, week.amount)
    met = [band.name for band in ranked if band.met_week == week.amount]
    return WeekResults(raids.tiers_slain(tx.db, guild_id, week.ref), raiders, met) if raiders or met else None


def _festival_news(tx: Transaction, guild_id: int, news: Announcement) -> list[FestivalNews]:
    """Nothing, if it is out of date by now or its festival has been deleted."""
    holding = holdings.read(tx.db, news.ref)
    if holding is None or holding.festival not in tx.live_pack.festivals:
        return []
    leaders = scores.top(tx.db, holding.board, guild_id, _LEADERS_TOLD)
    if news.kind == seasons.RESULTS:
        season = tx.live_pack.season_of(holding.festival, holding.last_day + 1)
        return [FestivalNews(news.kind, holding.festival, season.first_day * DAY if season else None, leaders)]
    if holding.festival not in seasons.open_now(tx):
        return []
    return [FestivalNews(news.kind, holding.festival, end_of(holding.last_day), leaders)]


def take_bulletin(tx: Transaction) -> Bulletin | None:
    """One server's news that is due, or None once no server has any. It is taken once, whether or not it is sent."""
    guild_id = announcements.next_due(tx.db, tx.now)
    if guild_id is None:
        return None
    settings = tx.settings_of(guild_id)
    allowed_at = settings.announced_at + tx.live_pack.rules.life.announce_minutes * 60
    if allowed_at > tx.now:
        announcements.put_off(tx.db, guild_id, allowed_at)
        return Bulletin(guild_id)
    bulletin = Bulletin(guild_id, language=tx.registry.language_or_english(settings.language))
    for news in announcements.take(tx.db, guild_id, tx.now):
        if news.kind == "week":
            bulletin.week = _results(tx, guild_id, news)
            bulletins.expect_results(tx, guild_id)
        elif news.kind in seasons.NEWS:
            bulletin.festivals += _festival_news(tx, guild_id, news)
        else:
            bulletin.news.append(news)
    if bulletin.news or bulletin.week or bulletin.festivals:
        bulletin.channel_id = settings.announce
        settings.announced_at = tx.now
        tx.save_settings(guild_id)
    return bulletin


def note_trouble(tx: Transaction, guild_id: int, trouble: Trouble) -> None:
    """The bot could not post or ping. The next manager to use it is told, and only once."""
    settings = tx.settings_of(guild_id)
    if trouble not in settings.troubles:
        settings.troubles[trouble] = False
        tx.save_settings(guild_id)
