"""What happened in a battle, as it is stored. No later rule can change it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from pydantic import TypeAdapter

from bot.engine.model.events import Event, RoundOpened
from bot.engine.model.fighters import Exit, Fighter
from bot.engine.model.state import Battlefield
from bot.game.records.events import SavedEvent


@dataclass(slots=True)
class Vitals:
    """How one fighter stood."""

    kind: str
    hp: int
    full_hp: int
    armour: int = 0
    out: Exit | None = None

    @classmethod
    def of(cls, fighter: Fighter) -> Self:
        """A fighter as it stands now."""
        return cls(fighter.kind, fighter.hp, fighter.stats.hp, fighter.armour, fighter.out)


@dataclass(slots=True)
class Scene:
    """All that one input led to, and how the field then stood."""

    round: int
    heroes: list[Vitals]
    enemies: list[Vitals]
    events: list[SavedEvent] = field(default_factory=list)

    @classmethod
    def of(cls, field: Battlefield, events: Iterable[Event] = ()) -> Self:
        """The field as it stands after these events."""
        return cls(field.round, [*map(Vitals.of, field.heroes)], [*map(Vitals.of, field.enemies)], list(events))

    @property
    def first_round(self) -> int:
        """The round in which it began."""
        opened = [event.round for event in self.events if type(event) is RoundOpened]
        return max(1, opened[0] - 1) if opened else self.round


class RoundStory(NamedTuple):
    """One round's events, and how things stood after it."""

    events: list[Event]
    after: Scene


def rounds_of(scenes: Sequence[Scene]) -> dict[int, RoundStory]:
    """A battle by the numbers of its rounds."""
    rounds: dict[int, RoundStory] = {}
    for scene in scenes:
        number = scene.first_round
        for event in scene.events:
            if type(event) is RoundOpened:
                number = event.round
            earlier = rounds[number].events if number in rounds else []
            earlier.append(event)
            rounds[number] = RoundStory(earlier, scene)
    return rounds


_ADAPTER = TypeAdapter(Scene)


def write_scene(scene: Scene) -> bytes:
    """A scene as it is stored while its battle goes on."""
    return _ADAPTER.dump_json(scene, exclude_defaults=True)


def read_scene(saved: bytes) -> Scene:
    """The other way. Its format is its activity's."""
    return _ADAPTER.validate_json(saved)
