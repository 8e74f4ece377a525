"""Finished battles. One that cannot be read is marked, and takes no other with it."""

import logging
import math
from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.game.messages import Refusal, UnreadableRecord
from bot.game.records.activity_state import told_apart
from bot.game.records.recording import RECORDING_CODEC, Recording, write_replay_file
from bot.game.records.scenes import Scene
from bot.game.records.upgrades import Unreadable
from bot.game.transaction import Transaction
from bot.store import packs, replays
from bot.store.connection import Connection
from bot.store.replays import ReplayRow

log = logging.getLogger(__name__)
_ON_A_PAGE = 10


@dataclass
class Replay:
    """A finished battle."""

    id: int
    at: float
    pack: Pack
    recording: Recording
    names: dict[int, str]
    """By seat. A player who has deleted their data has none."""
    users: dict[int, int]
    """Each user's seat."""


@dataclass
class ReplayView:
    """What `/replay` shows."""

    chosen: Replay | None
    recent: dict[int, Replay | None]
    """A page of the actor's battles by id, the newest first. None is one that cannot be read."""
    page: int
    pages: int
    scenes: list[Scene]
    """Those of the chosen one."""


def _row(tx: Transaction, replay_id: int) -> ReplayRow:
    row = replays.read(tx.db, replay_id)
    if row is None:
        raise Refusal("no_replay")
    return row


def _unreadable(replay_id: int, cause: str) -> UnreadableRecord:
    def set_aside(db: Connection) -> None:
        if replays.set_aside(db, replay_id, cause):
            log.warning("Replay %d cannot be read, so it was set aside: %s", replay_id, cause)

    return UnreadableRecord("unreadable_replay", set_aside)


def read_replay(tx: Transaction, replay_id: int) -> Replay:
    """Anyone's battle, or a refusal."""
    row = _row(tx, replay_id)
    try:
        recording = RECORDING_CODEC.read(row.data)
        pack = tx.registry.pack(tx.db, row.digest)
    except Unreadable as error:
        raise _unreadable(replay_id, str(error)) from error
    fighters = replays.seats_of(tx.db, replay_id)
    names = told_apart({fighter.seat: fighter.name for fighter in fighters})
    return Replay(replay_id, row.at, pack, recording, names, {fighter.user_id: fighter.seat for fighter in fighters})


def _read_or_set_aside(tx: Transaction, replay_id: int) -> Replay | None:
    try:
        return read_replay(tx, replay_id)
    except UnreadableRecord as refusal:
        refusal.set_aside(tx.db)
        return None


def latest_replay(tx: Transaction, user_id: int) -> int:
    """The id of a user's last battle, or a refusal."""
    found = replays.latest_of(tx.db, user_id, 1)
    if not found:
        raise Refusal("no_replay")
    return found[0]


def view_replay(tx: Transaction, replay_id: int | None = None, page: int = 0) -> ReplayView:
    """One of the actor's own battles, or the first of a page that can be read, with that page to choose from."""
    every = replays.all_of(tx.db, tx.user_id)
    if replay_id is not None and replay_id not in every:
        raise Refusal("not_yours" if replays.read(tx.db, replay_id) else "no_replay")
    if not every:
        raise Refusal("no_replay")
    pages = math.ceil(len(every) / _ON_A_PAGE)
    page = min(page, pages - 1) if replay_id is None else every.index(replay_id) // _ON_A_PAGE
    recent = {one: _read_or_set_aside(tx, one) for one in every[page * _ON_A_PAGE : (page + 1) * _ON_A_PAGE]}
    if replay_id is None:
        chosen = next(filter(None, recent.values()), None)
    else:
        chosen = recent[replay_id] or read_replay(tx, replay_id)
    return ReplayView(chosen, recent, page, pages, chosen.recording.story(chosen.pack) if chosen else [])


def replay_file(tx: Transaction, replay_id: int) -> bytes:
    """A battle as a file, exactly as it is stored, whether or not this release can read it."""
    row = _row(tx, replay_id)
    return write_replay_file(row.data, packs.read(tx.db, row.digest))
