"""What a sortie does to its server's pool, and how raiders are ranked and paid."""

from collections.abc import Iterator, Sequence

from bot.engine.expedition import setups
from bot.engine.expedition.state import BattleResult
from bot.engine.heroes.hero import Hero
from bot.game.activity import Activity
from bot.game.records.activity_state import NO_USER, ActivityState, Player, Reward
from bot.game.rewards import banking, bulletins
from bot.game.transaction import Transaction
from bot.store import bands, raids, scores
from bot.store.announcements import Announcement
from bot.store.raids import RaidBoss, RaidKey
from bot.store.scores import Ranked

_RAIDERS_AT_A_TIME = 20


def raid_board(week: str) -> str:
    """The name of a week's ranking."""
    return f"raid:{week}"


def key_of(state: ActivityState) -> RaidKey:
    """The tier that a sortie is against."""
    return RaidKey(state.guild_id or 0, state.ref)


def _shares(total: int, efforts: Sequence[int]) -> Iterator[int]:
    """Each comes out of what remains, so that they add up exactly."""
    effort_left = sum(efforts)
    for effort in efforts:
        share = total * effort // max(1, effort_left)
        total -= share
        effort_left -= effort
        yield share


def _pay_for_damage(tx: Transaction, activity: Activity, player: Player, damage: int) -> None:
    """One who has left is paid too, unless the hero has been retired since."""
    if tx.account(player.user_id).earner(player.hero_id) is None:
        return
    pack = activity.pinned_pack
    fights = pack.rules.raid.sortie_reward * damage / setups.sortie_hp(pack, activity.state.encounter)
    prize = round(pack.reward_at(player.level) * fights)
    banking.pay(tx, activity, player, xp=prize, gold=prize)


def _rank_damage(tx: Transaction, key: RaidKey, player: Player, damage: int, left: int) -> None:
    """All of it is ranked. Only what the pool still had counts for a share of the kill."""
    board = raid_board(key.whole_week)
    total = scores.score_of(tx.db, player.user_id, board, key.guild_id) + damage
    scores.set_score(tx.db, board, Ranked(player.user_id, player.name, total), tx.now, only_in=key.guild_id)
    if left:
        band = bands.of_user(tx.db, player.user_id, key.guild_id)
        raids.credit(tx.db, key, player.user_id, player.hero_id, band.id if band else 0, min(damage, left))


def settle_damage(tx: Transaction, activity: Activity, fought: BattleResult, boss: RaidBoss) -> int:
    """All damage wounds the pool, and what was dealt by hand is ranked and paid. Returns what is left of the pool."""
    key = key_of(activity.state)
    dealt = max(0, round((fought.setup.health - fought.enemy_health) * boss.pool))
    shares = _shares(dealt, [tally.dealt for tally in fought.tallies])
    left = boss.hp
    for seat, (player, share) in enumerate(zip(activity.state.players, shares, strict=True)):
        by_autopilot = share * fought.unpaid_damage[seat] // max(1, fought.tallies[seat].dealt)
        by_hand = share - by_autopilot
        banking.tell(player, Reward("damage", amount=by_hand))
        if by_autopilot:
            banking.tell(player, Reward("autopilot_damage", amount=by_autopilot))
        if player.user_id != NO_USER and by_hand:
            _pay_for_damage(tx, activity, player, by_hand)
            _rank_damage(tx, key, player, by_hand, left)
        left = max(0, left - share)
    raids.wound(tx.db, key, boss.hp - left)
    return left


def _claim_kill_shares(tx: Transaction, key: RaidKey, user_id: int) -> list[tuple[Hero, int]]:
    """The XP and gold that each of a raider's heroes has earned for the kill. They are given out once."""
    boss = raids.read(tx.db, key)
    if not (raids.mark_paid(tx.db, key, user_id) and boss):
        return []
    account = tx.account(user_id)
    account.profile.raid_tier = max(account.profile.raid_tier, key.tier)
    shares = []
    for hero_id, damage in raids.damage_by_hero(tx.db, key, user_id).items():
        if hero := account.earner(hero_id):
            fights = tx.live_pack.rules.raid.kill_reward * damage / boss.pool * boss.unpaid
            shares.append((hero, round(tx.live_pack.reward_at(hero.level) * fights)))
    return [(hero, prize) for hero, prize in shares if prize]


def _pay_in_town(tx: Transaction, user_id: int, hero: Hero, prize: int) -> None:
    profile = tx.account(user_id).profile
    level = hero.level
    gold = banking.credit(tx.live_pack, hero, prize, prize).gold
    profile.leave_notice("notice.raid_prize", name=hero.name, gold=gold)
    if hero.level > level:
        profile.leave_notice("spoil.level", amount=hero.level)


def record_kill(tx: Transaction, activity: Activity) -> None:
    """The party is paid at once, and the other raiders by `pay_some_raiders`."""
    key = key_of(activity.state)
    raids.record_kill(tx.db, key, activity.state.players[activity.run.leader].user_id)
    tx.has_raiders_to_pay = True
    bulletins.announce(tx, key.guild_id, Announcement("raid", amount=key.tier))
    for player in activity.state.present:
        for hero, prize in _claim_kill_shares(tx, key, player.user_id):
            if hero is tx.hero_of(player):
                banking.tell(player, Reward("kill", amount=prize))
                banking.pay(tx, activity, player, xp=prize, gold=prize)
            else:
                _pay_in_town(tx, player.user_id, hero, prize)


def pay_some_raiders(tx: Transaction) -> bool:
    """Pay a few of those who wait for their share of a kill, and leave each a notice. False once nobody waits."""
    key = raids.next_unpaid(tx.db)
    if key is None:
        return False
    waiting = raids.unpaid_raiders(tx.db, key, _RAIDERS_AT_A_TIME)
    if not waiting:
        raids.close(tx.db, key)
    for user_id in waiting:
        for hero, prize in _claim_kill_shares(tx, key, user_id):
            _pay_in_town(tx, user_id, hero, prize)
    return True
