"""The daily expedition: the same for everyone, with one scored try for each UTC day."""

from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.dice import derive, stream
from bot.engine.expedition import setups
from bot.engine.expedition.state import Gain, Member, Run
from bot.engine.heroes import kits
from bot.game.activities import achievements, banking
from bot.game.activity import Activity
from bot.game.calendar import day_of, end_of_day
from bot.game.messages import Message, say
from bot.game.modes.base import LeavingTerms, Mode, Plan
from bot.game.records.activity import ActivityState, Player, Reward
from bot.game.records.profile import Profile
from bot.game.transaction import Transaction
from bot.store import profiles, scores
from bot.store.scores import EVERYWHERE, Ranked

_LEADERS_SHOWN = 5


@dataclass
class DailyOverview:
    """What `/daily` shows."""

    pack: Pack
    zone: str
    totem: str
    ends_at: float
    tried: bool
    streak: int
    leaders: list[Ranked]


def daily_board(day: int) -> str:
    """The name of a day's ranking, and of the claim on its scored try."""
    return f"daily:{day}"


def _zone_of(pack: Pack, day: int) -> str:
    return pack.zone_order[day % len(pack.zone_order)]


def _totem_of(pack: Pack, day: int) -> str:
    """One that suits any lone hero, if the content has one."""
    suitable = [
        key for key, totem in pack.totems.items() if not (totem.curse or totem.skills or "solo" in totem.useless_in)
    ]
    return stream("daily totem", day).choice(suitable) if suitable else ""


def daily_overview(tx: Transaction) -> DailyOverview:
    """Today's daily, as the actor stands with it."""
    day = day_of(tx.now)
    profile = tx.account().profile
    return DailyOverview(
        pack=tx.pack,
        zone=_zone_of(tx.pack, day),
        totem=_totem_of(tx.pack, day),
        ends_at=end_of_day(tx.now),
        tried=profiles.has_claimed(tx.db, tx.user_id, daily_board(day)),
        streak=profile.daily_streak if profile.daily_day >= day - 1 else 0,
        leaders=scores.top(tx.db, daily_board(day), tx.actor.guild_id or EVERYWHERE, _LEADERS_SHOWN),
    )


def plan_daily(tx: Transaction) -> Plan:
    """A try at today's daily."""
    day = day_of(tx.now)
    return Plan("daily", zone=_zone_of(tx.pack, day), ref=str(day))


def _extend_streak(profile: Profile, day: int) -> None:
    if profile.daily_day == day:
        return
    if profile.daily_day != day - 1:
        profile.daily_streak = 0
    profile.daily_streak += 1
    profile.daily_day = day


def _steps_done(run: Run) -> int:
    return run.steps if run.outcome == "won" else max(0, run.step - 1)


def _score(pack: Pack, run: Run) -> int:
    rules = pack.rules.daily
    score = rules.step_score * _steps_done(run)
    if run.outcome == "won":
        health = round(rules.hp_score * run.members[0].hero.health)
        score += max(0, rules.win_score + health - rules.round_cost * run.rounds)
    return score


class DailyMode(Mode):
    """So that it is the same for everyone, its hero is lent, and its potions and gold stay inside it."""

    name = "daily"
    uses_own_purse = False
    titled_by_zone = True
    recaps_when_all_leave = True

    def subtitle(self, state: ActivityState) -> Message:
        return say("title.daily" if state.scored else "title.daily_practice")

    def new_run(self, tx: Transaction, activity: Activity, seed: int) -> Run:
        """The try is used up as it begins, so leaving cannot buy another. Later tries are practice."""
        state = activity.state
        pack = activity.pack
        (player,) = state.players
        day = int(state.ref)
        zone = pack.zones[state.zone]
        belt = [zone.potion] * pack.rules.cards.belt
        member = Member(kits.kit_entrant(pack, player.kind, zone.recommend.normal, belt=belt), xp_rate=0)
        if totem := _totem_of(pack, day):
            member.hero.totems.append(totem)
        state.scored = tx.claim(player.user_id, daily_board(day))
        if state.scored:
            _extend_streak(tx.account(player.user_id).profile, day)
            member.xp_rate = pack.reward_at(player.level) / zone.reward
        return setups.expedition(pack, derive("daily", day), state.zone, "normal", [member])

    def again(self, tx: Transaction, past: ActivityState, player: Player) -> Plan:
        return plan_daily(tx)

    def leaving_terms(self, activity: Activity) -> LeavingTerms:
        return LeavingTerms("left_daily", is_costly=True) if activity.state.scored else LeavingTerms()

    def excuse(self, tx: Transaction, activity: Activity, player: Player) -> bool:
        if activity.state.scored:
            profiles.unclaim(tx.db, player.user_id, daily_board(int(activity.state.ref)))
        return True

    def bank_gain(self, tx: Transaction, activity: Activity, gain: Gain, is_purchase: bool) -> None:
        banking.pay(tx, activity, activity.state.players[gain.seat], xp=gain.xp)

    def after_run(self, tx: Transaction, activity: Activity) -> None:
        run = activity.run
        (player,) = activity.state.players
        score = _score(activity.pack, run)
        banking.tell(player, Reward("score", amount=score))
        if not activity.state.scored:
            banking.tell(player, Reward("unscored"))
            return
        streak = tx.account(player.user_id).profile.daily_streak
        scores.set_score(
            tx.db, daily_board(int(activity.state.ref)), Ranked(player.user_id, player.name, score), tx.now
        )
        banking.tell(player, Reward("streak", amount=streak))
        banking.pay(tx, activity, player, gold=activity.pack.reward_at(tx.hero_of(player).level) * _steps_done(run))
        achievements.award(tx, activity, player, "daily", {"won": run.outcome == "won", "streak": streak})
