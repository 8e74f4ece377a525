"""Logging that never holds a token."""

import logging
import re

_IN_A_PATH = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


class Redacting(logging.Formatter):
    """Strikes out the bot's token, and those of interactions."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = _IN_A_PATH.sub(r"\1[token]", super().format(record))
        return text.replace(self._token, "[token]") if self._token else text


def set_up_logging(level: str, token: str = "") -> None:
    """Log to standard error."""
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    # At DEBUG these libraries print whole payloads, with their interaction tokens.
    for name in ("discord", "aiosqlite", "aiohttp"):
        logging.getLogger(name).setLevel(max(logging.INFO, logging.getLogger().level))
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in record.getMessage())
