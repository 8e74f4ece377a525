"""A warband's week: its goal, who has helped, its level, and a leader who has gone."""

from dataclasses import replace

from bot.catalog.schema.pack import Pack
from bot.game.activity import Activity
from bot.game.calendar import DAY, Calendar
from bot.game.records.activity_state import Player, Reward
from bot.game.rewards import banking, bulletins
from bot.game.transaction import Transaction
from bot.store import bands
from bot.store.announcements import Announcement
from bot.store.bands import Band, BandMember


def band_level(pack: Pack, band: Band) -> int:
    """The first is 1."""
    return 1 + sum(needed <= band.goals_met for needed in pack.rules.life.bands.levels)


def band_receipt(calendar: Calendar) -> str:
    """The key under which a user is paid for one band's goal in a week."""
    return f"band:{calendar.week}"


def hand_over(tx: Transaction, band: Band, user_id: int) -> None:
    """Make a member the leader, and tell them. The caller writes the band."""
    band.leader_id = user_id
    tx.account(user_id).profile.leave_notice("notice.band_lead", word=band.name)


def bring_up_to_date(tx: Transaction, band: Band) -> list[BandMember]:
    """Set this week's goal if it is not set, and replace a leader who has left or is long away. Returns the members."""
    rules = tx.live_pack.rules.life.bands
    before = replace(band)
    members = bands.members_of(tx.db, band.id)
    if band.week != tx.calendar.week:
        active = sum(member.seen_at >= tx.now - rules.active_days * DAY for member in members)
        band.week = tx.calendar.week
        band.goal = rules.wins_per_member * max(rules.least_members, active)
        band.progress = 0
    lately = tx.now - rules.leader_days * DAY
    around = [member.user_id for member in members if max(member.seen_at, member.seen_anywhere_at) >= lately]
    heirs = around or [member.user_id for member in members]
    if heirs and band.leader_id not in heirs:
        if any(member.user_id == band.leader_id for member in members):
            tx.account(band.leader_id).profile.leave_notice("notice.band_lead_lost", word=band.name)
        hand_over(tx, band, heirs[0])
    if band != before:
        bands.write(tx.db, band)
    return members


def take_out(tx: Transaction, band: Band, user_id: int) -> None:
    """Remove a member. The last to go ends the band."""
    bands.remove_member(tx.db, band, user_id)
    if not bring_up_to_date(tx, band):
        bands.delete(tx.db, band.id)


def leave_every_band(tx: Transaction, user_id: int) -> None:
    """For a user who is being deleted."""
    for guild_id in bands.servers_of(tx.db, user_id):
        if band := bands.of_user(tx.db, user_id, guild_id):
            take_out(tx, band, user_id)


def _reward_helper(tx: Transaction, band: Band, user_id: int, hero_id: int) -> None:
    account = tx.account(user_id)
    account.profile.band_level = max(account.profile.band_level, band_level(tx.live_pack, band))
    hero = account.earner(hero_id)
    if hero and tx.claim(user_id, band_receipt(tx.calendar)):
        hero.owe("band", round(tx.live_pack.reward_at(hero.level) * tx.live_pack.rules.life.bands.reward))


def count_for_band(tx: Transaction, activity: Activity, player: Player) -> None:
    """A player has won a battle in this server. One who helps only after the goal is met is paid too."""
    band = bands.of_user(tx.db, player.user_id, activity.state.guild_id or 0)
    if band is None:
        return
    bring_up_to_date(tx, band)
    bands.count_win(tx.db, band, player.user_id, player.hero_id)
    band.progress += 1
    if band.progress == band.goal:
        band.goals_met += 1
        band.met_week = band.week
        for user_id, hero_id in bands.helpers_of(tx.db, band):
            _reward_helper(tx, band, user_id, hero_id)
        banking.tell(player, Reward("band_goal"))
        bulletins.announce(
            tx, band.guild_id, Announcement("band", name=band.name, amount=band_level(tx.live_pack, band))
        )
    if band.progress >= band.goal:
        _reward_helper(tx, band, player.user_id, player.hero_id)
    bands.write(tx.db, band)
