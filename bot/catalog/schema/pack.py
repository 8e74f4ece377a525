"""A pack: one whole, checked set of content."""

import hashlib
import json
from functools import cached_property
from typing import Any

from bot.catalog.schema.enemies import Counter, Enemy, Rank
from bot.catalog.schema.heroes import HeroClass, Skill, Upgrade
from bot.catalog.schema.language import Status
from bot.catalog.schema.rules import Rules
from bot.catalog.schema.values import Model
from bot.catalog.schema.world import Achievement, Affix, Encounter, Event, Item, Zone
from bot.catalog.text.templates import key_of, worded_parts

KINDS: dict[str, type[Model]] = {
    "classes": HeroClass,
    "skills": Skill,
    "upgrades": Upgrade,
    "statuses": Status,
    "enemies": Enemy,
    "counters": Counter,
    "encounters": Encounter,
    "zones": Zone,
    "events": Event,
    "items": Item,
    "affixes": Affix,
    "achievements": Achievement,
}
"""The folders of content, and what each entry in them is."""


def digest_of(values: object) -> str:
    return hashlib.sha256(json.dumps(values, ensure_ascii=False).encode()).hexdigest()[:16]


class Pack(Model):
    rules: Rules
    classes: dict[str, HeroClass]
    skills: dict[str, Skill]
    upgrades: dict[str, Upgrade]
    statuses: dict[str, Status]
    enemies: dict[str, Enemy]
    counters: dict[str, Counter]
    encounters: dict[str, Encounter]
    zones: dict[str, Zone]
    events: dict[str, Event]
    items: dict[str, Item]
    affixes: dict[str, Affix]
    achievements: dict[str, Achievement]

    def entries(self, kind: str) -> dict[str, Any]:
        found: dict[str, Any] = getattr(self, kind)
        return found

    def to_json(self) -> str:
        # Defaults are written out, so that a later release cannot change what a stored pack means.
        return self.model_dump_json(exclude_none=True)

    @cached_property
    def digest(self) -> str:
        return digest_of(self.to_json())

    @cached_property
    def zone_order(self) -> tuple[str, ...]:
        return tuple(sorted(self.zones, key=lambda zone: self.zones[zone].level))

    @cached_property
    def class_order(self) -> tuple[str, ...]:
        return tuple(sorted(self.classes, key=lambda name: self.classes[name].order))

    @cached_property
    def pools(self) -> dict[str, tuple[str, ...]]:
        """Each class's upgrades, with those of its role."""
        return {
            name: tuple(key for key, upgrade in self.upgrades.items() if upgrade.owner in (name, spec.role))
            for name, spec in self.classes.items()
        }

    @cached_property
    def names(self) -> dict[str, str]:
        """Every English name, by the key that translates it."""
        parts = (found for kind in KINDS for found in worded_parts(self.entries(kind), (kind,)))
        return {key_of(trail): line for trail, _, line in parts if trail[-1] == "name"}

    @cached_property
    def memo(self) -> dict[object, Any]:
        """Where the engine keeps what it derives from this pack, so that both are freed together."""
        return {}

    def encounters_of(self, zone: str, rank: Rank) -> list[str]:
        return [
            key
            for key, encounter in self.encounters.items()
            if encounter.zone == zone and encounter.rank == rank and encounter.use == "expedition"
        ]

    def encounters_for(self, use: str) -> list[str]:
        return [key for key, encounter in self.encounters.items() if encounter.use == use]

    def zone_at(self, level: int) -> str:
        """The zone that a hero of this level belongs in."""
        reached = [zone for zone in self.zone_order if self.zones[zone].level <= level]
        return reached[-1] if reached else self.zone_order[0]
