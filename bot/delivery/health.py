"""What `/admin status` reports, and the references that tie a player's error to the log."""

import logging
import secrets
from collections import deque

log = logging.getLogger(__name__)


class Health:
    """Errors and answer times since the bot started."""

    def __init__(self, started_at: float) -> None:
        self.started_at = started_at
        self.answers: deque[float] = deque(maxlen=1_000)
        """The seconds that the latest answers took."""
        self.errors = 0
        self.last_error = ""

    def report(self, error: BaseException, doing: str) -> str:
        """Log an error, and return the reference that it can be found by."""
        self.errors += 1
        self.last_error = secrets.token_hex(3)
        log.error("Error %s while handling %s", self.last_error, doing, exc_info=error)
        return self.last_error

    def answer_milliseconds(self, percentile: int) -> float:
        """The time within which this many of a hundred answers came."""
        times = sorted(self.answers) or [0]
        return 1000 * times[len(times) * percentile // 100]
