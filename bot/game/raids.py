"""The weekly raid: one pool of HP for each server."""

from dataclasses import dataclass
from datetime import UTC, datetime

from bot.catalog.pack import Pack
from bot.engine import modes
from bot.engine.run import Fought, Member, Run
from bot.game import banking
from bot.game.messages import Refusal
from bot.game.records import Spoil
from bot.game.scenes import Scene, claim
from bot.game.session import Session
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


def this_week(session: Session) -> Raid:
    """The first look of the week sizes the pool to those who played here in the two weeks before."""
    guild, week, pack = session.actor.guild_id, week_of(session.now), session.pack
    if guild is None:
        raise Refusal("server_only")
    raid = community.read_raid(session.db, guild, week)
    bosses = pack.encounters_for("raid")
    if not bosses:
        raise Refusal("no_raid")
    boss = bosses[int((session.now + _TO_MONDAY) // WEEK) % len(bosses)]
    if raid is None:
        players = max(
            pack.rules.raid.least_players, community.active_members(session.db, guild, session.now - 2 * WEEK)
        )
        pool = players * pack.rules.raid.hp_per_player * modes.sortie_hp(pack, boss)
        community.open_raid(session.db, guild, week, raid := Raid(boss, pool, pool), session.now)
    return raid if raid.encounter in bosses else raid._replace(encounter=boss)


def sorties_left(session: Session, user_id: int) -> int:
    profile = session.account(user_id).profile
    flown = profile.sorties_today if profile.sortie_day == session.now // DAY else 0
    return max(0, session.pack.rules.raid.sorties_per_day - flown)


def look(session: Session) -> RaidBoard:
    raid, guild = this_week(session), session.actor.guild_id or 0
    leaders = community.top(session.db, f"raid:{week_of(session.now)}", guild, 5)
    ends_at = ((session.now + _TO_MONDAY) // WEEK + 1) * WEEK - _TO_MONDAY
    return RaidBoard(session.pack, raid, ends_at, leaders, sorties_left(session, session.user_id))


def check_can_fly(session: Session) -> Raid:
    if not (raid := this_week(session)).hp:
        raise Refusal("raid_over")
    if not sorties_left(session, session.user_id):
        raise Refusal("no_sorties")
    return raid


def launch(session: Session, scene: Scene, seed: int, members: list[Member]) -> Run:
    raid = community.read_raid(session.db, scene.activity.guild_id or 0, scene.activity.ref)
    if raid is None or not raid.hp:
        raise Refusal("raid_over")
    for player in scene.activity.players:
        profile, today = session.account(player.user_id).profile, int(session.now // DAY)
        profile.sorties_today = 1 + (profile.sorties_today if profile.sortie_day == today else 0)
        profile.sortie_day, profile.sorties = today, profile.sorties + 1
    return modes.sortie(scene.pack, seed, scene.activity.encounter, members, raid.pool, raid.hp)


def _fights_worth(pack: Pack, level: int, fights: float) -> int:
    return round(pack.zones[pack.zone_at(level)].reward * fights)


def _pay_for_the_kill(session: Session, scene: Scene, raid: Raid) -> None:
    guild, week = scene.activity.guild_id or 0, scene.activity.ref
    raiders, present = community.raiders(session.db, guild, week), {one.user_id: one for one in scene.activity.present}
    for user_id, damage in raiders:
        account = session.account(user_id)
        if account.hero and claim(session, user_id, f"raid:{guild}:{week}"):
            share = damage / raid.pool * len(raiders)
            prize = _fights_worth(scene.pack, account.hero.level, scene.pack.rules.raid.kill_reward * share)
            if user_id in present:
                banking.tell(present[user_id], Spoil("kill", amount=prize))
                banking.pay(session, scene, present[user_id], prize, prize)
            else:
                account.profile.raid_prize += banking.credit(
                    session, scene.pack, user_id, account.hero, prize, prize
                ).gold


def settle(session: Session, scene: Scene, fought: Fought) -> None:
    """Take a sortie's damage off the pool as it stands now. Other parties may have hit it since this one set out."""
    activity, pack = scene.activity, scene.pack
    guild, week = activity.guild_id or 0, activity.ref
    raid = community.read_raid(session.db, guild, week)
    if raid is None or not activity.scored:
        return
    dealt, left = round((fought.setup.health - fought.enemy_health) * raid.pool), raid.hp
    effort = sum(tally.dealt for tally in fought.tallies)
    flown = [(player, tally) for player, tally in zip(activity.players, fought.tallies, strict=True) if player.user_id]
    for player, tally in flown:
        # Each share comes out of what remains, so that the shares add up exactly.
        share = max(0, dealt) * tally.dealt // max(1, effort)
        dealt, effort = dealt - share, effort - tally.dealt
        if counted := min(share, left):
            left -= counted
            total = community.wound_raid(session.db, guild, week, player.user_id, counted)
            community.set_score(
                session.db, player.user_id, f"raid:{week}", total, player.name, session.now, only_in=guild
            )
        banking.tell(player, Spoil("damage", amount=share))
        if not (player.left or player.autopilot):
            fights = pack.rules.raid.sortie_reward * share / modes.sortie_hp(pack, activity.encounter)
            banking.pay(session, scene, player, *[_fights_worth(pack, player.level, fights)] * 2)
    activity.raid_hp = (left, raid.pool)
    if killed := bool(raid.hp and not left):
        _pay_for_the_kill(session, scene, raid)
    for player in activity.present:
        sorties = session.account(player.user_id).profile.sorties
        banking.award(session, scene, player, {"raid.sorties": sorties, "raid.kill": killed})
