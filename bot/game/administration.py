"""What admins do. Callers check who is asking; every act on a player is recorded."""

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import MAX_PARTY
from bot.catalog.schema.world import Difficulty
from bot.engine.heroes import bag
from bot.engine.heroes.hero import Hero
from bot.game import banking, names, saves, scenes
from bot.game.messages import Message, Refusal, check_amount, say
from bot.game.scenes import Activity
from bot.game.transaction import Transaction
from bot.lab.simulator import Scenario, usual_zone
from bot.store import activities, community, upkeep

MAX_SIM_RUNS = 500
MAX_XP_GRANT = 1_000_000


def record(tx: Transaction, act: str, detail: str, user_id: int | None = None) -> None:
    upkeep.record(tx.db, tx.now, tx.user_id, user_id, act, detail)


def _hero_of(tx: Transaction, user_id: int) -> Hero:
    if (hero := tx.account(user_id).hero) is None:
        raise Refusal("they_have_no_hero")
    return hero


def grant(tx: Transaction, user_id: int, gold: int | None, xp: int | None, item: str | None, count: int) -> Message:
    hero, pack, economy = _hero_of(tx, user_id), tx.pack, tx.pack.rules.economy
    check_amount(count, economy.stack_cap)
    if gold is None and xp is None and item is None:
        raise Refusal("nothing_to_grant")
    if gold is not None:
        bag.receive_gold(pack, hero, check_amount(gold, economy.gold_cap))
    if xp is not None:
        banking.credit(tx, pack, user_id, hero, check_amount(xp, MAX_XP_GRANT), 0)
    if key := item is not None and names.find(tx, "items", item):
        bag.add_item(pack, hero, key, count)
    given = [f"gold={gold}"] * bool(gold) + [f"xp={xp}"] * bool(xp) + [f"{key}={count}"] * bool(key)
    record(tx, "grant", " ".join(given), user_id)
    return say("admin.granted", name=hero.name, level=hero.level, gold=hero.gold)


def rename(tx: Transaction, user_id: int, name: str) -> tuple[Message, Activity | None]:
    hero = _hero_of(tx, user_id)
    old, hero.name = hero.name, names.hero_name(name, "")
    community.rename(tx.db, user_id, old, hero.name)
    record(tx, "rename", f"{old} -> {hero.name}", user_id)
    if activity := scenes.current(tx, user_id):
        activity.state.players[activity.state.seat_of(user_id) or 0].name = hero.name
        scenes.save(tx, activity)
    return say("admin.renamed", name=hero.name), activity


def unstick(tx: Transaction, user_id: int) -> tuple[Message, Activity | None]:
    if activities.seat_of(tx.db, user_id) is None:
        raise Refusal("not_stuck")
    record(tx, "unstick", "", user_id)
    return say("admin.unstuck"), saves.force_out(tx, user_id)


def ban(tx: Transaction, user_id: int, reason: str) -> tuple[Message, Activity | None]:
    if user_id == tx.user_id:
        raise Refusal("bad_guest")
    reason = names.tidy(reason)[:200]
    upkeep.ban(tx.db, user_id, tx.now, reason)
    record(tx, "ban", reason, user_id)
    return say("admin.banned"), saves.force_out(tx, user_id)


def unban(tx: Transaction, user_id: int) -> Message:
    if not upkeep.unban(tx.db, user_id):
        raise Refusal("not_banned")
    record(tx, "unban", "", user_id)
    return say("admin.unbanned")


def audit_log(tx: Transaction) -> list[tuple[float, int | None, int | None, str, str]]:
    return upkeep.latest_acts(tx.db, 12)


def census(tx: Transaction) -> tuple[int, int, int]:
    """Live activities, the players in them, and profiles."""
    return *activities.count_live(tx.db), upkeep.count_profiles(tx.db)


def plan_simulation(
    tx: Transaction,
    zone: str | None,
    enemy: str | None,
    kind: str | None,
    difficulty: Difficulty,
    party: int,
    runs: int,
) -> tuple[Pack, Scenario]:
    pack, foe = tx.pack, names.find(tx, "enemies", enemy) if enemy else None
    scenario = Scenario(
        zone=names.find(tx, "zones", zone) if zone else usual_zone(pack, foe),
        enemy=foe,
        classes=(names.find(tx, "classes", kind),) if kind else (),
        party=check_amount(party, MAX_PARTY),
        difficulty=difficulty,
        runs=check_amount(runs, MAX_SIM_RUNS),
    )
    return pack, scenario
