"""What cost a party most in a battle that it lost, read from its events."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, Literal

from bot.engine.model import events
from bot.engine.model.events import Event
from bot.engine.model.setup import Setup
from bot.engine.model.state import Battlefield

Cause = Literal["unguarded", "unbroken", "over_time", "drum", "potions", "wounded", "worn_down"]

_NOTABLE_DRUM: Final = 3
_HEAVY: Final = 0.25
# What does not show as lost HP is weighed as this share of a hero's.
_DRUM_WEIGHT: Final = 0.08
_POTION_WEIGHT: Final = 0.25
_WORTH_TELLING: Final = 0.15


@dataclass(slots=True)
class Cost:
    """One thing that went wrong, added up over the battle."""

    cause: Cause
    source: int = -1
    """The enemy behind it."""
    ref: str = ""
    """Its move or status."""
    times: int = 0
    damage: int = 0
    weight: float = 0
    """In heroes' lives."""


class _Ledger:
    def __init__(self, field: Battlefield) -> None:
        self.heroes = field.heroes
        self._moves: dict[int, str] = {}
        self._warned: dict[tuple[int, str], bool] = {}
        """The moves that were warned of, and whether each could be broken."""
        self.costs: dict[tuple[Cause, int, str], Cost] = {}
        self._counted: set[tuple[Cause, int, str]] = set()
        """The enemies' moves of this round. One that hits several times still landed once."""

    def add(self, cause: Cause, weight: float, damage: int = 0, source: int = -1, ref: str = "") -> None:
        key = (cause, source, ref)
        cost = self.costs.setdefault(key, Cost(*key))
        cost.times += key not in self._counted
        if source >= 0:
            self._counted.add(key)
        cost.damage += damage
        cost.weight += weight

    def add_wound(self, cause: Cause, hero: int, damage: int, source: int = -1, ref: str = "") -> None:
        self.add(cause, damage / self.heroes[hero].stats.hp, damage, source, ref)

    def _add_blow(self, hit: events.Hit, move: str) -> None:
        is_heavy = (hit.by, move) in self._warned or hit.amount >= _HEAVY * self.heroes[hit.who].stats.hp
        if is_heavy and not hit.blocked:
            self.add_wound("unguarded", hit.who, hit.amount, hit.by, move)
        elif self._warned.get((hit.by, move)):
            self.add_wound("unbroken", hit.who, hit.amount, hit.by, move)
        else:
            self.add_wound("worn_down", hit.who, hit.amount, hit.by)

    def read(self, event: Event) -> None:
        heroes = len(self.heroes)
        if isinstance(event, events.RoundOpened):
            self._moves.clear()
            self._counted.clear()
        elif isinstance(event, events.Warned):
            self._warned[event.who, event.move] = event.is_breakable
        elif isinstance(event, events.Acted):
            self._moves[event.who] = event.ref
        elif isinstance(event, events.Hit) and event.who < heroes and event.by in self._moves:
            self._add_blow(event, self._moves[event.by])
        elif isinstance(event, events.Hurt) and event.who < heroes and event.status:
            self.add_wound("over_time", event.who, event.amount, ref=event.cause)
        elif isinstance(event, events.DrumDropped) and event.cause != "spent" and event.count >= _NOTABLE_DRUM:
            self.add("drum", _DRUM_WEIGHT)


def greatest_costs(setup: Setup, field: Battlefield, happened: Iterable[Event], most: int = 2) -> list[Cost]:
    """The greatest first. Plain blows are named only when the party made no mistake worth telling."""
    ledger = _Ledger(field)
    for event in happened:
        ledger.read(event)
    party = [(setup.entrants[hero.index], hero) for hero in field.heroes if hero.out != "left"]
    for entrant, hero in party:
        ledger.add("wounded", 1 - entrant.health)
        for _ in hero.belt:
            ledger.add("potions", _POTION_WEIGHT)
    costs = sorted(ledger.costs.values(), key=lambda cost: -cost.weight)
    mistakes = [cost for cost in costs if cost.cause != "worn_down" and cost.weight >= _WORTH_TELLING * len(party)]
    return mistakes[:most] or [cost for cost in costs if cost.cause == "worn_down"][:1]
