"""The ways to set out, and what each takes when the player leaves its options out."""

from bot.catalog.pack import Pack
from bot.catalog.rules import MAX_PARTY
from bot.catalog.world import Difficulty
from bot.engine import growth
from bot.engine.encounters import home_of
from bot.engine.hero import Hero
from bot.game import dailies, names, raids, scenes
from bot.game.lobbies import Guest, admit, check_guest, open_activity
from bot.game.messages import Refusal, say
from bot.game.scenes import Scene
from bot.game.session import Session
from bot.store import activities


def usual_zone(pack: Pack, hero: Hero) -> str:
    """The furthest open zone whose Easy the hero is about ready for."""
    reached = growth.open_zones(pack, hero)
    return [reached[0], *(zone for zone in reached if pack.zones[zone].recommend.easy.level <= hero.level + 1)][-1]


def _open_zone(session: Session, typed: str | None) -> str:
    hero, pack = session.hero(), session.pack
    if typed is None:
        return usual_zone(pack, hero)
    zone = names.find(session, "zones", typed)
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
    session: Session, zone: str | None = None, difficulty: Difficulty | None = None, party: bool = False
) -> Scene:
    if zone is not None:
        names.find(session, "zones", zone)
    place = _open_zone(session, zone)
    difficulty = difficulty or usual_difficulty(session.pack, session.hero(), place)
    return open_activity(session, "expedition", MAX_PARTY if party else 1, zone=place, difficulty=difficulty)


def fight(
    session: Session, enemy: str | None = None, difficulty: Difficulty | None = None, party: bool = False
) -> Scene:
    """An enemy that no encounter holds is scaled to the hero's own zone."""
    kind, zone = names.find(session, "enemies", enemy) if enemy else "", _open_zone(session, None)
    if kind and (home := home_of(session.pack, kind)):
        encounter = session.pack.encounters[home]
        if encounter.use != "expedition" or encounter.zone not in growth.open_zones(session.pack, session.hero()):
            raise Refusal("enemy_locked", entry=f"enemies.{kind}")
        zone = encounter.zone
    difficulty = difficulty or usual_difficulty(session.pack, session.hero(), zone)
    return open_activity(session, "fight", MAX_PARTY if party else 1, zone=zone, difficulty=difficulty, ref=kind)


def tutorial(session: Session) -> Scene:
    if not (yards := session.pack.encounters_for("tutorial")):
        return fight(session)
    return open_activity(
        session, "tutorial", zone=session.pack.encounters[yards[0]].zone, difficulty="easy", encounter=yards[0]
    )


def daily(session: Session) -> Scene:
    day = dailies.day_of(session.now)
    return open_activity(session, "daily", zone=dailies.zone_of(session.pack, day), ref=str(day))


def sortie(session: Session, party: bool = False) -> Scene:
    session.hero()
    raid = raids.check_can_fly(session)
    zone, week = session.pack.encounters[raid.encounter].zone, raids.week_of(session.now)
    return open_activity(session, "raid", MAX_PARTY if party else 1, zone=zone, ref=week, encounter=raid.encounter)


def challenge(session: Session, rival: Guest | None = None, teams: bool = False) -> Scene:
    if rival:
        check_guest(session, rival)
    return open_activity(session, "duel", 4 if teams else 2, invited={rival.user_id: 1} if rival else {})


def again(session: Session, activity_id: int) -> Scene:
    """The first to press opens a lobby for the same party, and it sets out when the rest have pressed too."""
    old = scenes.load(session, activity_id)
    past, user_id = old.activity, session.user_id
    me = next((player for player in past.players if player.user_id == user_id), None)
    if me is None or not past.is_over or past.mode == "trade":
        raise Refusal("not_yours" if me is None else "stale")
    if past.sequel and (sequel := activities.read(session.db, past.sequel)) and sequel.ended_at is None:
        scene = scenes.load(session, past.sequel)
        if scene.activity.run is None:
            scene = admit(session, scene, me.side)
            scene.told = say("notice.joined")
            return scene
    company = past.players if past.mode == "duel" else past.present
    invited = {player.user_id: player.side for player in company if player.user_id not in (0, user_id)}
    if past.mode in ("daily", "tutorial"):
        scene = daily(session) if past.mode == "daily" else explore(session)
    elif past.mode == "raid":
        scene = sortie(session, party=bool(invited))
    else:
        zone = past.zone and (
            _open_zone(session, past.zone) if not invited else names.find(session, "zones", past.zone)
        )
        ref = past.ref and names.find(session, "enemies", past.ref)
        size = past.size if invited or past.mode == "duel" else 1
        scene = open_activity(
            session, past.mode, size, me.side, zone=zone, difficulty=past.difficulty, ref=ref, invited=invited
        )
    past.sequel = scene.id
    scenes.save(session, old)
    return scene
