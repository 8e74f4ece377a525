"""What cost a party most in a battle that it lost, found by playing the battle again."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Literal

from bot.catalog.schema.pack import Pack
from bot.engine.combat import battle, threats
from bot.engine.mechanics.context import BattleContext
from bot.engine.model import events
from bot.engine.model.events import Event
from bot.engine.model.inputs import Input
from bot.engine.model.setup import Setup

Cause = Literal["unguarded", "unbroken", "over_time", "drum", "potions", "wounded", "worn_down"]

_NOTABLE_DRUM = 3
# What does not show as lost HP is weighed as this share of a hero's.
_DRUM_WEIGHT = 0.08
_POTION_WEIGHT = 0.25
_WORTH_TELLING = 0.15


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
    def __init__(self, context: BattleContext) -> None:
        self.context = context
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
        self.add(cause, damage / self.context.fighters[hero].stats.hp, damage, source, ref)

    def add_round(self, happened: Iterable[Event], heavy: Container[int], breakable: Container[int]) -> None:
        heroes = len(self.context.field.heroes)
        moves: dict[int, str] = {}
        self._counted.clear()
        for event in happened:
            if isinstance(event, events.Acted):
                moves[event.who] = event.action
            elif isinstance(event, events.Hit) and event.who < heroes and event.by in moves:
                if event.by in heavy and not event.blocked:
                    self.add_wound("unguarded", event.who, event.amount, event.by, moves[event.by])
                elif event.by in breakable:
                    self.add_wound("unbroken", event.who, event.amount, event.by, moves[event.by])
                else:
                    self.add_wound("worn_down", event.who, event.amount, event.by)
            elif isinstance(event, events.Hurt) and event.who < heroes and event.cause.startswith("statuses."):
                self.add_wound("over_time", event.who, event.amount, ref=event.cause)
            elif isinstance(event, events.DrumDropped) and event.cause != "spent" and event.count >= _NOTABLE_DRUM:
                self.add("drum", _DRUM_WEIGHT)


def greatest_costs(pack: Pack, setup: Setup, inputs: Iterable[Input], most: int = 2) -> list[Cost]:
    """The greatest first. Plain blows are named only when the party made no mistake worth telling."""
    context = battle.start(pack, setup)
    ledger = _Ledger(context)
    for move in inputs:
        enemies = [enemy for enemy in context.field.enemies if enemy.hp > 0 and enemy.intent]
        heavy = {enemy.index for enemy in enemies if threats.is_heavy(context, enemy)}
        breakable = {enemy.index for enemy in enemies if enemy.intent and enemy.intent.move in enemy.breaking}
        ledger.add_round(battle.play(context, move), heavy, breakable)
    party = [
        (entrant, hero) for entrant, hero in zip(setup.entrants, context.field.heroes, strict=True) if not hero.gone
    ]
    for entrant, hero in party:
        ledger.add("wounded", 1 - entrant.health)
        for _ in hero.belt:
            ledger.add("potions", _POTION_WEIGHT)
    costs = sorted(ledger.costs.values(), key=lambda cost: -cost.weight)
    mistakes = [cost for cost in costs if cost.cause != "worn_down" and cost.weight >= _WORTH_TELLING * len(party)]
    return mistakes[:most] or [cost for cost in costs if cost.cause == "worn_down"][:1]
