"""The weekly raid: one pool of HP for each server, worn down in sorties of a few rounds."""

from dataclasses import dataclass, replace

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import Kit
from bot.engine.expedition import setups
from bot.engine.expedition.state import BattleResult, Run
from bot.game.activity import Activity
from bot.game.calendar import WEEK
from bot.game.messages import Message, NeedsServer, Refusal, say
from bot.game.modes import parties
from bot.game.modes.base import LeavingTerms, Mode, Plan, count_feats, fellow_players
from bot.game.records.activity_state import NO_USER, ActivityState, Player
from bot.game.rewards import achievements, allowances
from bot.game.rewards.raid_spoils import key_of, raid_board, record_kill, settle_damage
from bot.game.transaction import Transaction
from bot.store import activities, bands, raids, scores, servers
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
    tier: int
    band_shares: list[tuple[str, float]]


def tier_rules(pack: Pack, tier: int) -> tuple[str, ...]:
    """The omens whose rules a tier has."""
    return pack.rules.life.tier_rules[: tier - 1]


def raid_kit(pack: Pack, encounter: str) -> Kit:
    """The strength at which everyone fights a raid's boss."""
    return pack.zones[pack.encounters[encounter].zone].recommend.normal


def _open_tier(tx: Transaction, guild_id: int, week: str) -> RaidKey:
    """The first that still stands. Content can turn tiers off."""
    slain = raids.tiers_slain(tx.db, guild_id, week) if tx.live_pack.rules.life.tier_hp else 0
    return RaidKey.of(guild_id, week, slain + 1)


def _boss_of(tx: Transaction, key: RaidKey, encounter: str) -> RaidBoss:
    """The first look at a tier sizes its pool to those who played here in the two weeks before."""
    boss = raids.read(tx.db, key)
    if boss is None:
        rules = tx.live_pack.rules.raid
        players = max(rules.least_players, servers.count_active(tx.db, key.guild_id, tx.now - 2 * WEEK))
        growth = 1 + (key.tier - 1) * tx.live_pack.rules.life.tier_hp / FULL
        pool = round(players * rules.hp_per_player * setups.sortie_hp(tx.live_pack, encounter) * growth)
        boss = RaidBoss(encounter, pool, pool)
        raids.create(tx.db, key, boss, tx.now)
    return boss


def _this_week(tx: Transaction) -> tuple[RaidKey, RaidBoss]:
    if tx.actor.guild_id is None:
        raise NeedsServer
    encounters = tx.live_pack.encounters_for("raid")
    if not encounters:
        raise Refusal("no_raid")
    due = encounters[tx.calendar.week % len(encounters)]
    key = _open_tier(tx, tx.actor.guild_id, tx.calendar.week_name)
    boss = _boss_of(tx, key, due)
    return key, boss if boss.encounter in encounters else boss._replace(encounter=due)


def raid_overview(tx: Transaction) -> RaidOverview:
    """This server's raid, as the actor stands with it."""
    key, boss = _this_week(tx)
    leaders = scores.top(tx.db, raid_board(key.whole_week), key.guild_id, _LEADERS_SHOWN)
    total = raids.damage_in_week(tx.db, key.guild_id, key.whole_week)
    dealt = bands.raid_damage(tx.db, key.guild_id, key.whole_week, _LEADERS_SHOWN)
    shares = [(name, damage / max(1, total)) for name, damage in dealt]
    return RaidOverview(
        tx.live_pack,
        boss,
        tx.calendar.week_ends_at,
        leaders,
        allowances.sorties_left(tx, tx.account().profile),
        key.tier,
        shares,
    )


def _boss_to_fight(tx: Transaction) -> tuple[RaidKey, RaidBoss]:
    tx.hero()
    key, boss = _this_week(tx)
    if not boss.hp:
        raise Refusal("raid_over")
    if not allowances.sorties_left(tx, tx.account().profile):
        raise Refusal("no_sorties")
    return key, boss


def plan_sortie(tx: Transaction, party: bool = False) -> Plan:
    """A sortie against this week's boss."""
    key, boss = _boss_to_fight(tx)
    zone = tx.live_pack.encounters[boss.encounter].zone
    return Plan("raid", parties.party_size(party), zone=zone, ref=key.week, encounter=boss.encounter)


class RaidMode(Mode):
    """Everyone fights at the strength of the boss's zone, and is paid by damage."""

    name = "raid"
    can_be_lost = False
    recaps_when_all_leave = True

    def subtitle(self, state: ActivityState) -> Message | None:
        return say("raid.tier", tier=key_of(state).tier)

    def lobby_notes(self, activity: Activity) -> list[Message]:
        state = activity.state
        boss = activity.pinned_pack.encounters[state.encounter].enemies[0]
        level = raid_kit(activity.pinned_pack, state.encounter).level
        return [say("lobby.enemy", entry=f"enemies.{boss}"), say("lobby.one_level", level=level)]

    def verdict(self, activity: Activity) -> Message:
        left, pool = activity.state.raid_hp
        if not pool:
            return super().verdict(activity)
        if (slayer := activity.state.slain_by) is not None:
            return say("recap.raid_too_late", user=slayer)
        return say("recap.sortie" if left else "recap.raid_won")

    def check_can_join(self, tx: Transaction) -> None:
        _boss_to_fight(tx)

    def new_run(self, tx: Transaction, activity: Activity, seed: int) -> Run:
        state = activity.state
        # The tier may have fallen while the lobby waited.
        key = _open_tier(tx, state.guild_id or 0, key_of(state).whole_week)
        state.ref = key.week
        boss = (
            _boss_of(tx, key, state.encounter) if state.encounter in tx.live_pack.encounters else raids.read(tx.db, key)
        )
        if boss is None or not boss.hp:
            raise Refusal("raid_over")
        for player in state.players:
            profile = tx.account(player.user_id).profile
            profile.sorties_today = allowances.sorties_today(tx, profile) + 1
            profile.sortie_day = tx.calendar.day
            profile.sorties += 1
        members = parties.members_of(tx, activity, raid_kit(activity.pinned_pack, state.encounter))
        run = setups.sortie(activity.pinned_pack, seed, state.encounter, members, boss.pool, boss.hp)
        assert run.fixed is not None
        run.fixed.attack *= 1 + (key.tier - 1) * tx.live_pack.rules.life.tier_attack / FULL
        run.extra_rules = [rule for rule in tier_rules(tx.live_pack, key.tier) if rule in activity.pinned_pack.omens]
        return run

    def again(self, tx: Transaction, past: ActivityState, player: Player) -> Plan:
        invited = fellow_players(past.present, player)
        return replace(plan_sortie(tx, party=bool(invited)), invited=invited)

    def leaving_terms(self, activity: Activity) -> LeavingTerms:
        return LeavingTerms("left_sortie")

    def excuse(self, tx: Transaction, activity: Activity, player: Player) -> bool:
        profile = tx.account(player.user_id).profile
        profile.sorties_today = max(0, profile.sorties_today - 1)
        return False

    def count_battle(self, tx: Transaction, activity: Activity, fought: BattleResult, seat: int) -> None:
        count_feats(tx, activity, fought, seat)

    def after_battle(self, tx: Transaction, activity: Activity, fought: BattleResult) -> None:
        """Take a sortie's damage off the pool as it stands now. Others may have hit it since this one set out."""
        state = activity.state
        key = key_of(state)
        boss = raids.read(tx.db, key)
        if boss is None or not state.scored:
            return
        left = settle_damage(tx, activity, fought, boss)
        state.raid_hp = (left, boss.pool)
        is_kill = boss.hp > 0 and not left
        if is_kill:
            record_kill(tx, activity)
        elif not boss.hp:
            state.slain_by = raids.slayer(tx.db, key) or NO_USER
            if state.slain_by:
                activities.enrol(tx.db, state.slain_by, activity.id)
        for player in state.present:
            sorties = tx.account(player.user_id).profile.sorties
            achievements.award(tx, activity, player, "raid", {"sorties": sorties, "kill": is_kill})
