"""All that is held on a user, as one JSON file. A long history is read a little at a time."""

import io
import json
from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from dataclasses import asdict

from bot import FORMAT
from bot.game.privacy import spent_limits
from bot.game.records.upgrades import Json
from bot.game.seating import storage
from bot.game.transaction import Transaction
from bot.store import activities, bands, deletions, personal, profiles, replays
from bot.store.queries import as_text
from bot.store.replays import ReplayRow

_AT_A_TIME = 20
_ACTIVITIES_AT_A_TIME = 10


def _recording(row: ReplayRow) -> object:
    try:
        return json.loads(row.data)
    except (ValueError, RecursionError):
        return {"unreadable": as_text(row.data)}


def _compact(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=dict).encode()


class Export:
    """A job in parts. Once they are all done, call `file`."""

    def __init__(self) -> None:
        self._head: Json = {}
        self._lists: dict[str, list[bytes]] = defaultdict(list)
        """Each row is made JSON as it is read, so that the file is quick to put together."""
        self._activity_ids: list[int] = []
        self._last_replay = 0
        self._last_reward = ""

    def copy(self) -> "Export":
        """One that can go on without changing this."""
        twin = copy(self)
        twin._lists = defaultdict(list, {name: list(rows) for name, rows in self._lists.items()})
        twin._activity_ids = list(self._activity_ids)
        return twin

    def do_more(self, tx: Transaction) -> bool:
        """Read one more part. Returns whether there was any."""
        if not self._head:
            self._read_account(tx)
            return True
        return self._read_activities(tx) or self._read_replays(tx) or self._read_rewards(tx)

    def file(self) -> bytes:
        """The JSON, with a line for each row. It can be many megabytes, so it is put together only once."""
        file = io.BytesIO()
        file.write(b"{\n" + b",\n".join(_compact(name) + b": " + _compact(value) for name, value in self._head.items()))
        for name, rows in self._lists.items():
            file.write(b",\n" + _compact(name) + b": [")
            file.writelines((b",\n  " if place else b"\n  ") + row for place, row in enumerate(rows))
            file.write(b"]")
        file.write(b"\n}\n")
        return file.getvalue()

    def _add(self, name: str, rows: Iterable[object]) -> None:
        self._lists[name] += map(_compact, rows)

    def _read_account(self, tx: Transaction) -> None:
        account = tx.account()
        self._head = {"format": FORMAT, "user_id": str(tx.user_id)}
        choices = {
            "language": tx.chosen_language,
            "listed": profiles.is_listed(tx.db, tx.user_id),
            "title": profiles.title_of(tx.db, tx.user_id),
            "seen_at": tx.seen_at,
            "prizes": account.prizes,
        }
        self._add("profiles", [account.profile.model_dump() | choices] if account.stored else [])
        self._add(
            "heroes", [{"slot": slot, **hero.model_dump(exclude={"format"})} for slot, hero in account.heroes.items()]
        )
        self._add("spent_limits", [{"name": name, "used": used} for name, used in spent_limits.kept(tx).items()])
        self._add("deletions", [{"at": at} for at in deletions.times_of(tx.db, tx.user_id)])
        for table, rows in personal.rows_about(tx.db, tx.user_id).items():
            self._add(table, rows)
        own_bands = [bands.of_user(tx.db, tx.user_id, guild_id) for guild_id in bands.servers_of(tx.db, tx.user_id)]
        self._add(
            "bands",
            [
                {"id": band.id, "name": band.name, "you_lead": band.leader_id == tx.user_id}
                for band in own_bands
                if band
            ],
        )
        self._activity_ids = activities.naming(tx.db, tx.user_id)

    def _read_activities(self, tx: Transaction) -> bool:
        """An activity holds other players too, so only the actor's own part is given."""
        some = self._activity_ids[:_ACTIVITIES_AT_A_TIME]
        del self._activity_ids[:_ACTIVITIES_AT_A_TIME]
        parts: list[Json] = []
        for activity_id in some:
            if activities.read(tx.db, activity_id) is None:
                continue
            if activity := storage.load_or_set_aside(tx, activity_id):
                own = [
                    player
                    for player in activity.state.players
                    if tx.user_id == (player.hire.owner_id if player.hire else player.user_id)
                ]
                parts += [{"id": activity_id, "mode": activity.state.mode, "you": asdict(player)} for player in own]
            else:
                parts.append({"id": activity_id, "unreadable": True})
        self._add("activities", parts)
        return bool(some)

    def _read_replays(self, tx: Transaction) -> bool:
        some = replays.fought_after(tx.db, tx.user_id, self._last_replay, _AT_A_TIME)
        self._add("replays", [_recording(row) for row, _ in some])
        self._add("replay_seats", [{"replay_id": row.id, "seat": seat.seat, "name": seat.name} for row, seat in some])
        if some:
            self._last_replay = some[-1][0].id
        return bool(some)

    def _read_rewards(self, tx: Transaction) -> bool:
        some = personal.rewards_after(tx.db, tx.user_id, self._last_reward, 10 * _AT_A_TIME)
        self._add("rewards", some)
        if some:
            self._last_reward = some[-1]["key"]
        return bool(some)
