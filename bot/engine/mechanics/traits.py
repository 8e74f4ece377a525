"""Adds up what a fighter carries: its picks, milestones, phase and statuses."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from bot.catalog.schema.language import Boost, Mods, Moment, Trait
from bot.catalog.schema.pack import Pack
from bot.engine.mechanics.shape import shape_of
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter
from bot.engine.model.traits import Hook, Traits

_MEMO_LIMIT = 2_000


class _Source(NamedTuple):
    key: str
    named_after: str
    trait: Trait
    times: int = 1


def _build_sources(pack: Pack, kind: str, level: int, picks: Iterable[str]) -> Iterator[_Source]:
    for index, milestone in enumerate(pack.classes[kind].milestones):
        if milestone.level <= level:
            yield _Source(f"classes.{kind}.milestones.{index}", f"classes.{kind}", milestone)
    for pick in picks:
        yield _Source(f"upgrades.{pick}", f"upgrades.{pick}", pack.upgrades[pick])


def _fighter_sources(pack: Pack, fighter: Fighter) -> Iterator[_Source]:
    if isinstance(fighter, HeroFighter):
        yield from _build_sources(pack, fighter.kind, fighter.level, fighter.picks)
    elif isinstance(fighter, EnemyFighter):
        enemy = pack.enemies[fighter.kind]
        key = f"enemies.{fighter.kind}"
        yield _Source(key, key, enemy)
        if fighter.phase:
            key = f"{key}.phases.{fighter.phase - 1}"
            yield _Source(key, key, enemy.phases[fighter.phase - 1])
    for name, status in fighter.statuses.items():
        yield _Source(f"statuses.{name}", f"statuses.{name}", pack.statuses[name], status.stacks)


def _add_up(pack: Pack, sources: Iterable[_Source], statuses: Iterable[str]) -> Traits:
    totals: dict[str, Any] = defaultdict(int)
    hooks: dict[Moment, list[Hook]] = {}
    boosts: list[Boost] = []
    for source in sources:
        for mod, change in source.trait.mods.changes:
            totals[mod] += change * source.times
        boosts += source.trait.boosts * source.times
        for index, trigger in enumerate(source.trait.triggers):
            key = f"{source.key}.triggers.{index}"
            name = key if trigger.name else source.named_after
            hooks.setdefault(trigger.at, []).append(Hook(key, name, trigger))
    mods = Mods(**totals)
    grants: dict[str, str] = {grant: name for name in statuses if (grant := pack.statuses[name].grants)}
    stun = grants.get("frozen") or grants.get("stunned", "")
    return Traits(mods, shape_of(mods, pack.rules.combat), hooks, boosts, grants, stun)


def build_traits(pack: Pack, kind: str, level: int, picks: Iterable[str]) -> Traits:
    """The traits of a hero outside a battle."""
    return _add_up(pack, _build_sources(pack, kind, level, picks), ())


def refresh_traits(pack: Pack, fighter: Fighter) -> None:
    """Call after a change to a fighter's statuses or phase."""
    build = (fighter.level, *fighter.picks) if isinstance(fighter, HeroFighter) else getattr(fighter, "phase", 0)
    key = (fighter.kind, build, *[(name, status.stacks) for name, status in fighter.statuses.items()])
    memo = pack.memo
    traits = memo.get(key)
    if traits is None:
        if len(memo) > _MEMO_LIMIT:
            memo.clear()
        traits = _add_up(pack, _fighter_sources(pack, fighter), fighter.statuses)
        memo[key] = traits
    fighter.traits = traits  # type: ignore[misc]  # mypy does not see a dataclass's inherited slots.
