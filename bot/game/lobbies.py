"""Opens an activity, gathers its players and launches its run."""

import secrets
from dataclasses import dataclass

from bot.catalog.world import Kit
from bot.engine import expedition, growth, modes
from bot.engine.encounters import opposition_for, opposition_of
from bot.engine.run import Member, Run
from bot.game import dailies, playing, raids, scenes
from bot.game.messages import Refusal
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


@dataclass(frozen=True)
class Guest:
    user_id: int
    is_bot: bool = False


def check_guest(session: Session, guest: Guest) -> None:
    if guest.is_bot or guest.user_id == session.user_id:
        raise Refusal("bad_guest")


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
