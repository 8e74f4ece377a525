"""The weekly raid: one pool of HP for each server."""

from dataclasses import dataclass
from datetime import UTC, datetime

from bot.catalog.schema.pack import Pack
from bot.engine.expedition import setups
from bot.engine.expedition.state import BattleResult, Member, Run
from bot.game import banking
from bot.game.messages import Refusal
from bot.game.records import Reward
from bot.game.scenes import Activity, claim
from bot.game.transaction import Transaction
from bot.store import community
from bot.store.community import Raid
from bot.store.upkeep import DAY

WEEK = 7 * DAY
_TO_MONDAY = 3 * DAY
"""Unix time began on a Thursday."""


@dataclass
class RaidBoard:
    pack: Pack
    raid: Raid
    ends_at: float
    leaders: list[tuple[int, str, int]]
    sorties_left: int


def week_of(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).strftime("%G-W%V")


def this_week(tx: Transaction) -> Raid:
    """The first look of the week sizes the pool to those who played here in the two weeks before."""
    guild, week, pack = tx.actor.guild_id, week_of(tx.now), tx.pack
    if guild is None:
        raise Refusal("server_only")
    raid = community.read_raid(tx.db, guild, week)
    bosses = pack.encounters_for("raid")
    if not bosses:
        raise Refusal("no_raid")
    boss = bosses[int((tx.now + _TO_MONDAY) // WEEK) % len(bosses)]
    if raid is None:
        players = max(pack.rules.raid.least_players, community.active_members(tx.db, guild, tx.now - 2 * WEEK))
        pool = players * pack.rules.raid.hp_per_player * setups.sortie_hp(pack, boss)
        community.open_raid(tx.db, guild, week, raid := Raid(boss, pool, pool), tx.now)
    return raid if raid.encounter in bosses else raid._replace(encounter=boss)


def sorties_left(tx: Transaction, user_id: int) -> int:
    profile = tx.account(user_id).profile
    flown = profile.sorties_today if profile.sortie_day == tx.now // DAY else 0
    return max(0, tx.pack.rules.raid.sorties_per_day - flown)


def look(tx: Transaction) -> RaidBoard:
    raid, guild = this_week(tx), tx.actor.guild_id or 0
    leaders = community.top(tx.db, f"raid:{week_of(tx.now)}", guild, 5)
    ends_at = ((tx.now + _TO_MONDAY) // WEEK + 1) * WEEK - _TO_MONDAY
    return RaidBoard(tx.pack, raid, ends_at, leaders, sorties_left(tx, tx.user_id))


def check_can_fly(tx: Transaction) -> Raid:
    if not (raid := this_week(tx)).hp:
        raise Refusal("raid_over")
    if not sorties_left(tx, tx.user_id):
        raise Refusal("no_sorties")
    return raid


def launch(tx: Transaction, activity: Activity, seed: int, members: list[Member]) -> Run:
    raid = community.read_raid(tx.db, activity.state.guild_id or 0, activity.state.ref)
    if raid is None or not raid.hp:
        raise Refusal("raid_over")
    for player in activity.state.players:
        profile, today = tx.account(player.user_id).profile, int(tx.now // DAY)
        profile.sorties_today = 1 + (profile.sorties_today if profile.sortie_day == today else 0)
        profile.sortie_day, profile.sorties = today, profile.sorties + 1
    return setups.sortie(activity.pack, seed, activity.state.encounter, members, raid.pool, raid.hp)


def _fights_worth(pack: Pack, level: int, fights: float) -> int:
    return round(pack.zones[pack.zone_at(level)].reward * fights)


def _pay_for_the_kill(tx: Transaction, activity: Activity, raid: Raid) -> None:
    guild, week = activity.state.guild_id or 0, activity.state.ref
    raiders, present = community.raiders(tx.db, guild, week), {one.user_id: one for one in activity.state.present}
    for user_id, damage in raiders:
        account = tx.account(user_id)
        if account.hero and claim(tx, user_id, f"raid:{guild}:{week}"):
            share = damage / raid.pool * len(raiders)
            prize = _fights_worth(activity.pack, account.hero.level, activity.pack.rules.raid.kill_reward * share)
            if user_id in present:
                banking.tell(present[user_id], Reward("kill", amount=prize))
                banking.pay(tx, activity, present[user_id], prize, prize)
            else:
                account.profile.raid_prize += banking.credit(
                    tx, activity.pack, user_id, account.hero, prize, prize
                ).gold


def settle(tx: Transaction, activity: Activity, fought: BattleResult) -> None:
    """Take a sortie's damage off the pool as it stands now. Other parties may have hit it since this one set out."""
    state, pack = activity.state, activity.pack
    guild, week = state.guild_id or 0, state.ref
    raid = community.read_raid(tx.db, guild, week)
    if raid is None or not state.scored:
        return
    dealt, left = round((fought.setup.health - fought.enemy_health) * raid.pool), raid.hp
    effort = sum(tally.dealt for tally in fought.tallies)
    flown = [(player, tally) for player, tally in zip(state.players, fought.tallies, strict=True) if player.user_id]
    for player, tally in flown:
        # Each share comes out of what remains, so that the shares add up exactly.
        share = max(0, dealt) * tally.dealt // max(1, effort)
        dealt, effort = dealt - share, effort - tally.dealt
        if counted := min(share, left):
            left -= counted
            total = community.wound_raid(tx.db, guild, week, player.user_id, counted)
            community.set_score(tx.db, player.user_id, f"raid:{week}", total, player.name, tx.now, only_in=guild)
        banking.tell(player, Reward("damage", amount=share))
        if not (player.left or player.autopilot):
            fights = pack.rules.raid.sortie_reward * share / setups.sortie_hp(pack, state.encounter)
            banking.pay(tx, activity, player, *[_fights_worth(pack, player.level, fights)] * 2)
    state.raid_hp = (left, raid.pool)
    if killed := bool(raid.hp and not left):
        _pay_for_the_kill(tx, activity, raid)
    for player in state.present:
        sorties = tx.account(player.user_id).profile.sorties
        banking.award(tx, activity, player, {"raid.sorties": sorties, "raid.kill": killed})
