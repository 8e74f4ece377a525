"""An activity while a transaction works on it, and as it is then handed over to be drawn."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.catalog.schema.pack import Pack
from bot.engine.expedition.state import Run
from bot.game.messages import Message, Refusal
from bot.game.records.activity_state import ActivityState, Visit


class Ping(NamedTuple):
    """A player to be called to the board. The reason is the line `ping.REASON`."""

    reason: str
    user_id: int
    language: str


class RolePing(NamedTuple):
    """A role to be called to a lobby, in the channel where that was asked for, though its board is in a thread."""

    role_id: int
    channel_id: int


@dataclass(slots=True)
class Activity:
    """Its state, with its content and the place of its board."""

    id: int
    pinned_pack: Pack
    """The content that it began with, which no reload changes."""
    digest: str
    state: ActivityState
    revision: int = 0
    deadline: float | None = None
    allowance: float = 0
    """The whole time that the open decision was given."""
    ended_at: float | None = None
    channel_id: int | None = None
    message_id: int | None = None
    pressed_on: int = 0

    # The rest is for whoever shows it, and is not saved.
    repost: bool = False
    replaces: tuple[int, int] | None = None
    """The channel and message that were its board until another copy was pressed."""
    in_thread: bool = False
    changed: bool = True
    has_unseen_rounds: bool = False
    """Whether this request has played a round already, so that the log of another must not replace it."""
    told: Message | None = None
    """A private word for the player who asked."""
    missed: tuple[Visit, Visit] | None = None
    """How that player last saw a slow expedition, and how it stood when they came back."""
    role_ping: RolePing | None = None
    pings: list[Ping] = field(default_factory=list)

    @property
    def run(self) -> Run:
        """Its run, or a refusal while it is still a lobby."""
        if self.state.run is None:
            raise Refusal("not_begun")
        return self.state.run

    def set_clock(self, now: float, seconds: float) -> None:
        """Give the open decision a deadline."""
        self.deadline = now + seconds
        self.allowance = seconds
        self.state.timed = self.state.decision
