"""All that is held on a user: exporting it, and deleting it."""

import json
from dataclasses import asdict

from bot.game import saves, scenes
from bot.game.messages import Refusal
from bot.game.records import FORMAT
from bot.game.scenes import Scene
from bot.game.session import Session
from bot.store import activities, upkeep


def _scenes_naming(session: Session) -> list[Scene]:
    found = []
    for activity_id in activities.naming(session.db, session.user_id):
        try:
            found.append(scenes.load(session, activity_id))
        except Refusal:
            continue
    return found


def export(session: Session) -> bytes:
    account = session.account()
    session.write_back()
    tables = upkeep.rows_about(session.db, session.user_id)
    del tables["heroes"], tables["profiles"]
    parts = [
        {"id": scene.id, "mode": scene.activity.mode, "you": asdict(player)}
        for scene in _scenes_naming(session)
        for player in scene.activity.players
        if player.user_id == session.user_id
    ]
    replays = [activities.read_replay(session.db, row["replay_id"]) for row in tables["replay_seats"]]
    held = {
        "format": FORMAT,
        "user_id": str(session.user_id),
        "profiles": [account.profile.model_dump() | {"language": session.chosen_language}] if account.stored else [],
        "heroes": [{"slot": slot, **hero.model_dump()} for slot, hero in account.heroes.items()],
        "activities": parts,
        "replays": [json.loads(row[2]) for row in replays if row],
        **tables,
    }
    return json.dumps(held, ensure_ascii=False, indent=1, default=dict).encode()


def deletion_token(session: Session) -> int:
    account = session.account()
    return account.profile.till if account.stored else 0


def delete(session: Session, token: int) -> Scene | None:
    """Returns the activity that the user was taken out of, so that its board can be redrawn."""
    if token != deletion_token(session):
        raise Refusal("already_done")
    user_id = session.user_id
    left, redrawn = saves.force_out(session, user_id), None
    for scene in _scenes_naming(session):
        activity = scene.activity
        activity.invited.pop(user_id, None)
        activity.kicked = [one for one in activity.kicked if one != user_id]
        if activity.mode == "trade":
            activity.closed = activity.closed or "cancelled"
        for player in activity.players:
            if player.user_id == user_id:
                player.user_id, player.name, player.left = 0, "?", True
        scenes.save(session, scene)
        if left and left.id == scene.id:
            redrawn = scene
        if not any(player.user_id for player in activity.players):
            activities.delete(session.db, scene.id)
    session.accounts.pop(user_id, None)
    upkeep.forget(session.db, user_id)
    return redrawn
