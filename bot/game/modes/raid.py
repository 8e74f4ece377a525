"""The weekly raid: one pool of HP for each server, worn down in sorties of a few rounds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.expedition import setups
from bot.engine.expedition.state import BattleResult, Run
from bot.game.activities import achievements, banking
from bot.game.activities.activity import Activity
from bot.game.calendar import WEEK, day_of, end_of_week, week_number, week_of
from bot.game.messages import Message, Refusal, say
from bot.game.modes import parties
from bot.game.modes.base import Mode, Plan, companions, count_feats
from bot.game.records.activity import NO_USER, ActivityState, Player, Reward
from bot.game.records.profile import Profile
from bot.game.transaction import Transaction
from bot.store import raids, scores, servers
from bot.store.raids import RaidBoss, RaidKey
from bot.store.scores import Ranked

_LEADERS_SHOWN = 5


@dataclass
class RaidOverview:
    """What `/raid` shows."""

    pack: Pack
    boss: RaidBoss
    ends_at: float
    leaders: list[Ranked]
    sorties_left: int


def raid_board(week: str) -> str:
    """The name of a week's ranking."""
    return f"raid:{week}"


def _key_of(state: ActivityState) -> RaidKey:
    return RaidKey(state.guild_id or 0, state.ref)


def _this_week(tx: Transaction) -> RaidBoss:
    """The first look of the week sizes the pool to those who played here in the two weeks before."""
    if tx.actor.guild_id is None:
        raise Refusal("server_only")
    encounters = tx.pack.encounters_for("raid")
    if not encounters:
        raise Refusal("no_raid")
    due = encounters[week_number(tx.now) % len(encounters)]
    key = RaidKey(tx.actor.guild_id, week_of(tx.now))
    boss = raids.read(tx.db, key)
    if boss is None:
        rules = tx.pack.rules.raid
        players = max(rules.least_players, servers.count_active(tx.db, key.guild_id, tx.now - 2 * WEEK))
        pool = players * rules.hp_per_player * setups.sortie_hp(tx.pack, due)
        boss = RaidBoss(due, pool, pool)
        raids.create(tx.db, key, boss, tx.now)
    if boss.encounter not in encounters:
        return boss._replace(encounter=due)
    return boss


def _sorties_today(profile: Profile, now: float) -> int:
    return profile.sorties_today if profile.sortie_day == day_of(now) else 0


def _sorties_left(tx: Transaction) -> int:
    return max(0, tx.pack.rules.raid.sorties_per_day - _sorties_today(tx.account().profile, tx.now))


def raid_overview(tx: Transaction) -> RaidOverview:
    """This server's raid, as the actor stands with it."""
    boss = _this_week(tx)
    leaders = scores.top(tx.db, raid_board(week_of(tx.now)), tx.actor.guild_id or 0, _LEADERS_SHOWN)
    return RaidOverview(tx.pack, boss, end_of_week(tx.now), leaders, _sorties_left(tx))


def _boss_to_fight(tx: Transaction) -> RaidBoss:
    tx.hero()
    boss = _this_week(tx)
    if not boss.hp:
        raise Refusal("raid_over")
    if not _sorties_left(tx):
        raise Refusal("no_sorties")
    return boss


def plan_sortie(tx: Transaction, party: bool = False) -> Plan:
    """A sortie against this week's boss."""
    encounter = _boss_to_fight(tx).encounter
    zone = tx.pack.encounters[encounter].zone
    return Plan("raid", parties.party_size(party), zone=zone, ref=week_of(tx.now), encounter=encounter)


def _shares(total: int, efforts: Sequence[int]) -> Iterator[int]:
    """Each comes out of what remains, so that they add up exactly."""
    effort_left = sum(efforts)
    for effort in efforts:
        share = total * effort // max(1, effort_left)
        total -= share
        effort_left -= effort
        yield share


def _pay_for_damage(tx: Transaction, activity: Activity, player: Player, damage: int) -> None:
    pack = activity.pack
    fights = pack.rules.raid.sortie_reward * damage / setups.sortie_hp(pack, activity.state.encounter)
    prize = round(pack.reward_at(player.level) * fights)
    banking.pay(tx, activity, player, xp=prize, gold=prize)


def _pay_for_the_kill(tx: Transaction, activity: Activity, boss: RaidBoss) -> None:
    pack = activity.pack
    key = _key_of(activity.state)
    damages = raids.damage_by_user(tx.db, key)
    present = {player.user_id: player for player in activity.state.present}
    for user_id, damage in damages.items():
        account = tx.account(user_id)
        if account.hero is None or not tx.claim(user_id, f"raid:{key.guild_id}:{key.week}"):
            continue
        fights = pack.rules.raid.kill_reward * damage / boss.pool * len(damages)
        prize = round(pack.reward_at(account.hero.level) * fights)
        if user_id in present:
            banking.tell(present[user_id], Reward("kill", amount=prize))
            banking.pay(tx, activity, present[user_id], xp=prize, gold=prize)
        else:
            account.profile.raid_prize += banking.credit(tx, pack, user_id, account.hero, prize, prize).gold


class RaidMode(Mode):
    """Everyone fights at the strength of the boss's zone, and is paid by damage."""

    name = "raid"
    can_be_lost = False

    def verdict(self, activity: Activity) -> Message:
        left, pool = activity.state.raid_hp
        if not pool:
            return super().verdict(activity)
        return say("recap.sortie" if left else "recap.raid_won")

    def check_can_join(self, tx: Transaction) -> None:
        _boss_to_fight(tx)

    def new_run(self, tx: Transaction, activity: Activity, seed: int) -> Run:
        state = activity.state
        boss = raids.read(tx.db, _key_of(state))
        if boss is None or not boss.hp:
            raise Refusal("raid_over")
        for player in state.players:
            profile = tx.account(player.user_id).profile
            profile.sorties_today = _sorties_today(profile, tx.now) + 1
            profile.sortie_day = day_of(tx.now)
            profile.sorties += 1
        members = parties.members_of(tx, activity, activity.pack.zones[state.zone].recommend.normal)
        return setups.sortie(activity.pack, seed, state.encounter, members, boss.pool, boss.hp)

    def again(self, tx: Transaction, past: ActivityState, player: Player) -> Plan:
        return plan_sortie(tx, party=bool(companions(past.present, player)))

    def count_battle(self, tx: Transaction, activity: Activity, fought: BattleResult, seat: int) -> None:
        count_feats(tx, activity, fought, seat)

    def after_battle(self, tx: Transaction, activity: Activity, fought: BattleResult) -> None:
        """Take a sortie's damage off the pool as it stands now. Others may have hit it since this one set out."""
        state = activity.state
        key = _key_of(state)
        boss = raids.read(tx.db, key)
        if boss is None or not state.scored:
            return
        dealt = max(0, round((fought.setup.health - fought.enemy_health) * boss.pool))
        left = boss.hp
        for player, share in zip(state.players, _shares(dealt, [tally.dealt for tally in fought.tallies]), strict=True):
            if player.user_id == NO_USER:
                continue
            if counted := min(share, left):
                left -= counted
                entry = Ranked(player.user_id, player.name, raids.wound(tx.db, key, player.user_id, counted))
                scores.set_score(tx.db, raid_board(key.week), entry, tx.now, only_in=key.guild_id)
            banking.tell(player, Reward("damage", amount=share))
            if not (player.left or player.autopilot):
                _pay_for_damage(tx, activity, player, share)
        state.raid_hp = (left, boss.pool)
        is_kill = boss.hp > 0 and not left
        if is_kill:
            _pay_for_the_kill(tx, activity, boss)
        for player in state.present:
            sorties = tx.account(player.user_id).profile.sorties
            achievements.award(tx, activity, player, "raid", {"sorties": sorties, "kill": is_kill})
