"""Puts what a run earns into heroes' keeping, as soon as it is earned."""

from collections.abc import Mapping

from bot.catalog.pack import Pack
from bot.catalog.values import FULL
from bot.engine import bag, growth
from bot.engine.hero import Hero
from bot.engine.run import Fought, Gain, Run
from bot.engine.state import Illegal
from bot.game import scenes
from bot.game.records import Haul, Player, Spoil
from bot.game.scenes import Scene
from bot.game.session import Session
from bot.store import community

XP_DIGITS = 10**12
"""A level's score is the level times this, plus the XP."""


def tell(player: Player, *spoils: Spoil) -> None:
    player.latest.spoils += spoils
    player.total.spoils += spoils


def _growth_spoils(pack: Pack, hero: Hero) -> list[Spoil]:
    level, realm = hero.level, hero.realm
    known = growth.known_skills(pack, hero.kind, level, realm)
    growth.grow(pack, hero)
    spoils = [Spoil("level", amount=hero.level)] if hero.level > level else []
    spoils += [Spoil("realm", amount=hero.realm)] if hero.realm > realm else []
    spoils += [
        Spoil("skill", key) for key in growth.known_skills(pack, hero.kind, hero.level, hero.realm) if key not in known
    ]
    stones = enumerate(pack.classes[hero.kind].milestones)
    return spoils + [Spoil("milestone", amount=index) for index, stone in stones if level < stone.level <= hero.level]


def credit(session: Session, pack: Pack, user_id: int, hero: Hero, xp: int, gold: int) -> Haul:
    """Add XP and gold to a hero, and say what came of it."""
    over = bag.add_gold(pack, hero, gold)
    hero.xp = min(hero.xp + xp, XP_DIGITS - 1)
    spoils = [Spoil("capped", amount=over)] if over else []
    if hero.kind in pack.classes:
        spoils += _growth_spoils(pack, hero)
    if xp:
        community.set_score(session.db, user_id, "level", hero.level * XP_DIGITS + hero.xp, hero.name, session.now)
    return Haul(xp, gold - over, spoils)


def pay(session: Session, scene: Scene, player: Player, xp: int = 0, gold: int = 0) -> None:
    haul = credit(session, scene.pack, player.user_id, scenes.hero_of(session, player), xp, gold)
    for kept in (player.latest, player.total):
        kept.xp, kept.gold = kept.xp + haul.xp, kept.gold + haul.gold
    tell(player, *haul.spoils)


def _bank_item(session: Session, scene: Scene, player: Player, gain: Gain, bought: bool) -> None:
    hero = scenes.hero_of(session, player)
    if gain.count < 0:
        if gain.item in hero.items:
            bag.remove_item(hero, gain.item)
        return
    try:
        bag.add_item(scene.pack, hero, gain.item, gain.count, gain.affixes)
    except Illegal:
        if bought:
            raise
        # Loot that does not fit is sold, and the player is told. It cannot stay on the belt as well.
        price = bag.sell_price(scene.pack, gain.item)
        tell(player, Spoil("sold", gain.item, price))
        pay(session, scene, player, gold=price)
        belt = scene.activity.run.members[gain.seat].hero.belt if scene.activity.run else []
        if belt.count(gain.item) > hero.items.get(gain.item, 0):
            belt.remove(gain.item)
    else:
        tell(player, Spoil("item", gain.item))


def bank_gain(session: Session, scene: Scene, gain: Gain, bought: bool) -> None:
    player, mode = scene.activity.players[gain.seat], scene.activity.mode
    if mode == "daily":
        # So that the daily is the same for everyone, its potions and gold stay inside it.
        pay(session, scene, player, xp=gain.xp)
    elif gain.item:
        _bank_item(session, scene, player, gain, bought)
    elif gain.gold < 0:
        hero = scenes.hero_of(session, player)
        bag.pay(hero, -gain.gold if bought else min(hero.gold, -gain.gold))
        player.latest.gold += gain.gold
        player.total.gold += gain.gold
    else:
        pay(session, scene, player, gain.xp, gain.gold)


def award(session: Session, scene: Scene, player: Player, facts: Mapping[str, float]) -> None:
    """Grant each achievement whose conditions all hold among these facts."""
    if not scene.activity.scored or player.autopilot or scene.activity.mode == "tutorial":
        return
    profile, hero = session.account(player.user_id).profile, scenes.hero_of(session, player)
    known = {**facts, "hero.level": hero.level, "hero.realm": hero.realm}
    for key, achievement in scene.pack.achievements.items():
        values = ((one, known.get(f"{one.subject}.{one.gauge}")) for one in achievement.when)
        if key not in profile.achievements and all(value is not None and one.accepts(value) for one, value in values):
            profile.achievements.append(key)
            tell(player, Spoil("achievement", key))
            pay(session, scene, player, gold=achievement.gold)


def _battle_facts(run: Run, fought: Fought, seat: int) -> dict[str, float]:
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


def bank_battle(session: Session, scene: Scene, run: Run, fought: Fought, seat: int) -> None:
    """A hero's counts and records. Walking away is no defeat, and a battle that an admin tuned counts for nothing."""
    player, tally = scene.activity.players[seat], fought.tallies[seat]
    if not scenes.claim(session, player.user_id, f"battle:{scene.id}:{fought.setup.seed}"):
        raise RuntimeError(f"a battle of activity {scene.id} was about to be paid twice")
    player.falls += not fought.health[seat]
    player.potions += tally.potions
    player.best_drum = max(player.best_drum, tally.drum)
    if fought.tuned or player.autopilot or scene.activity.mode == "duel":
        return
    profile, hero = session.account(player.user_id).profile, scenes.hero_of(session, player)
    profile.battles += scene.activity.mode != "tutorial"
    if scene.activity.mode != "raid":
        won = fought.outcome == "won"
        hero.battles_won, hero.battles_lost = hero.battles_won + won, hero.battles_lost + (not won)
        hero.losses_in_a_row = 0 if won else hero.losses_in_a_row + 1
    if tally.drum > profile.best_drum:
        profile.best_drum = tally.drum
        community.set_score(session.db, player.user_id, "drum", tally.drum, hero.name, session.now)
        if tally.drum >= scene.pack.rules.drum.beats:
            tell(player, Spoil("record", amount=tally.drum))
    award(session, scene, player, _battle_facts(run, fought, seat))


def finish_expedition(session: Session, scene: Scene, run: Run, player: Player) -> None:
    pack, hero, won = scene.pack, scenes.hero_of(session, player), run.outcome == "won"
    hero.expeditions_finished += 1
    if won and not player.autopilot and run.zone in (before := growth.open_zones(pack, hero)):
        hero.cleared[run.zone] = sorted({*hero.cleared.get(run.zone, ()), run.difficulty})
        tell(player, *(Spoil("zone", zone) for zone in growth.open_zones(pack, hero) if zone not in before))
        pay(session, scene, player)
    paths, party = [path.kind for path in run.taken], scene.activity.present
    facts: dict[str, float] = {"won": won, "zone": pack.zone_order.index(run.zone) + 1}
    facts |= {"hard": run.difficulty == "hard", "easy": run.difficulty == "easy"}
    facts |= {"party": len(party), "classes": len({one.kind for one in party})}
    facts |= {
        "potions": player.potions,
        "falls": player.falls,
        "elites": paths.count("elite"),
        "rests": paths.count("rest"),
    }
    award(session, scene, player, {f"run.{name}": value for name, value in facts.items()})
