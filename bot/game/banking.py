"""Puts what a run earns into heroes' keeping, as soon as it is earned."""

from collections.abc import Mapping

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.expedition.state import BattleResult, Gain, Run
from bot.engine.heroes import bag, growth
from bot.engine.heroes.hero import Hero
from bot.engine.model.state import IllegalMove
from bot.game import scenes
from bot.game.records import Earnings, Player, Reward
from bot.game.scenes import Activity
from bot.game.transaction import Transaction
from bot.store import community

XP_DIGITS = 10**12
"""A level's score is the level times this, plus the XP."""


def tell(player: Player, *spoils: Reward) -> None:
    player.latest.spoils += spoils
    player.total.spoils += spoils


def _growth_spoils(pack: Pack, hero: Hero) -> list[Reward]:
    level, realm = hero.level, hero.realm
    known = growth.known_skills(pack, hero.kind, level, realm)
    growth.grow(pack, hero)
    spoils = [Reward("level", amount=hero.level)] if hero.level > level else []
    spoils += [Reward("realm", amount=hero.realm)] if hero.realm > realm else []
    spoils += [
        Reward("skill", key) for key in growth.known_skills(pack, hero.kind, hero.level, hero.realm) if key not in known
    ]
    stones = enumerate(pack.classes[hero.kind].milestones)
    return spoils + [Reward("milestone", amount=index) for index, stone in stones if level < stone.level <= hero.level]


def credit(tx: Transaction, pack: Pack, user_id: int, hero: Hero, xp: int, gold: int) -> Earnings:
    """Add XP and gold to a hero, and say what came of it."""
    over = bag.add_gold(pack, hero, gold)
    hero.xp = min(hero.xp + xp, XP_DIGITS - 1)
    spoils = [Reward("capped", amount=over)] if over else []
    if hero.kind in pack.classes:
        spoils += _growth_spoils(pack, hero)
    if xp:
        community.set_score(tx.db, user_id, "level", hero.level * XP_DIGITS + hero.xp, hero.name, tx.now)
    return Earnings(xp, gold - over, spoils)


def pay(tx: Transaction, activity: Activity, player: Player, xp: int = 0, gold: int = 0) -> None:
    haul = credit(tx, activity.pack, player.user_id, scenes.hero_of(tx, player), xp, gold)
    for kept in (player.latest, player.total):
        kept.xp, kept.gold = kept.xp + haul.xp, kept.gold + haul.gold
    tell(player, *haul.spoils)


def _bank_item(tx: Transaction, activity: Activity, player: Player, gain: Gain, bought: bool) -> None:
    hero = scenes.hero_of(tx, player)
    if gain.count < 0:
        if gain.item in hero.items:
            bag.remove_item(hero, gain.item)
        return
    try:
        bag.add_item(activity.pack, hero, gain.item, gain.count, gain.affixes)
    except IllegalMove:
        if bought:
            raise
        # Loot that does not fit is sold, and the player is told. It cannot stay on the belt as well.
        price = bag.sell_price(activity.pack, gain.item)
        tell(player, Reward("sold", gain.item, price))
        pay(tx, activity, player, gold=price)
        belt = activity.state.run.members[gain.seat].hero.belt if activity.state.run else []
        if belt.count(gain.item) > hero.items.get(gain.item, 0):
            belt.remove(gain.item)
    else:
        tell(player, Reward("item", gain.item))


def bank_gain(tx: Transaction, activity: Activity, gain: Gain, bought: bool) -> None:
    player, mode = activity.state.players[gain.seat], activity.state.mode
    if mode == "daily":
        # So that the daily is the same for everyone, its potions and gold stay inside it.
        pay(tx, activity, player, xp=gain.xp)
    elif gain.item:
        _bank_item(tx, activity, player, gain, bought)
    elif gain.gold < 0:
        hero = scenes.hero_of(tx, player)
        bag.pay(hero, -gain.gold if bought else min(hero.gold, -gain.gold))
        player.latest.gold += gain.gold
        player.total.gold += gain.gold
    else:
        pay(tx, activity, player, gain.xp, gain.gold)


def award(tx: Transaction, activity: Activity, player: Player, facts: Mapping[str, float]) -> None:
    """Grant each achievement whose conditions all hold among these facts."""
    if not activity.state.scored or player.autopilot or activity.state.mode == "tutorial":
        return
    profile, hero = tx.account(player.user_id).profile, scenes.hero_of(tx, player)
    known = {**facts, "hero.level": hero.level, "hero.realm": hero.realm}
    for key, achievement in activity.pack.achievements.items():
        values = ((one, known.get(f"{one.subject}.{one.gauge}")) for one in achievement.when)
        if key not in profile.achievements and all(value is not None and one.accepts(value) for one, value in values):
            profile.achievements.append(key)
            tell(player, Reward("achievement", key))
            pay(tx, activity, player, gold=achievement.gold)


def _battle_facts(run: Run, fought: BattleResult, seat: int) -> dict[str, float]:
    tally, rank = fought.tallies[seat], fought.setup.opposition.rank
    counted = (
        "drum",
        "taken",
        "blocks",
        "covers",
        "counters_broken",
        "skills",
        "potions",
        "hurries",
        "most_kills",
        "stuns",
    )
    facts: dict[str, float] = {name: getattr(tally, name) for name in counted}
    facts |= {"won": fought.outcome == "won", "rounds": fought.rounds, "hp": fought.health[seat] * FULL}
    facts |= {
        "boss": rank == "boss",
        "elite": rank == "elite",
        "easy": run.difficulty == "easy",
        "hard": run.difficulty == "hard",
        "party": len(run.seats),
    }
    return {f"battle.{name}": value for name, value in facts.items()}


def bank_battle(tx: Transaction, activity: Activity, run: Run, fought: BattleResult, seat: int) -> None:
    """A hero's counts and records. Walking away is no defeat, and a battle that an admin tuned counts for nothing."""
    player, tally = activity.state.players[seat], fought.tallies[seat]
    if not scenes.claim(tx, player.user_id, f"battle:{activity.id}:{fought.setup.seed}"):
        raise RuntimeError(f"a battle of activity {activity.id} was about to be paid twice")
    player.falls += not fought.health[seat]
    player.potions += tally.potions
    player.best_drum = max(player.best_drum, tally.drum)
    if fought.tuned or player.autopilot or activity.state.mode == "duel":
        return
    profile, hero = tx.account(player.user_id).profile, scenes.hero_of(tx, player)
    profile.battles += activity.state.mode != "tutorial"
    if activity.state.mode != "raid":
        won = fought.outcome == "won"
        hero.battles_won, hero.battles_lost = hero.battles_won + won, hero.battles_lost + (not won)
        hero.losses_in_a_row = 0 if won else hero.losses_in_a_row + 1
    if tally.drum > profile.best_drum:
        profile.best_drum = tally.drum
        community.set_score(tx.db, player.user_id, "drum", tally.drum, hero.name, tx.now)
        if tally.drum >= activity.pack.rules.drum.beats:
            tell(player, Reward("record", amount=tally.drum))
    award(tx, activity, player, _battle_facts(run, fought, seat))


def finish_expedition(tx: Transaction, activity: Activity, run: Run, player: Player) -> None:
    pack, hero, won = activity.pack, scenes.hero_of(tx, player), run.outcome == "won"
    hero.expeditions_finished += 1
    if won and not player.autopilot and run.zone in (before := growth.open_zones(pack, hero)):
        hero.cleared[run.zone] = sorted({*hero.cleared.get(run.zone, ()), run.difficulty})
        tell(player, *(Reward("zone", zone) for zone in growth.open_zones(pack, hero) if zone not in before))
        pay(tx, activity, player)
    paths, party = [path.kind for path in run.taken], activity.state.present
    facts: dict[str, float] = {"won": won, "zone": pack.zone_order.index(run.zone) + 1}
    facts |= {"hard": run.difficulty == "hard", "easy": run.difficulty == "easy"}
    facts |= {"party": len(party), "classes": len({one.kind for one in party})}
    facts |= {
        "potions": player.potions,
        "falls": player.falls,
        "elites": paths.count("elite"),
        "rests": paths.count("rest"),
    }
    award(tx, activity, player, {f"run.{name}": value for name, value in facts.items()})
