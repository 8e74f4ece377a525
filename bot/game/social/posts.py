"""What the bot posts by itself, and what it does when it cannot."""

from dataclasses import dataclass, field

from bot.game.activities import bulletins
from bot.game.activities.raid_spoils import raid_board
from bot.game.records.profile import Trouble
from bot.game.transaction import Transaction
from bot.store import announcements, bands, raids, scores
from bot.store.announcements import Announcement
from bot.store.scores import Ranked


@dataclass
class WeekResults:
    """What a server did in a week that has ended."""

    tiers_slain: int
    raiders: list[Ranked]
    bands: list[str]
    """Those that met their goal."""


@dataclass
class Bulletin:
    """One post. With no channel, there is nothing to send."""

    guild_id: int
    channel_id: int | None = None
    language: str = ""
    news: list[Announcement] = field(default_factory=list)
    week: WeekResults | None = None


def _results(tx: Transaction, guild_id: int, week: Announcement) -> WeekResults | None:
    raiders = scores.top(tx.db, raid_board(week.ref), guild_id, 3)
    ranked = bands.ranked(tx.db, guild_id, week.amount)
    met = [band.name for band in ranked if band.met_week == week.amount]
    return WeekResults(raids.tiers_slain(tx.db, guild_id, week.ref), raiders, met) if raiders or met else None


def take_bulletin(tx: Transaction) -> Bulletin | None:
    """One server's news that is due, or None once no server has any. It is taken once, whether or not it is sent."""
    guild_id = announcements.next_due(tx.db, tx.now)
    if guild_id is None:
        return None
    settings = tx.settings_of(guild_id)
    allowed_at = settings.announced_at + tx.pack.rules.life.announce_minutes * 60
    if allowed_at > tx.now:
        announcements.put_off(tx.db, guild_id, allowed_at)
        return Bulletin(guild_id)
    bulletin = Bulletin(guild_id, language=tx.registry.language_or_english(settings.language))
    for news in announcements.take(tx.db, guild_id, tx.now):
        if news.kind == "week":
            bulletin.week = _results(tx, guild_id, news)
            bulletins.expect_results(tx, guild_id)
        else:
            bulletin.news.append(news)
    if bulletin.news or bulletin.week:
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
