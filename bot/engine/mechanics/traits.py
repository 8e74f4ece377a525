"""Adds up what a fighter carries: its picks, milestones, phase and statuses."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.catalog.schema.language import Boost, Mods, Moment, Trait, Trigger
from bot.catalog.schema.pack import Pack
from bot.engine.mechanics.shape import Shape, shape_of
from bot.engine.model.state import EnemyFighter, Fighter, HeroFighter

_MEMO_LIMIT = 2_000


class Hook(NamedTuple):
    key: str
    """Unique on its fighter, to remember that it has fired."""
    name: str
    """The content part whose name the log uses."""
    trigger: Trigger


@dataclass(slots=True)
class Traits:
    mods: Mods
    shape: Shape
    hooks: dict[Moment, list[Hook]]
    boosts: list[Boost]
    grants: dict[str, str]
    """What its statuses grant, and which status grants it."""
    stun: str
    """The status that costs it its next action, if any."""


Source = tuple[str, str, Trait, int]
"""A trait's own key, the key of what it is named after, the trait, and how many times it counts."""


def _own_sources(pack: Pack, kind: str, level: int, picks: Iterable[str]) -> Iterator[Source]:
    for index, milestone in enumerate(pack.classes[kind].milestones):
        if milestone.level <= level:
            yield f"classes.{kind}.milestones.{index}", f"classes.{kind}", milestone, 1
    for pick in picks:
        yield f"upgrades.{pick}", f"upgrades.{pick}", pack.upgrades[pick], 1


def _sources(pack: Pack, fighter: Fighter) -> Iterator[Source]:
    if isinstance(fighter, HeroFighter):
        yield from _own_sources(pack, fighter.kind, fighter.level, fighter.picks)
    elif isinstance(fighter, EnemyFighter):
        enemy, key = pack.enemies[fighter.kind], f"enemies.{fighter.kind}"
        yield key, key, enemy, 1
        if fighter.phase:
            key = f"{key}.phases.{fighter.phase - 1}"
            yield key, key, enemy.phases[fighter.phase - 1], 1
    for name, held in fighter.statuses.items():
        yield f"statuses.{name}", f"statuses.{name}", pack.statuses[name], held.stacks


def _add_up(pack: Pack, sources: Iterable[Source], statuses: Iterable[str]) -> Traits:
    totals: dict[str, Any] = defaultdict(int)
    hooks: dict[Moment, list[Hook]] = {}
    boosts: list[Boost] = []
    for key, name, trait, times in sources:
        for mod, change in trait.mods.changes:
            totals[mod] += change * times
        boosts += trait.boosts * times
        for index, trigger in enumerate(trait.triggers):
            own_key = f"{key}.triggers.{index}"
            hooks.setdefault(trigger.at, []).append(Hook(own_key, own_key if trigger.name else name, trigger))
    mods = Mods(**totals)
    grants: dict[str, str] = {grant: name for name in statuses if (grant := pack.statuses[name].grants)}
    stun = grants.get("frozen") or grants.get("stunned", "")
    return Traits(mods, shape_of(mods, pack.rules.combat), hooks, boosts, grants, stun)


def build_traits(pack: Pack, kind: str, level: int, picks: Iterable[str]) -> Traits:
    """Those of a hero outside a battle."""
    return _add_up(pack, _own_sources(pack, kind, level, picks), ())


def refresh(pack: Pack, fighter: Fighter) -> None:
    """Call after a change to a fighter's statuses or phase."""
    own = (fighter.level, *fighter.picks) if isinstance(fighter, HeroFighter) else getattr(fighter, "phase", 0)
    key = (fighter.kind, own, *[(name, held.stacks) for name, held in fighter.statuses.items()])
    memo = pack.memo
    if (traits := memo.get(key)) is None:
        if len(memo) > _MEMO_LIMIT:
            memo.clear()
        traits = memo[key] = _add_up(pack, _sources(pack, fighter), fighter.statuses)
    fighter.traits = traits
