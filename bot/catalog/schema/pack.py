"""A pack: one whole, checked set of content."""

import hashlib
import itertools
import json
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from bot.catalog.faults import key_of
from bot.catalog.schema.combos import Combo
from bot.catalog.schema.enemies import Counter, Enemy, Rank
from bot.catalog.schema.festivals import Festival, Season
from bot.catalog.schema.heroes import Build, HeroClass, Skill, Upgrade
from bot.catalog.schema.language import Status
from bot.catalog.schema.life import Errand, Mercenary, Quest, Title
from bot.catalog.schema.parts import WordedPart, worded_parts
from bot.catalog.schema.rules import Rules
from bot.catalog.schema.totems import Curse, Omen, Totem
from bot.catalog.schema.values import Model, adapter_of
from bot.catalog.schema.world import Achievement, Affix, Encounter, Event, Item, Zone

KINDS: dict[str, type[Model]] = {
    "classes": HeroClass,
    "skills": Skill,
    "combos": Combo,
    "upgrades": Upgrade,
    "builds": Build,
    "totems": Totem,
    "curses": Curse,
    "omens": Omen,
    "statuses": Status,
    "enemies": Enemy,
    "counters": Counter,
    "encounters": Encounter,
    "zones": Zone,
    "events": Event,
    "items": Item,
    "affixes": Affix,
    "achievements": Achievement,
    "errands": Errand,
    "quests": Quest,
    "titles": Title,
    "mercenaries": Mercenary,
    "festivals": Festival,
}
"""The folders of content, and what each entry in them is."""


def digest_of(values: object) -> str:
    """A short name for any JSON value, which changes whenever the value does."""
    return hashlib.sha256(json.dumps(values, ensure_ascii=False).encode()).hexdigest()[:16]


class Pack(Model):
    """All the rules and entries that a game is played with."""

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
    combos: dict[str, Combo]
    builds: dict[str, Build]
    totems: dict[str, Totem]
    curses: dict[str, Curse]
    omens: dict[str, Omen]
    errands: dict[str, Errand]
    quests: dict[str, Quest]
    titles: dict[str, Title]
    mercenaries: dict[str, Mercenary]
    festivals: dict[str, Festival]

    def entries(self, kind: str) -> dict[str, Any]:
        """The entries of one of `KINDS`, by id."""
        found: dict[str, Any] = getattr(self, kind)
        return found

    def lines(self) -> Iterator[WordedPart]:
        """Every line that players read in this pack."""
        for kind in KINDS:
            yield from worded_parts(self.entries(kind), (kind,))

    def to_json(self) -> str:
        """The pack as it is stored. Defaults are written out, so that a later release cannot change its meaning."""
        return adapter_of(Pack).dump_json(self, exclude_none=True).decode()

    @cached_property
    def digest(self) -> str:
        """The name that the pack is stored under."""
        return digest_of(self.to_json())

    @cached_property
    def festival_in(self) -> dict[str, str]:
        """The festival of each zone that has one. Such a zone stands beside the others, and has no number."""
        return {festival.zone: key for key, festival in self.festivals.items()}

    @cached_property
    def zone_order(self) -> tuple[str, ...]:
        """Zone ids, in the order in which they open. Of two at one level, the campaign's is first."""
        campaign = self.rules.growth.campaign
        chained = [zone for zone in self.zones if zone not in self.festival_in]
        return tuple(sorted(chained, key=lambda zone: (self.zones[zone].level, zone not in campaign)))

    @cached_property
    def numbered_zones(self) -> tuple[str, ...]:
        """Zone ids, by the numbers that mean them. A new zone takes no number from an old one."""
        campaign = [zone for zone in self.rules.growth.campaign if zone in self.zones]
        return tuple(dict.fromkeys([*campaign, *self.zone_order]))

    def number_of(self, zone: str) -> int:
        """The number that means a zone, or 0 for a festival's."""
        return 0 if zone in self.festival_in else self.numbered_zones.index(zone) + 1

    @cached_property
    def class_order(self) -> tuple[str, ...]:
        """Class ids, in the order in which they are offered."""
        return tuple(sorted(self.classes, key=lambda name: self.classes[name].order))

    @cached_property
    def omen_order(self) -> tuple[str, ...]:
        """Omen ids, from the foot of the ladder."""
        return tuple(sorted(self.omens, key=lambda name: self.omens[name].order))

    @cached_property
    def pools(self) -> dict[str, tuple[str, ...]]:
        """Each class's upgrades, with those of its role."""
        return {
            name: tuple(key for key, upgrade in self.upgrades.items() if upgrade.owner in (name, hero_class.role))
            for name, hero_class in self.classes.items()
        }

    @cached_property
    def skill_pools(self) -> dict[str, tuple[str, ...]]:
        """The skills that each class can be offered: its own, and those of no class."""
        return {
            name: tuple(key for key, skill in self.skills.items() if skill.owner in (name, None))
            for name in self.classes
        }

    @cached_property
    def combo_of(self) -> dict[tuple[str, str], str]:
        """The combo that two skills set off, in either order."""
        found = {}
        for key, combo in self.combos.items():
            for first, second in itertools.product(combo.first, combo.second):
                found[first, second] = key
                found[second, first] = key
        return found

    @cached_property
    def inert_statuses(self) -> frozenset[str]:
        """Those that change nothing about their bearer, such as one that only ticks."""
        return frozenset(
            key
            for key, status in self.statuses.items()
            if not (status.mods.changes or status.triggers or status.boosts or status.grants)
        )

    @cached_property
    def names(self) -> dict[str, str]:
        """Every English name, by the key that translates it."""
        return {key_of(line.path): line.english for line in self.lines() if line.path[-1] == "name"}

    @cached_property
    def memo(self) -> dict[object, Any]:
        """Where the engine keeps what it derives from this pack, so that both are freed together."""
        return {}

    def encounters_of(self, zone: str, rank: Rank) -> list[str]:
        """The encounters of one rank that an expedition in `zone` may meet."""
        return [
            key
            for key, encounter in self.encounters.items()
            if encounter.zone == zone and encounter.rank == rank and encounter.use == "expedition"
        ]

    def encounters_for(self, use: str) -> list[str]:
        """The encounters that are kept for one use, such as raids."""
        return [key for key, encounter in self.encounters.items() if encounter.use == use]

    def season_of(self, festival: str, since: int) -> Season | None:
        """When a festival is open: on this day, or else next. None if it never will be again, or is turned off."""
        if festival in self.rules.life.festivals.turned_off:
            return None
        return next(self.festivals[festival].seasons(since), None)

    def open_festivals(self, day: int) -> dict[str, Season]:
        """Those that are open on a day, the one that ends last first."""
        seasons = [(key, self.season_of(key, day)) for key in self.festivals]
        found = [(key, season) for key, season in seasons if season and season.first_day <= day]
        return dict(sorted(found, key=lambda entry: -entry[1].last_day))

    def zone_at(self, level: int) -> str:
        """The zone that a hero of this level belongs in."""
        reached = [zone for zone in self.zone_order if self.zones[zone].level <= level]
        return reached[-1] if reached else self.zone_order[0]

    def reward_at(self, level: int) -> int:
        """The gold of one ordinary fight in the zone of a hero of this level."""
        return self.zones[self.zone_at(level)].reward
