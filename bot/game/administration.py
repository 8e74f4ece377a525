"""What admins do. Callers check who is asking; every act on a player is recorded."""

from bot.catalog.pack import Pack
from bot.catalog.rules import MAX_PARTY
from bot.catalog.world import Difficulty
from bot.engine import bag
from bot.engine.hero import Hero
from bot.game import banking, names, saves, scenes
from bot.game.messages import Message, Refusal, check_amount, say
from bot.game.scenes import Scene
from bot.game.session import Session
from bot.lab.simulator import Scenario, usual_zone
from bot.store import activities, community, upkeep

MAX_SIM_RUNS = 500
MAX_XP_GRANT = 1_000_000


def record(session: Session, act: str, detail: str, user_id: int | None = None) -> None:
    upkeep.record(session.db, session.now, session.user_id, user_id, act, detail)


def _hero_of(session: Session, user_id: int) -> Hero:
    if (hero := session.account(user_id).hero) is None:
        raise Refusal("they_have_no_hero")
    return hero


def grant(session: Session, user_id: int, gold: int | None, xp: int | None, item: str | None, count: int) -> Message:
    hero, pack, economy = _hero_of(session, user_id), session.pack, session.pack.rules.economy
    check_amount(count, economy.stack_cap)
    if gold is None and xp is None and item is None:
        raise Refusal("nothing_to_grant")
    if gold is not None:
        bag.receive_gold(pack, hero, check_amount(gold, economy.gold_cap))
    if xp is not None:
        banking.credit(session, pack, user_id, hero, check_amount(xp, MAX_XP_GRANT), 0)
    if key := item is not None and names.find(session, "items", item):
        bag.add_item(pack, hero, key, count)
    given = [f"gold={gold}"] * bool(gold) + [f"xp={xp}"] * bool(xp) + [f"{key}={count}"] * bool(key)
    record(session, "grant", " ".join(given), user_id)
    return say("admin.granted", name=hero.name, level=hero.level, gold=hero.gold)


def rename(session: Session, user_id: int, name: str) -> tuple[Message, Scene | None]:
    hero = _hero_of(session, user_id)
    old, hero.name = hero.name, names.hero_name(name, "")
    community.rename(session.db, user_id, old, hero.name)
    record(session, "rename", f"{old} -> {hero.name}", user_id)
    if scene := scenes.current(session, user_id):
        scene.activity.players[scene.activity.seat_of(user_id) or 0].name = hero.name
        scenes.save(session, scene)
    return say("admin.renamed", name=hero.name), scene


def unstick(session: Session, user_id: int) -> tuple[Message, Scene | None]:
    if activities.seat_of(session.db, user_id) is None:
        raise Refusal("not_stuck")
    record(session, "unstick", "", user_id)
    return say("admin.unstuck"), saves.force_out(session, user_id)


def ban(session: Session, user_id: int, reason: str) -> tuple[Message, Scene | None]:
    if user_id == session.user_id:
        raise Refusal("bad_guest")
    reason = names.tidy(reason)[:200]
    upkeep.ban(session.db, user_id, session.now, reason)
    record(session, "ban", reason, user_id)
    return say("admin.banned"), saves.force_out(session, user_id)


def unban(session: Session, user_id: int) -> Message:
    if not upkeep.unban(session.db, user_id):
        raise Refusal("not_banned")
    record(session, "unban", "", user_id)
    return say("admin.unbanned")


def audit_log(session: Session) -> list[tuple[float, int | None, int | None, str, str]]:
    return upkeep.latest_acts(session.db, 12)


def census(session: Session) -> tuple[int, int, int]:
    """Live activities, the players in them, and profiles."""
    return *activities.count_live(session.db), upkeep.count_profiles(session.db)


def plan_simulation(
    session: Session,
    zone: str | None,
    enemy: str | None,
    kind: str | None,
    difficulty: Difficulty,
    party: int,
    runs: int,
) -> tuple[Pack, Scenario]:
    pack, foe = session.pack, names.find(session, "enemies", enemy) if enemy else None
    scenario = Scenario(
        zone=names.find(session, "zones", zone) if zone else usual_zone(pack, foe),
        enemy=foe,
        classes=(names.find(session, "classes", kind),) if kind else (),
        party=check_amount(party, MAX_PARTY),
        difficulty=difficulty,
        runs=check_amount(runs, MAX_SIM_RUNS),
    )
    return pack, scenario
