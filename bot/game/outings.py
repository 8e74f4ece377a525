"""The ways to set out, and what each takes when the player leaves its options out."""

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import MAX_PARTY
from bot.catalog.schema.world import Difficulty
from bot.engine.combat.encounters import home_of
from bot.engine.heroes import growth
from bot.engine.heroes.hero import Hero
from bot.game import dailies, names, raids, scenes
from bot.game.lobbies import Guest, admit, check_guest, open_activity
from bot.game.messages import Refusal, say
from bot.game.scenes import Activity
from bot.game.transaction import Transaction
from bot.store import activities


def usual_zone(pack: Pack, hero: Hero) -> str:
    """The furthest open zone whose Easy the hero is about ready for."""
    reached = growth.open_zones(pack, hero)
    return [reached[0], *(zone for zone in reached if pack.zones[zone].recommend.easy.level <= hero.level + 1)][-1]


def _open_zone(tx: Transaction, typed: str | None) -> str:
    hero, pack = tx.hero(), tx.pack
    if typed is None:
        return usual_zone(pack, hero)
    zone = names.find(tx, "zones", typed)
    if zone not in growth.open_zones(pack, hero):
        raise Refusal(
            "zone_locked", entry=f"zones.{zone}", other=f"zones.{pack.zone_order[pack.zone_order.index(zone) - 1]}"
        )
    return zone


def usual_difficulty(pack: Pack, hero: Hero, zone: str) -> Difficulty:
    """Easy for a first expedition, after defeats, and while the hero is below Normal's level."""
    is_ready = hero.expeditions_finished and hero.level >= pack.zones[zone].recommend.normal.level
    return "normal" if is_ready and hero.losses_in_a_row < 2 else "easy"


def explore(
    tx: Transaction, zone: str | None = None, difficulty: Difficulty | None = None, party: bool = False
) -> Activity:
    if zone is not None:
        names.find(tx, "zones", zone)
    place = _open_zone(tx, zone)
    difficulty = difficulty or usual_difficulty(tx.pack, tx.hero(), place)
    return open_activity(tx, "expedition", MAX_PARTY if party else 1, zone=place, difficulty=difficulty)


def fight(
    tx: Transaction, enemy: str | None = None, difficulty: Difficulty | None = None, party: bool = False
) -> Activity:
    """An enemy that no encounter holds is scaled to the hero's own zone."""
    kind, zone = names.find(tx, "enemies", enemy) if enemy else "", _open_zone(tx, None)
    if kind and (home := home_of(tx.pack, kind)):
        encounter = tx.pack.encounters[home]
        if encounter.use != "expedition" or encounter.zone not in growth.open_zones(tx.pack, tx.hero()):
            raise Refusal("enemy_locked", entry=f"enemies.{kind}")
        zone = encounter.zone
    difficulty = difficulty or usual_difficulty(tx.pack, tx.hero(), zone)
    return open_activity(tx, "fight", MAX_PARTY if party else 1, zone=zone, difficulty=difficulty, ref=kind)


def tutorial(tx: Transaction) -> Activity:
    if not (yards := tx.pack.encounters_for("tutorial")):
        return fight(tx)
    return open_activity(tx, "tutorial", zone=tx.pack.encounters[yards[0]].zone, difficulty="easy", encounter=yards[0])


def daily(tx: Transaction) -> Activity:
    day = dailies.day_of(tx.now)
    return open_activity(tx, "daily", zone=dailies.zone_of(tx.pack, day), ref=str(day))


def sortie(tx: Transaction, party: bool = False) -> Activity:
    tx.hero()
    raid = raids.check_can_fly(tx)
    zone, week = tx.pack.encounters[raid.encounter].zone, raids.week_of(tx.now)
    return open_activity(tx, "raid", MAX_PARTY if party else 1, zone=zone, ref=week, encounter=raid.encounter)


def challenge(tx: Transaction, rival: Guest | None = None, teams: bool = False) -> Activity:
    if rival:
        check_guest(tx, rival)
    return open_activity(tx, "duel", 4 if teams else 2, invited={rival.user_id: 1} if rival else {})


def again(tx: Transaction, activity_id: int) -> Activity:
    """The first to press opens a lobby for the same party, and it sets out when the rest have pressed too."""
    old = scenes.load(tx, activity_id)
    past, user_id = old.state, tx.user_id
    me = next((player for player in past.players if player.user_id == user_id), None)
    if me is None or not past.is_over or past.mode == "trade":
        raise Refusal("not_yours" if me is None else "stale")
    if past.sequel and (sequel := activities.read(tx.db, past.sequel)) and sequel.ended_at is None:
        activity = scenes.load(tx, past.sequel)
        if activity.state.run is None:
            activity = admit(tx, activity, me.side)
            activity.told = say("notice.joined")
            return activity
    company = past.players if past.mode == "duel" else past.present
    invited = {player.user_id: player.side for player in company if player.user_id not in (0, user_id)}
    if past.mode in ("daily", "tutorial"):
        activity = daily(tx) if past.mode == "daily" else explore(tx)
    elif past.mode == "raid":
        activity = sortie(tx, party=bool(invited))
    else:
        zone = past.zone and (_open_zone(tx, past.zone) if not invited else names.find(tx, "zones", past.zone))
        ref = past.ref and names.find(tx, "enemies", past.ref)
        size = past.size if invited or past.mode == "duel" else 1
        activity = open_activity(
            tx, past.mode, size, me.side, zone=zone, difficulty=past.difficulty, ref=ref, invited=invited
        )
    past.sequel = activity.id
    scenes.save(tx, old)
    return activity
