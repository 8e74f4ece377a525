"""Adds up what a fighter carries: its picks, milestones, phase and statuses."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple
from zlib import crc32

from bot.catalog.schema.language import Mods, Trait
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


def _milestones(pack: Pack, kind: str, level: int) -> Iterator[_Source]:
    for index, milestone in enumerate(pack.classes[kind].milestones):
        if milestone.level <= level:
            yield _Source(f"classes.{kind}.milestones.{index}", f"classes.{kind}", milestone)


def _carried(pack: Pack, path: str) -> _Source:
    kind, key, *part = path.split(".")
    entry = pack.entries(kind)[key]
    return _Source(path, f"{kind}.{key}", getattr(entry, part[0]) if part else entry)


def _enemy_sources(pack: Pack, fighter: EnemyFighter) -> Iterator[_Source]:
    enemy = pack.enemies[fighter.kind]
    key = f"enemies.{fighter.kind}"
    yield _Source(key, key, enemy)
    for path in fighter.carries:
        yield _carried(pack, path)
    if fighter.phase:
        key = f"{key}.phases.{fighter.phase - 1}"
        yield _Source(key, key, enemy.phases[fighter.phase - 1])


def _grow(pack: Pack, base: Traits | None, sources: Iterable[_Source], statuses: Iterable[str] = ()) -> Traits:
    """The traits of one who carries these as well."""
    totals: dict[str, Any] = dict(base.mods.changes) if base else {}
    hooks = dict(base.hooks) if base else {}
    boosts = list(base.boosts) if base else []
    for key, named_after, trait, times in sources:
        for mod, change in trait.mods.changes:
            totals[mod] = totals.get(mod, 0) + change * times
        boosts += trait.boosts * times
        for index, trigger in enumerate(trait.triggers):
            trigger_key = f"{key}.triggers.{index}"
            hook = Hook(trigger_key, trigger_key if trigger.name else named_after, trigger, crc32(trigger_key.encode()))
            hooks[trigger.at] = [*hooks.get(trigger.at, ()), hook]
    mods = Mods.of(totals)
    grants: dict[str, str] = {grant: name for name in statuses if (grant := pack.statuses[name].grants)}
    stun = grants.get("frozen") or grants.get("stunned") or grants.get("held", "")
    return Traits(mods, shape_of(mods, pack.rules.combat), hooks, boosts, grants, stun)


def _remember(pack: Pack, key: object, traits: Traits) -> Traits:
    if len(pack.memo) > _MEMO_LIMIT:
        pack.memo.clear()
    pack.memo[key] = traits
    return traits


def build_traits(pack: Pack, kind: str, level: int, picks: Sequence[str], carries: Sequence[str] = ()) -> Traits:
    """The traits of a hero outside a battle. Each build is its last one and a pick, so little is added up twice."""
    key = ("build", kind, level, *carries, *picks)
    traits: Traits | None = pack.memo.get(key)
    if traits:
        return traits
    if not picks:
        sources = [*_milestones(pack, kind, level), *(_carried(pack, path) for path in carries)]
        return _remember(pack, key, _grow(pack, None, sources))
    path = f"upgrades.{picks[-1]}"
    last = _Source(path, path, pack.upgrades[picks[-1]])
    return _remember(pack, key, _grow(pack, build_traits(pack, kind, level, picks[:-1], carries), [last]))


def _traits_of(pack: Pack, fighter: Fighter) -> Traits:
    sources = [
        _Source(f"statuses.{name}", f"statuses.{name}", pack.statuses[name], status.stacks)
        for name, status in fighter.statuses.items()
    ]
    if isinstance(fighter, EnemyFighter):
        return _grow(pack, None, [*_enemy_sources(pack, fighter), *sources], fighter.statuses)
    assert isinstance(fighter, HeroFighter)
    build = build_traits(pack, fighter.kind, fighter.level, fighter.picks, fighter.carries)
    return _grow(pack, build, sources, fighter.statuses)


def refresh_traits(pack: Pack, fighter: Fighter) -> None:
    """Call after a change to a fighter's statuses or phase."""
    build = (fighter.level, *fighter.picks) if isinstance(fighter, HeroFighter) else getattr(fighter, "phase", 0)
    key = (fighter.kind, build, fighter.carries, *[(name, status.stacks) for name, status in fighter.statuses.items()])
    traits = pack.memo.get(key) or _remember(pack, key, _traits_of(pack, fighter))
    fighter.traits = traits  # type: ignore[misc]  # mypy does not see a dataclass's inherited slots.
