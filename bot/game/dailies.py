"""The daily expedition: the same for everyone, with one scored try for each UTC day."""

from dataclasses import dataclass

from bot.catalog.pack import Pack
from bot.engine import growth, modes
from bot.engine.dice import derive
from bot.engine.run import Member, Run
from bot.game import banking
from bot.game.records import Spoil
from bot.game.scenes import Scene, claim, hero_of
from bot.game.session import Session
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


def look(session: Session) -> DailyBoard:
    day, profile = day_of(session.now), session.account().profile
    tried = profiles.has_claimed(session.db, session.user_id, f"daily:{day}")
    leaders = community.top(session.db, f"daily:{day}", session.actor.guild_id or community.EVERYWHERE, 5)
    streak = profile.daily_streak if profile.daily_day >= day - 1 else 0
    return DailyBoard(session.pack, zone_of(session.pack, day), (day + 1) * DAY, tried, streak, leaders)


def launch(session: Session, scene: Scene) -> Run:
    """The try is used up as it begins, so leaving cannot buy another. Later tries are practice, and earn nothing."""
    activity, pack, (player,) = scene.activity, scene.pack, scene.activity.players
    day, zone = int(activity.ref), pack.zones[activity.zone]
    activity.scored = claim(session, player.user_id, f"daily:{day}")
    if activity.scored:
        profile = session.account(player.user_id).profile
        profile.daily_streak = 1 + (profile.daily_streak if profile.daily_day == day - 1 else 0)
        profile.daily_day = day
    hero = growth.kit_entrant(pack, player.kind, zone.recommend.normal, belt=[zone.potion] * pack.rules.cards.belt)
    xp_rate = pack.zones[pack.zone_at(player.level)].reward / zone.reward if activity.scored else 0
    return modes.expedition(pack, derive("daily", day), activity.zone, "normal", [Member(hero, xp_rate=xp_rate)])


def settle(session: Session, scene: Scene, run: Run) -> None:
    rules, (player,), won = scene.pack.rules.daily, scene.activity.players, run.outcome == "won"
    steps = run.steps if won else max(0, run.step - 1)
    finish = rules.win_score + round(rules.hp_score * run.members[0].hero.health) - rules.round_cost * run.rounds
    score = rules.step_score * steps + (max(0, finish) if won else 0)
    banking.tell(player, Spoil("score", amount=score))
    if not scene.activity.scored or not player.user_id:
        banking.tell(player, Spoil("unscored"))
        return
    streak = session.account(player.user_id).profile.daily_streak
    community.set_score(session.db, player.user_id, f"daily:{scene.activity.ref}", score, player.name, session.now)
    banking.tell(player, Spoil("streak", amount=streak))
    reward = scene.pack.zones[scene.pack.zone_at(hero_of(session, player).level)].reward
    banking.pay(session, scene, player, gold=reward * steps)
    banking.award(session, scene, player, {"daily.won": won, "daily.streak": streak})
