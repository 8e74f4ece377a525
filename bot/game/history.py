"""Looking back: rankings and replays."""

from dataclasses import dataclass
from typing import Literal

from pydantic import ValidationError

from bot.catalog.pack import Pack
from bot.engine.recording import Recording, ReplayFile
from bot.game import dailies, raids
from bot.game.messages import Refusal
from bot.game.records import FORMAT
from bot.game.session import Session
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


def ranking(session: Session, board: Board, here: bool = True) -> Ranking:
    guild = session.actor.guild_id
    period = {"daily": f":{dailies.day_of(session.now)}", "raid": f":{raids.week_of(session.now)}"}.get(board, "")
    scope = guild if here and guild else community.EVERYWHERE
    rows = community.top(session.db, board + period, scope, 10)
    own = community.place_of(session.db, session.user_id, board + period, scope)
    return Ranking(board, bool(scope), guild is not None, session.user_id, rows, own)


def read_replay(session: Session, replay_id: int) -> Replay:
    row = activities.read_replay(session.db, replay_id)
    if row is None:
        raise Refusal("no_replay")
    try:
        pack, recording = session.library.pack(session.db, row[0]), Recording.model_validate_json(row[2])
    except ValidationError:
        raise Refusal("no_replay") from None
    seats = activities.replay_seats(session.db, replay_id)
    return Replay(
        replay_id, row[1], pack, recording, {seat: name for _, seat, name in seats}, [row[0] for row in seats]
    )


def latest_replay(session: Session, user_id: int) -> int:
    if not (found := activities.replays_of(session.db, user_id, 1)):
        raise Refusal("no_replay")
    return found[0]


def replay(session: Session, replay_id: int | None = None) -> tuple[Replay, list[Replay]]:
    """One of the player's own battles, and their latest ones to choose from."""
    chosen = read_replay(session, latest_replay(session, session.user_id) if replay_id is None else replay_id)
    if session.user_id not in chosen.users:
        raise Refusal("not_yours")
    recent = activities.replays_of(session.db, session.user_id, RECENT_REPLAYS)
    return chosen, [read_replay(session, one) for one in recent]


def replay_file(session: Session, replay_id: int) -> bytes:
    found = read_replay(session, replay_id)
    return (
        ReplayFile(format=FORMAT, recording=found.recording, pack=found.pack)
        .model_dump_json(exclude_none=True)
        .encode()
    )
