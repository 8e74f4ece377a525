"""All that is held on a user: exporting it, and deleting it."""

import json
from dataclasses import asdict

from bot.game import saves, scenes
from bot.game.messages import Refusal
from bot.game.records import FORMAT
from bot.game.scenes import Activity
from bot.game.transaction import Transaction
from bot.store import activities, upkeep


def _scenes_naming(tx: Transaction) -> list[Activity]:
    found = []
    for activity_id in activities.naming(tx.db, tx.user_id):
        try:
            found.append(scenes.load(tx, activity_id))
        except Refusal:
            continue
    return found


def export(tx: Transaction) -> bytes:
    account = tx.account()
    tx.write_back()
    tables = upkeep.rows_about(tx.db, tx.user_id)
    del tables["heroes"], tables["profiles"]
    parts = [
        {"id": activity.id, "mode": activity.state.mode, "you": asdict(player)}
        for activity in _scenes_naming(tx)
        for player in activity.state.players
        if player.user_id == tx.user_id
    ]
    replays = [activities.read_replay(tx.db, row["replay_id"]) for row in tables["replay_seats"]]
    held = {
        "format": FORMAT,
        "user_id": str(tx.user_id),
        "profiles": [account.profile.model_dump() | {"language": tx.chosen_language}] if account.stored else [],
        "heroes": [{"slot": slot, **hero.model_dump()} for slot, hero in account.heroes.items()],
        "activities": parts,
        "replays": [json.loads(row[2]) for row in replays if row],
        **tables,
    }
    return json.dumps(held, ensure_ascii=False, indent=1, default=dict).encode()


def deletion_token(tx: Transaction) -> int:
    account = tx.account()
    return account.profile.till if account.stored else 0


def delete(tx: Transaction, token: int) -> Activity | None:
    """Returns the activity that the user was taken out of, so that its board can be redrawn."""
    if token != deletion_token(tx):
        raise Refusal("already_done")
    user_id = tx.user_id
    left, redrawn = saves.force_out(tx, user_id), None
    for activity in _scenes_naming(tx):
        state = activity.state
        state.invited.pop(user_id, None)
        state.kicked = [one for one in state.kicked if one != user_id]
        if state.mode == "trade":
            state.closed = state.closed or "cancelled"
        for player in state.players:
            if player.user_id == user_id:
                player.user_id, player.name, player.left = 0, "?", True
        scenes.save(tx, activity)
        if left and left.id == activity.id:
            redrawn = activity
        if not any(player.user_id for player in state.players):
            activities.delete(tx.db, activity.id)
    tx.accounts.pop(user_id, None)
    upkeep.forget(tx.db, user_id)
    return redrawn
