"""Looking back: rankings and replays."""

from dataclasses import dataclass
from typing import Literal

from pydantic import ValidationError

from bot.catalog.schema.pack import Pack
from bot.engine.recording import Recording, ReplayFile
from bot.game import dailies, raids
from bot.game.messages import Refusal
from bot.game.records import FORMAT
from bot.game.transaction import Transaction
from bot.store import activities, community

Board = Literal["level", "drum", "rating", "daily", "raid"]
RECENT_REPLAYS = 10


@dataclass
class Ranking:
    board: Board
    here: bool
    in_server: bool
    user_id: int
    rows: list[tuple[int, str, int]]
    own: tuple[int, int] | None


@dataclass
class Replay:
    id: int
    at: float
    pack: Pack
    recording: Recording
    names: dict[int, str]
    """By seat. A player who has deleted their data has none."""
    users: list[int]


def ranking(tx: Transaction, board: Board, here: bool = True) -> Ranking:
    guild = tx.actor.guild_id
    period = {"daily": f":{dailies.day_of(tx.now)}", "raid": f":{raids.week_of(tx.now)}"}.get(board, "")
    scope = guild if here and guild else community.EVERYWHERE
    rows = community.top(tx.db, board + period, scope, 10)
    own = community.place_of(tx.db, tx.user_id, board + period, scope)
    return Ranking(board, bool(scope), guild is not None, tx.user_id, rows, own)


def read_replay(tx: Transaction, replay_id: int) -> Replay:
    row = activities.read_replay(tx.db, replay_id)
    if row is None:
        raise Refusal("no_replay")
    try:
        pack, recording = tx.registry.pack(tx.db, row[0]), Recording.model_validate_json(row[2])
    except ValidationError:
        raise Refusal("no_replay") from None
    seats = activities.replay_seats(tx.db, replay_id)
    return Replay(
        replay_id, row[1], pack, recording, {seat: name for _, seat, name in seats}, [row[0] for row in seats]
    )


def latest_replay(tx: Transaction, user_id: int) -> int:
    if not (found := activities.replays_of(tx.db, user_id, 1)):
        raise Refusal("no_replay")
    return found[0]


def replay(tx: Transaction, replay_id: int | None = None) -> tuple[Replay, list[Replay]]:
    """One of the player's own battles, and their latest ones to choose from."""
    chosen = read_replay(tx, latest_replay(tx, tx.user_id) if replay_id is None else replay_id)
    if tx.user_id not in chosen.users:
        raise Refusal("not_yours")
    recent = activities.replays_of(tx.db, tx.user_id, RECENT_REPLAYS)
    return chosen, [read_replay(tx, one) for one in recent]


def replay_file(tx: Transaction, replay_id: int) -> bytes:
    found = read_replay(tx, replay_id)
    return (
        ReplayFile(format=FORMAT, recording=found.recording, pack=found.pack)
        .model_dump_json(exclude_none=True)
        .encode()
    )
