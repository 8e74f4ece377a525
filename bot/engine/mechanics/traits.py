"""Adds up what a fighter carries: its picks, milestones, phase and statuses."""

from collections.abc import Iterator, Sequence
from typing import Final
from zlib import crc32

from bot.catalog.schema.language import Mods, Trait
from bot.catalog.schema.pack import Pack
from bot.engine.mechanics.shape import SHAPING_MODS, shape_of
from bot.engine.model.fighters import ActiveStatus, EnemyFighter, Fighter, HeroFighter
from bot.engine.model.traits import Hook, Traits

_MEMO_LIMIT: Final = 2_000
_MOST_VARIANTS: Final = 40
_NO_MODS: Final = Mods()


class _Source:
    """One thing that a fighter carries, with all that can be worked out before it is carried."""

    __slots__ = ("boosts", "hooks", "mods", "reshapes")

    def __init__(self, key: str, named_after: str, trait: Trait) -> None:
        self.mods = trait.mods
        self.boosts = trait.boosts
        self.reshapes = any(name in SHAPING_MODS for name, _ in trait.mods.changes)
        self.hooks: list[Hook] = []
        for index, trigger in enumerate(trait.triggers):
            path = f"{key}.triggers.{index}"
            self.hooks.append(Hook(path, path if trigger.name else named_after, trigger, crc32(path.encode())))


def _milestones(pack: Pack, kind: str, level: int) -> Iterator[_Source]:
    for index, milestone in enumerate(pack.classes[kind].milestones):
        if milestone.level <= level:
            yield _Source(f"classes.{kind}.milestones.{index}", f"classes.{kind}", milestone)


def _carried(pack: Pack, path: str) -> _Source:
    source: _Source | None = pack.memo.get(path)
    if source is None:
        kind, key, *part = path.split(".")
        entry = pack.entries(kind)[key]
        source = _Source(path, f"{kind}.{key}", getattr(entry, part[0]) if part else entry)
        pack.memo[path] = source
    return source


def _enemy_sources(pack: Pack, fighter: EnemyFighter) -> Iterator[_Source]:
    enemy = pack.enemies[fighter.kind]
    key = f"enemies.{fighter.kind}"
    yield _Source(key, key, enemy)
    for path in fighter.carries:
        yield _carried(pack, path)
    if fighter.phase:
        key = f"{key}.phases.{fighter.phase - 1}"
        yield _Source(key, key, enemy.phases[fighter.phase - 1])


def _grow(pack: Pack, base: Traits | None, sources: list[tuple[_Source, int]]) -> Traits:
    """The traits of one who carries these as well, so many times each."""
    mods = (base.mods if base else _NO_MODS).plus([(source.mods, times) for source, times in sources])
    hooks = dict(base.hooks) if base else {}
    boosts = list(base.boosts) if base else []
    shape = base.shape if base else None
    for source, times in sources:
        boosts += source.boosts * times
        for hook in source.hooks:
            hooks[hook.trigger.at] = [*hooks.get(hook.trigger.at, ()), hook]
        if source.reshapes:
            shape = None
    return Traits(mods, shape or shape_of(mods, pack.rules.combat), hooks, boosts, {}, "")


def _remember(pack: Pack, key: object, traits: Traits) -> Traits:
    if len(pack.memo) > _MEMO_LIMIT:
        # A variant refers back to its plain traits, and the lab seldom collects cycles.
        for known in pack.memo.values():
            if isinstance(known, Traits):
                known.variants.clear()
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
        return _remember(pack, key, _grow(pack, None, [(source, 1) for source in sources]))
    last = (_carried(pack, f"upgrades.{picks[-1]}"), 1)
    return _remember(pack, key, _grow(pack, build_traits(pack, kind, level, picks[:-1], carries), [last]))


def _plain_traits(pack: Pack, fighter: Fighter) -> Traits:
    if isinstance(fighter, HeroFighter):
        return build_traits(pack, fighter.kind, fighter.level, fighter.picks, fighter.carries)
    assert isinstance(fighter, EnemyFighter)
    key = ("enemy", fighter.kind, fighter.phase, fighter.carries)
    traits: Traits | None = pack.memo.get(key)
    return traits or _remember(pack, key, _grow(pack, None, [(one, 1) for one in _enemy_sources(pack, fighter)]))


def _with_statuses(pack: Pack, plain: Traits, statuses: dict[str, ActiveStatus]) -> Traits:
    if not statuses:
        return plain
    key = tuple([(name, active.stacks) for name, active in statuses.items() if name not in pack.inert_statuses])
    if not key:
        return plain
    if traits := plain.variants.get(key):
        return traits
    traits = _grow(pack, plain, [(_carried(pack, f"statuses.{name}"), stacks) for name, stacks in key])
    grants: dict[str, str] = {grant: name for name in statuses if (grant := pack.statuses[name].grants)}
    traits.grants = grants
    traits.stun = grants.get("frozen") or grants.get("stunned") or grants.get("delayed") or grants.get("held", "")
    traits.plain = plain
    if len(plain.variants) >= _MOST_VARIANTS:
        plain.variants.clear()
    plain.variants[key] = traits
    return traits


def note_statuses(pack: Pack, fighter: Fighter) -> None:
    """Call after a change to a fighter's statuses."""
    fighter.traits = _with_statuses(pack, fighter.traits.plain or fighter.traits, fighter.statuses)  # type: ignore[misc]


def refresh_traits(pack: Pack, fighter: Fighter) -> None:
    """Call for a new fighter, and after a change of phase."""
    traits = _with_statuses(pack, _plain_traits(pack, fighter), fighter.statuses)
    fighter.traits = traits  # type: ignore[misc]  # mypy does not see a dataclass's inherited slots.
