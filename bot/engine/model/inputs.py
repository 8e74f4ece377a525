"""What players send to the engine, and how it refuses."""

from typing import NamedTuple


class Input(NamedTuple):
    """One thing that a seat does."""

    seat: int
    verb: str
    ref: str = ""
    """What the verb applies to, such as a skill's id or a target's index."""


class IllegalMove(Exception):
    """An input that the rules do not allow. Nothing has changed."""

    def __init__(self, reason: str, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts
