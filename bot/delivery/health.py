"""What `/admin status` reports, and the references that tie a player's error to the log."""

import logging
import secrets
from collections import deque

log = logging.getLogger(__name__)


class Health:
    def __init__(self, started_at: float) -> None:
        self.started_at = started_at
        self.answers: deque[float] = deque(maxlen=1_000)
        self.errors = 0
        self.last_error = ""

    def report(self, error: BaseException, doing: str) -> str:
        self.errors, self.last_error = self.errors + 1, secrets.token_hex(3)
        log.error("Error %s while handling %s", self.last_error, doing, exc_info=error)
        return self.last_error

    def answer_times(self) -> tuple[float, float]:
        """The median and the 99th percentile of the latest answers, in milliseconds."""
        times = sorted(self.answers) or [0]
        return 1000 * times[len(times) // 2], 1000 * times[len(times) * 99 // 100]
