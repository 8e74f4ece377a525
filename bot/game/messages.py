"""What the game tells a player, as keys of the translations."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.engine.model.inputs import IllegalMove
from bot.store.connection import Connection


@dataclass(frozen=True)
class Message:
    """A line's key, and what fills its placeholders."""

    key: str
    facts: dict[str, object] = field(default_factory=dict)
    is_refusal: bool = False


def say(key: str, /, **facts: object) -> Message:
    """A message, with its facts as keywords."""
    return Message(key, facts)


class Refusal(Exception):
    """A request that is turned down. Its transaction rolls back, and the player is told why in private."""

    def __init__(self, reason: str, /, **facts: object) -> None:
        super().__init__(reason)
        self.message = Message(f"refusal.{reason}", facts, is_refusal=True)
        self.also: list[Message] = []
        """What else the player should know, after the reason."""
        self.language = ""


class StaleScreen(Refusal):
    """A press on a private screen that no longer shows the truth. The screen is drawn again."""


class NeedsHero(Refusal):
    """The player has no hero yet. The answer offers the classes."""

    def __init__(self) -> None:
        super().__init__("no_hero")


class NeedsServer(Refusal):
    """What was asked for takes other players, a timer or a channel. The answer has the invite link."""

    def __init__(self) -> None:
        super().__init__("server_only")


class Question(Refusal):
    """Something costly, which is not done until the player has pressed once more."""

    def __init__(self, key: str, /, *, label: str, confirm: tuple[object, ...], **facts: object) -> None:
        """`confirm` is the verb and parts of the button that does it, and `label` that button's line."""
        super().__init__(key)
        self.message = Message(f"question.{key}", facts)
        self.label = label
        self.confirm = confirm


class UnreadableRecord(Refusal):
    """A stored record that cannot be opened. Its transaction rolls back too, so it carries how to set it aside."""

    def __init__(self, reason: str, set_aside: Callable[[Connection], None]) -> None:
        super().__init__(reason)
        self.set_aside = set_aside


def as_refusal(error: Refusal | IllegalMove) -> Refusal:
    """The engine's refusals have the same lines as the game's."""
    return error if isinstance(error, Refusal) else Refusal(error.reason, **error.facts)


def check_amount(amount: int, most: int, least: int = 1) -> int:
    """An amount that a player typed, or a refusal."""
    if not least <= amount <= most:
        raise Refusal("amount", least=least, most=most)
    return amount


def check_owned(item: str, count: int, owned: int) -> None:
    """Refuse more of an item than a hero has."""
    if count > owned:
        raise Refusal("has_only" if owned else "has_none", entry=f"items.{item}", count=owned)
