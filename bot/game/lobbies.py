"""Setting out: alone at once, or through a lobby or a challenge."""

import secrets
from dataclasses import dataclass

from bot.catalog.pack import Pack
from bot.catalog.rules import MAX_PARTY
from bot.catalog.world import Difficulty, Kit
from bot.engine import expedition, growth, modes
from bot.engine.encounters import home_of, opposition_for, opposition_of
from bot.engine.hero import Hero
from bot.engine.run import Member, Run
from bot.game import dailies, names, playing, raids, scenes
from bot.game.messages import Refusal, say
from bot.game.records import Activity, Mode, Player
from bot.game.scenes import Scene
from bot.game.session import Session
from bot.store import activities


def new_seed() -> int:
    return secrets.randbits(48)


def _members(session: Session, scene: Scene) -> list[Member]:
    activity, pack, members = scene.activity, scene.pack, []
    for player in activity.players:
        hero = scenes.hero_of(session, player)
        kit = modes.levelled_kit(pack, hero.level, activity.zone, activity.difficulty, len(activity.players))
        if activity.mode == "raid":
            kit = pack.zones[activity.zone].recommend.normal
        member = modes.member_of(pack, hero, activity.zone, Kit(level=1) if activity.mode == "tutorial" else kit)
        if activity.mode == "tutorial":
            member.hero.belt, member.earns = [], not hero.battles_won
        members.append(member)
    return members


def _new_run(session: Session, scene: Scene) -> Run:
    activity, pack, seed = scene.activity, scene.pack, new_seed()
    zone, difficulty = activity.zone, activity.difficulty
    if activity.mode == "daily":
        return dailies.launch(session, scene)
    if activity.mode == "duel":
        activity.players.sort(key=lambda player: player.side)
        heroes = [(scenes.hero_of(session, player), player.side) for player in activity.players]
        return modes.duel(pack, seed, [(hero.kind, growth.equipped_skills(pack, hero), side) for hero, side in heroes])
    members = _members(session, scene)
    if activity.mode == "raid":
        return raids.launch(session, scene, seed, members)
    if activity.mode == "expedition":
        run = modes.expedition(pack, seed, zone, difficulty, members)
    elif activity.ref:
        run = modes.single_fight(
            pack, seed, zone, difficulty, members, opposition_for(pack, activity.ref, zone, difficulty)
        )
    else:
        ordinary = pack.encounters_of(zone, "normal")
        foes = opposition_of(pack, activity.encounter or ordinary[seed % len(ordinary)], difficulty)
        run = modes.single_fight(pack, seed, zone, difficulty, members, foes)
    run.first_battle = any(not session.account(player.user_id).profile.battles for player in activity.players)
    run.losses_in_a_row = max(scenes.hero_of(session, player).losses_in_a_row for player in activity.players)
    return run


def launch(session: Session, scene: Scene) -> Scene:
    activity = scene.activity
    run = activity.run = _new_run(session, scene)
    run.decision, scene.deadline = activity.version, None
    for player in activity.players if len(activity.players) > 1 else ():
        if player.user_id != session.user_id:
            scenes.ping(session, scene, "duel" if activity.mode == "duel" else "set_out", player)
    playing.bank(session, scene, run, expedition.begin(scene.pack, run))
    return playing.carry_on(session, scene, run)


def open_activity(session: Session, mode: Mode, size: int = 1, side: int = 0, **details: object) -> Scene:
    """With a size of one it starts at once."""
    session.hero()
    scenes.check_free(session)
    scenes.check_place(session)
    private = size == 1 and session.server.private_solo
    if not private:
        scenes.check_permissions(session)
    known = {"mode": mode, "language": session.language, "guild_id": session.actor.guild_id, "private": private}
    scene = scenes.create(session, Activity.model_validate({**known, "size": size, **details}))
    scene.in_thread = mode == "expedition" and session.server.threads and not (private or session.actor.parent_id)
    scenes.take_seat(session, scene, side)
    if size == 1:
        return launch(session, scene)
    scenes.set_clock(session, scene, session.pack.rules.party.lobby_seconds)
    return scenes.save(session, scene)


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


@dataclass(frozen=True)
class Guest:
    user_id: int
    is_bot: bool = False


def check_guest(session: Session, guest: Guest) -> None:
    if guest.is_bot or guest.user_id == session.user_id:
        raise Refusal("bad_guest")


def challenge(session: Session, rival: Guest | None = None, teams: bool = False) -> Scene:
    if rival:
        check_guest(session, rival)
    return open_activity(session, "duel", 4 if teams else 2, invited={rival.user_id: 1} if rival else {})


def _lobby(session: Session, activity_id: int) -> Scene:
    scene = scenes.pressed(session, activity_id)
    if scene.activity.is_over or scene.activity.run:
        raise Refusal("over" if scene.activity.is_over else "already_begun")
    return scene


def _room_on(activity: Activity, user_id: int, side: int) -> bool:
    """Places that were promised to others are not free."""
    seated = {player.user_id for player in activity.players}
    promised = [one for one, its_side in activity.invited.items() if its_side == side and one not in (*seated, user_id)]
    places = activity.size // 2 if activity.mode in ("duel", "trade") else activity.size
    return sum(player.side == side for player in activity.players) + len(promised) < places


def admit(session: Session, scene: Scene, side: int) -> Scene:
    activity, user_id = scene.activity, session.user_id
    if activity.seat_of(user_id) is not None:
        raise Refusal("already_joined")
    if user_id in activity.kicked:
        raise Refusal("kicked")
    side = activity.invited.get(user_id, min(side, 1) if activity.mode in ("duel", "trade") else 0)
    if not _room_on(activity, user_id, side):
        raise Refusal("not_invited" if activity.invited else "full")
    if activity.mode == "raid":
        session.hero()
        raids.check_can_fly(session)
    scenes.take_seat(session, scene, side)
    everyone_is_back = activity.invited and all(activity.seat_of(one) is not None for one in activity.invited)
    if activity.mode == "trade":
        activity.version += 1
        scenes.set_clock(session, scene, scene.pack.rules.party.trade_seconds)
    elif len(activity.players) == activity.size if activity.mode == "duel" else everyone_is_back:
        return launch(session, scene)
    return scenes.save(session, scene)


def join(session: Session, activity_id: int, side: int = 0) -> Scene:
    return admit(session, _lobby(session, activity_id), side)


def _led(session: Session, activity_id: int) -> Scene:
    scene = _lobby(session, activity_id)
    if scenes.seat_in(session, scene) != 0:
        raise Refusal("leader_only", name=scene.activity.players[0].name)
    return scene


def begin(session: Session, activity_id: int) -> Scene:
    scene = _led(session, activity_id)
    if scene.activity.mode in ("duel", "trade"):
        raise Refusal("unknown_choice")
    return launch(session, scene)


def step_out(session: Session, scene: Scene, player: Player) -> None:
    """The next in line leads. A trade, or a challenge without its challenger, is off."""
    activity = scene.activity
    if (
        activity.mode == "trade"
        or len(activity.players) == 1
        or (activity.mode == "duel" and player is activity.players[0])
    ):
        activity.closed = "cancelled"
        return
    activity.players.remove(player)
    activity.invited.pop(player.user_id, None)
    activity.language = activity.players[0].language
    activities.stand(session.db, player.user_id)


def kick(session: Session, activity_id: int, user_id: int) -> Scene:
    scene = _led(session, activity_id)
    if not (seat := scene.activity.seat_of(user_id)):
        raise Refusal("stale")
    step_out(session, scene, scene.activity.players[seat])
    scene.activity.kicked.append(user_id)
    return scenes.save(session, scene)


def decline(session: Session, activity_id: int) -> Scene:
    scene = _lobby(session, activity_id)
    if session.user_id not in scene.activity.invited:
        raise Refusal("not_invited")
    scene.activity.closed = "declined"
    return scenes.save(session, scene)


def expire(session: Session, scene: Scene) -> Scene:
    """A party that has gathered sets out. Anything else lapses."""
    if scene.activity.mode not in ("duel", "trade") and len(scene.activity.players) > 1:
        try:
            return launch(session, scene)
        except Refusal:
            pass
    scene.activity.closed = "expired"
    return scenes.save(session, scene)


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
