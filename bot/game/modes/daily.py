"""The daily expedition: the same for everyone, with one scored try for each UTC day."""

from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.dice import stream
from bot.engine.expedition import setups
from bot.engine.expedition.scoring import score_of, steps_done
from bot.engine.expedition.state import BattleResult, Gain, Member, Run
from bot.engine.heroes import kits
from bot.game import seeds
from bot.game.activity import Activity
from bot.game.messages import Message, Question, say
from bot.game.modes.base import LeavingTerms, Mode, Plan
from bot.game.records.activity_state import ActivityState, Player, Reward
from bot.game.records.profile import Profile
from bot.game.rewards import achievements, banking
from bot.game.rewards.allowances import daily_board, has_daily_try
from bot.game.transaction import Transaction
from bot.store import dailies, profiles, scores
from bot.store.dailies import Daily
from bot.store.scores import EVERYWHERE, Ranked

_LEADERS_SHOWN = 5


@dataclass
class DailyOverview:
    """What `/daily` shows."""

    pack: Pack
    day: int
    zone: str
    totem: str
    ends_at: float
    tried: bool
    streak: int
    leaders: list[Ranked]


def _totem_of(pack: Pack, day: int) -> str:
    """One that suits any lone hero, if the content has one."""
    free = {key: totem for key, totem in pack.totems.items() if not (totem.curse or totem.skills or totem.zones)}
    suitable = [key for key, totem in free.items() if "solo" not in totem.useless_in]
    return stream("daily totem", day).choice(suitable) if suitable else ""


def _daily_of(tx: Transaction, day: int) -> Daily:
    """The first look fixes it, so that one ranking holds one road. Its seed is secret, so it cannot be solved ahead."""
    daily = dailies.read(tx.db, day)
    if daily is None:
        pack = tx.live_pack
        zone = pack.zone_order[day % len(pack.zone_order)]
        daily = Daily(day, pack.digest, zone, _totem_of(pack, day), seeds.new_seed())
        tx.registry.keep(tx.db, pack)
        dailies.add(tx.db, daily)
    return daily


def daily_overview(tx: Transaction) -> DailyOverview:
    """Today's daily, as the actor stands with it."""
    day = tx.calendar.day
    daily = _daily_of(tx, day)
    profile = tx.account().profile
    return DailyOverview(
        pack=tx.registry.pack(tx.db, daily.digest),
        day=day,
        zone=daily.zone,
        totem=daily.totem,
        ends_at=tx.calendar.day_ends_at,
        tried=not has_daily_try(tx, tx.user_id),
        streak=profile.daily_streak if profile.daily_day >= day - 1 else 0,
        leaders=scores.top(tx.db, daily_board(day), tx.actor.guild_id or EVERYWHERE, _LEADERS_SHOWN),
    )


def plan_daily(tx: Transaction, day: int, is_practice: bool) -> Plan:
    """A try at today's daily. `day` and `is_practice` are what its button offered: if that has changed, it asks."""
    tx.hero()
    daily = _daily_of(tx, tx.calendar.day)
    is_spent = not has_daily_try(tx, tx.user_id)
    if (day, is_practice) != (daily.day, is_spent):
        label = "practice" if is_spent else "daily_try"
        raise Question(label, label=label, confirm=("daily", daily.day, is_spent))
    return Plan("daily", zone=daily.zone, ref=str(daily.day), digest=daily.digest)


def _extend_streak(profile: Profile, day: int) -> None:
    if profile.daily_day >= day:
        return
    if profile.daily_day != day - 1:
        profile.daily_streak = 0
    profile.daily_streak += 1
    profile.daily_day = day


class DailyMode(Mode):
    """So that it is the same for everyone, its hero is lent, and its potions and gold stay inside it."""

    name = "daily"
    again_label = "practice"
    uses_own_purse = False
    titled_by_zone = True
    recaps_when_all_leave = True

    def subtitle(self, state: ActivityState) -> Message:
        return say("title.daily" if state.scored else "title.daily_practice")

    def new_run(self, tx: Transaction, activity: Activity, seed: int) -> Run:
        """The try is used up as it begins, so leaving cannot buy another. Later tries are practice."""
        state = activity.state
        pack = activity.pinned_pack
        (player,) = state.players
        daily = _daily_of(tx, int(state.ref))
        zone = pack.zones[state.zone]
        belt = [zone.potion] * pack.rules.cards.belt
        member = Member(kits.kit_entrant(pack, player.kind, zone.recommend.normal, belt=belt), xp_rate=0)
        if daily.totem:
            member.hero.totems.append(daily.totem)
        state.scored = tx.claim(player.user_id, daily_board(daily.day))
        if state.scored:
            member.xp_rate = pack.reward_at(player.level) / zone.reward
        run = setups.expedition(pack, daily.seed, state.zone, "normal", [member])
        run.has_bags = False
        return run

    def again(self, tx: Transaction, past: ActivityState, player: Player) -> Plan:
        return plan_daily(tx, int(past.ref), is_practice=True)

    def leaving_terms(self, activity: Activity) -> LeavingTerms:
        return LeavingTerms("left_daily", is_costly=True) if activity.state.scored else LeavingTerms("left_practice")

    def excuse(self, tx: Transaction, activity: Activity, player: Player) -> bool:
        if activity.state.scored:
            profiles.unclaim(tx.db, player.user_id, daily_board(int(activity.state.ref)))
        return True

    def bank_gain(self, tx: Transaction, activity: Activity, gain: Gain, is_purchase: bool) -> None:
        banking.pay(tx, activity, activity.state.players[gain.seat], xp=gain.xp)

    def count_battle(self, tx: Transaction, activity: Activity, fought: BattleResult, seat: int) -> None:
        """A day joins the streak once a battle of its scored try has been fought to its end."""
        _extend_streak(tx.account(activity.state.players[seat].user_id).profile, int(activity.state.ref))
        super().count_battle(tx, activity, fought, seat)

    def after_run(self, tx: Transaction, activity: Activity) -> None:
        run = activity.run
        (player,) = activity.state.players
        score = score_of(activity.pinned_pack, run)
        banking.tell(player, Reward("score", amount=score))
        if not activity.state.scored:
            banking.tell(player, Reward("unscored"))
            return
        day = int(activity.state.ref)
        profile = tx.account(player.user_id).profile
        scores.set_score(tx.db, daily_board(day), Ranked(player.user_id, player.name, score), tx.now)
        if profile.daily_day == day:
            banking.tell(player, Reward("streak", amount=profile.daily_streak))
        banking.pay(
            tx, activity, player, gold=activity.pinned_pack.reward_at(tx.hero_of(player).level) * steps_done(run)
        )
        if not player.left:
            facts = {"won": run.outcome == "won", "streak": profile.daily_streak}
            achievements.award(tx, activity, player, "daily", facts)
