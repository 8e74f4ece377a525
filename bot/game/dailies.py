"""The daily expedition: the same for everyone, with one scored try for each UTC day."""

from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.dice import derive
from bot.engine.expedition import setups
from bot.engine.expedition.state import Member, Run
from bot.engine.heroes import growth
from bot.game import banking
from bot.game.records import Reward
from bot.game.scenes import Activity, claim, hero_of
from bot.game.transaction import Transaction
from bot.store import community, profiles
from bot.store.upkeep import DAY


@dataclass
class DailyBoard:
    pack: Pack
    zone: str
    ends_at: float
    tried: bool
    streak: int
    leaders: list[tuple[int, str, int]]


def day_of(now: float) -> int:
    return int(now // DAY)


def zone_of(pack: Pack, day: int) -> str:
    return pack.zone_order[day % len(pack.zone_order)]


def look(tx: Transaction) -> DailyBoard:
    day, profile = day_of(tx.now), tx.account().profile
    tried = profiles.has_claimed(tx.db, tx.user_id, f"daily:{day}")
    leaders = community.top(tx.db, f"daily:{day}", tx.actor.guild_id or community.EVERYWHERE, 5)
    streak = profile.daily_streak if profile.daily_day >= day - 1 else 0
    return DailyBoard(tx.pack, zone_of(tx.pack, day), (day + 1) * DAY, tried, streak, leaders)


def launch(tx: Transaction, activity: Activity) -> Run:
    """The try is used up as it begins, so leaving cannot buy another. Later tries are practice, and earn nothing."""
    state, pack, (player,) = activity.state, activity.pack, activity.state.players
    day, zone = int(state.ref), pack.zones[state.zone]
    state.scored = claim(tx, player.user_id, f"daily:{day}")
    if state.scored:
        profile = tx.account(player.user_id).profile
        profile.daily_streak = 1 + (profile.daily_streak if profile.daily_day == day - 1 else 0)
        profile.daily_day = day
    hero = growth.kit_entrant(pack, player.kind, zone.recommend.normal, belt=[zone.potion] * pack.rules.cards.belt)
    xp_rate = pack.zones[pack.zone_at(player.level)].reward / zone.reward if state.scored else 0
    return setups.expedition(pack, derive("daily", day), state.zone, "normal", [Member(hero, xp_rate=xp_rate)])


def settle(tx: Transaction, activity: Activity, run: Run) -> None:
    rules, (player,), won = activity.pack.rules.daily, activity.state.players, run.outcome == "won"
    steps = run.steps if won else max(0, run.step - 1)
    finish = rules.win_score + round(rules.hp_score * run.members[0].hero.health) - rules.round_cost * run.rounds
    score = rules.step_score * steps + (max(0, finish) if won else 0)
    banking.tell(player, Reward("score", amount=score))
    if not activity.state.scored or not player.user_id:
        banking.tell(player, Reward("unscored"))
        return
    streak = tx.account(player.user_id).profile.daily_streak
    community.set_score(tx.db, player.user_id, f"daily:{activity.state.ref}", score, player.name, tx.now)
    banking.tell(player, Reward("streak", amount=streak))
    reward = activity.pack.zones[activity.pack.zone_at(hero_of(tx, player).level)].reward
    banking.pay(tx, activity, player, gold=reward * steps)
    banking.award(tx, activity, player, {"daily.won": won, "daily.streak": streak})
