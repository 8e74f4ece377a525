"""What the game tells a player, as keys of the translations."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Message:
    key: str
    facts: dict[str, object] = field(default_factory=dict)


def say(key: str, /, **facts: object) -> Message:
    return Message(key, facts)


class Refusal(Exception):
    """A request that is turned down. Its transaction rolls back, and the player is told why in private."""

    def __init__(self, reason: str, /, **facts: object) -> None:
        super().__init__(reason)
        self.message = Message(f"refusal.{reason}", facts)
        self.language = ""
        self.keeps_changes = False


def check_amount(amount: int, most: int, least: int = 1) -> int:
    if not least <= amount <= most:
        raise Refusal("amount", least=least, most=most)
    return amount
