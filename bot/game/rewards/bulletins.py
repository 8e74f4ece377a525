"""News for a server's own channel. It is kept only where a manager has named one."""

from bot.game.activity import Activity
from bot.game.records.activity_state import Player
from bot.game.transaction import Transaction
from bot.store import announcements
from bot.store.announcements import Announcement

GATHERING_SECONDS = 60
"""News waits this long, so that what a party does together is told together."""


def announce(tx: Transaction, guild_id: int | None, news: Announcement) -> None:
    """Keep a piece of news for the server's next post."""
    if guild_id and tx.settings_of(guild_id).announce:
        announcements.add(tx.db, guild_id, tx.now + GATHERING_SECONDS, news)
        tx.set_alarm(tx.now + GATHERING_SECONDS)


def announce_feat(
    tx: Transaction, activity: Activity, player: Player, kind: str, ref: str = "", amount: int = 0
) -> None:
    """The same for what one player has done, unless they keep their profile to themselves."""
    if tx.account(player.user_id).profile.is_public:
        announce(tx, activity.state.guild_id, Announcement(kind, player.user_id, player.name, ref, amount))


def expect_results(tx: Transaction, guild_id: int) -> None:
    """Have this week's results posted when it ends."""
    news = Announcement("week", ref=tx.calendar.week_name, amount=tx.calendar.week)
    announcements.add(tx.db, guild_id, tx.calendar.week_ends_at, news)
    tx.set_alarm(tx.calendar.week_ends_at)
