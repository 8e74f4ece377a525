"""What `/admin status` reports, and the references that tie a player's error to the log."""

import logging
import secrets
from collections import deque
from http import HTTPStatus

import aiohttp

log = logging.getLogger(__name__)


class Meter:
    """Where figures go. This one drops them, and `metrics.Metrics` keeps them."""

    def answered(self, kind: str, seconds: float) -> None:
        """A button or a command has been answered."""

    def failed(self) -> None:
        """An error has been logged."""

    def deadline_due(self, seconds_late: float) -> None:
        """A timer has come to a live deadline."""

    def rate_limited(self) -> None:
        """Discord has answered 429."""

    def transacted(self, seconds: float) -> None:
        """A request's transaction has ended."""


class Health:
    """Errors and answer times since the bot started."""

    def __init__(self, started_at: float) -> None:
        self.started_at = started_at
        self.answers: deque[float] = deque(maxlen=1_000)
        """The seconds that the latest answers took."""
        self.errors = 0
        self.last_error = ""
        self.meter = Meter()

    def note_answer(self, kind: str, seconds: float) -> None:
        """A button or a command has been answered."""
        self.answers.append(seconds)
        self.meter.answered(kind, seconds)

    async def note_response(self, session: object, context: object, ended: aiohttp.TraceRequestEndParams) -> None:
        """For aiohttp's tracing, since discord.py waits out a 429 by itself."""
        if ended.response.status == HTTPStatus.TOO_MANY_REQUESTS:
            self.meter.rate_limited()

    def report(self, error: BaseException, doing: str) -> str:
        """Log an error, and return the reference that it can be found by."""
        self.errors += 1
        self.meter.failed()
        self.last_error = secrets.token_hex(3)
        log.error("Error %s while handling %s", self.last_error, doing, exc_info=error)
        return self.last_error

    def answer_milliseconds(self, percentile: int) -> float:
        """The time within which this many of a hundred answers came."""
        times = sorted(self.answers) or [0]
        return 1000 * times[len(times) * percentile // 100]
