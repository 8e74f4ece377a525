"""Camp, coming back, leaving, and what the bot itself does to activities."""

from dataclasses import dataclass

from bot.catalog.pack import Pack
from bot.engine.hero import Hero
from bot.game import lobbies, playing, scenes
from bot.game.messages import Refusal, say
from bot.game.scenes import Scene
from bot.game.session import Session


@dataclass
class Camp:
    """What `/save` shows."""

    pack: Pack
    hero: Hero
    slot: int
    scene: Scene | None


def save(session: Session) -> Camp:
    hero, scene = session.hero(), scenes.current(session)
    if scene and scene.activity.run:
        playing.ask_for_camp(session, scene, scene.activity.run, scenes.seat_in(session, scene))
    return Camp(session.pack, hero, session.account().profile.slot, scene)


def camp(session: Session, activity_id: int) -> Scene:
    scene = scenes.pressed(session, activity_id)
    if scene.activity.is_over:
        raise Refusal("over")
    return playing.ask_for_camp(session, scene, playing.run_of(scene), scenes.seat_in(session, scene))


def load(session: Session) -> Scene:
    """The board, to be posted here exactly as it stood."""
    scene = scenes.current(session)
    if scene is None:
        session.hero()
        raise Refusal("nothing_to_load")
    if scene.deadline and scene.activity.guild_id != session.actor.guild_id:
        # Or one player could take the board out of the others' sight while their time runs.
        raise Refusal("other_server")
    scenes.check_place(session)
    scene.repost = True
    return scene


def remove(session: Session, scene: Scene, user_id: int) -> Scene:
    activity = scene.activity
    seat = activity.seat_of(user_id)
    if seat is None or activity.is_over:
        raise Refusal("over" if activity.is_over else "not_yours")
    if activity.run is None:
        lobbies.step_out(session, scene, activity.players[seat])
        return scenes.save(session, scene)
    playing.withdraw(session, scene, activity.run, activity.players[seat])
    return playing.carry_on(session, scene, activity.run)


def force_out(session: Session, user_id: int) -> Scene | None:
    """Take a user out of their activity, even if its rules raise: then the whole activity ends, at no cost."""
    try:
        scene = scenes.current(session, user_id)
    except Refusal:
        return None
    if scene is None:
        return None
    try:
        with session.attempt():
            return remove(session, scene, user_id)
    except Exception as error:
        session.faults.append(error)
        scene = scenes.load(session, scene.id)
        scene.activity.closed = "abandoned"
        return scenes.save(session, scene)


def leave(session: Session, activity_id: int | None = None) -> Scene:
    if activity_id is not None:
        return remove(session, scenes.pressed(session, activity_id), session.user_id)
    if scenes.current(session) is None or (scene := force_out(session, session.user_id)) is None:
        raise Refusal("nothing_to_leave")
    scene.told = say("notice.left")
    return scene


def time_out(session: Session, activity_id: int, deadline: float) -> Scene | None:
    """A deadline belongs to one decision, so a timer that names an older one does nothing."""
    scene = scenes.load(session, activity_id)
    if scene.deadline != deadline:
        return None
    if scene.activity.run:
        return playing.time_out(session, scene, scene.activity.run)
    return lobbies.expire(session, scene)


def stop_clock(session: Session, activity_id: int) -> Scene:
    """For a party that cannot see its board, or whose timeout failed: it camps, so that nobody pays for that.

    A lobby cannot camp, so one whose time is up lapses.
    """
    scene = scenes.load(session, activity_id)
    if scene.activity.run and scene.deadline:
        scene.activity.camped, scene.deadline = True, None
        for player in scene.activity.present:
            player.wants_camp, player.misses = True, 0
        scenes.save(session, scene)
    elif scene.deadline and scene.deadline <= session.now + 1:
        scene.activity.closed = "expired"
        scenes.save(session, scene)
    return scene
