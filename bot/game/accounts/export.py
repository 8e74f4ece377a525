"""All that is held on a user, as one JSON file."""

import json
from collections.abc import Iterator
from dataclasses import asdict

from bot import FORMAT
from bot.game.activities import storage
from bot.game.records.upgrades import Json
from bot.game.transaction import Transaction
from bot.store import activities, personal, replays
from bot.store.queries import as_text
from bot.store.replays import ReplayRow


def _parts_in_activities(tx: Transaction) -> Iterator[Json]:
    """An activity holds other players too, so only the actor's own part is given."""
    for activity_id in activities.naming(tx.db, tx.user_id):
        activity = storage.load_or_set_aside(tx, activity_id)
        if activity is None:
            yield {"id": activity_id, "unreadable": True}
            continue
        for player in activity.state.players:
            if player.user_id == tx.user_id:
                yield {"id": activity_id, "mode": activity.state.mode, "you": asdict(player)}


def _recording(row: ReplayRow) -> object:
    try:
        return json.loads(row.data)
    except (ValueError, RecursionError):
        return {"unreadable": as_text(row.data)}


def export_data(tx: Transaction) -> bytes:
    """The actor's file."""
    account = tx.account()
    tables = personal.rows_about(tx.db, tx.user_id)
    battles = [replays.read(tx.db, seat["replay_id"]) for seat in tables["replay_seats"]]
    profile = account.profile.model_dump() | {"language": tx.chosen_language}
    held = {
        "format": FORMAT,
        "user_id": str(tx.user_id),
        "profiles": [profile] if account.stored else [],
        "heroes": [{"slot": slot, **hero.model_dump()} for slot, hero in account.heroes.items()],
        "activities": list(_parts_in_activities(tx)),
        "replays": [_recording(row) for row in battles if row],
        **tables,
    }
    return json.dumps(held, ensure_ascii=False, indent=1, default=dict).encode()
