"""Checks that need more than one field or entry. Each yields the trail of what is wrong, and the cause."""

from collections.abc import Container, Iterator, Mapping
from typing import get_args

from bot.catalog.faults import unknown
from bot.catalog.files.reader import KeyPath
from bot.catalog.schema.conditions import FIGHTER_GAUGES
from bot.catalog.schema.enemies import MAX_ENEMIES, Enemy, Rank
from bot.catalog.schema.language import BLOWS, Status
from bot.catalog.schema.pack import KINDS, Pack
from bot.catalog.schema.values import Model
from bot.catalog.schema.world import Difficulty
from bot.catalog.text.templates import PLACEHOLDER, figures_for, worded_parts

Findings = Iterator[tuple[KeyPath, str]]
OFFER_SIZE = 3
MAX_CLASSES = 15
MAX_ZONES = 25


def placeholder_faults(
    template: str, part: Model, statuses: Mapping[str, Status], unread: Container[str]
) -> Iterator[str]:
    """`unread` are entries, as `kind.id`, with faults of their own. Quoting one is not a further fault."""
    if "{" not in template and "}" not in template:
        return
    known = figures_for(template, part, statuses)
    for name in PLACEHOLDER.findall(template):
        if name not in known and f"statuses.{name.partition('.')[0]}" not in unread:
            yield f"{unknown('placeholder', name, known)} (it has: {', '.join(known) or 'none'})"
    if set("{}") & set(PLACEHOLDER.sub("", template)):
        yield "a brace is not closed"


def _texts(pack: Pack, unread: Container[str]) -> Findings:
    for kind in KINDS:
        for trail, part, template in worded_parts(pack.entries(kind), (kind,)):
            yield from ((trail, cause) for cause in placeholder_faults(template, part, pack.statuses, unread))


def _moves_named(enemy: Enemy) -> Iterator[tuple[KeyPath, str | None]]:
    for field in ("script", "rules"):
        yield from (((field, index, "move"), rule.move) for index, rule in enumerate(getattr(enemy, field)))
    yield from ((("cycle", index), move) for index, move in enumerate(enemy.cycle))
    for number, phase in enumerate(enemy.phases):
        yield from ((("phases", number, "cycle", index), move) for index, move in enumerate(phase.cycle))
    for key, move in enemy.moves.items():
        yield ("moves", key, "then"), move.then
        yield ("moves", key, "sets_up"), move.sets_up


def _enemies(pack: Pack) -> Findings:
    for key, enemy in pack.enemies.items():
        here = ("enemies", key)
        named = [(trail, move) for trail, move in _moves_named(enemy) if move]
        yield from (((*here, *at), unknown("move", move, enemy.moves)) for at, move in named if move not in enemy.moves)
        for name, move in enemy.moves.items():
            if not move.weight and all(name != other for _, other in named):
                yield (*here, "moves", name), "unreachable: its weight is 0, and no script, cycle or rule plays it"
            for index, effect in enumerate(move.effects):
                if effect.do in BLOWS and (effect.chance < 10_000 or effect.of == "last_hit"):
                    cause = "an enemy's blow is announced, so it cannot hang on 'chance' or 'last_hit'"
                    yield (*here, "moves", name, "effects", index), cause
        plain = (not (m.when or m.cooldown or m.uses or m.special or m.warn or m.mirror) for m in enemy.moves.values())
        if not any(plain):
            yield (*here, "moves"), "needs one move that is always possible: no condition, limit, warning or special"
        thresholds = [phase.below for phase in enemy.phases]
        if thresholds != sorted(set(thresholds), reverse=True):
            yield (*here, "phases"), "each phase must begin below the one before"
        if enemy.drop and not enemy.drops:
            yield (*here, "drop"), "has a drop chance but no 'drops'"


def _prerequisites(pack: Pack, key: str) -> set[str]:
    found: set[str] = set()
    queue = [key]
    while queue:
        needs = pack.upgrades[name].needs if (name := queue.pop()) in pack.upgrades else ()
        queue += [need for need in needs if need not in found]
        found.update(needs)
    return found


def _upgrades(pack: Pack) -> Findings:
    for key in pack.upgrades:
        if key in (needed := _prerequisites(pack, key)):
            yield ("upgrades", key, "needs"), f"a cycle of prerequisites among: {', '.join(sorted(needed))}"


def _items(pack: Pack) -> Findings:
    for key, item in pack.items.items():
        if item.sell is not None and item.sell > item.price:
            yield ("items", key, "sell"), f"sells for {item.sell}, above its price of {item.price}"
    for key in pack.statuses.keys() & set(FIGHTER_GAUGES):
        yield ("statuses", key), f"'{key}' already means something in conditions; choose another id"
    for key, zone in pack.zones.items():
        if zone.potion in pack.items and pack.items[zone.potion].type != "potion":
            yield ("zones", key, "potion"), f"'{zone.potion}' is not a potion"


def _classes(pack: Pack) -> Findings:
    owners = {*pack.classes, *(spec.role for spec in pack.classes.values())}
    top = len(pack.rules.growth.xp) + 1
    for key, upgrade in pack.upgrades.items():
        if upgrade.owner not in owners:
            yield ("upgrades", key, "owner"), unknown("class or role", upgrade.owner, owners)
        elif not any({key, *upgrade.needs} <= set(pool) for pool in pack.pools.values()):
            yield ("upgrades", key, "needs"), "unreachable: no class can take both it and all that it needs"
        elif upgrade.level > top:
            yield ("upgrades", key, "level"), f"unreachable: the last level is {top}"
    for key in pack.classes:
        starting = [skill for skill in pack.skills.values() if (skill.owner, skill.level, skill.realm) == (key, 1, 0)]
        if len(starting) < pack.rules.cards.min_skills:
            yield ("classes", key), f"needs at least {pack.rules.cards.min_skills} skills at level 1"
        pool = [pack.upgrades[name] for name in pack.pools[key]]
        if sum(pick.repeatable and not pick.needs and pick.level == 1 for pick in pool) < OFFER_SIZE:
            yield ("classes", key), f"needs {OFFER_SIZE} repeatable upgrades with no needs, so that an offer is full"
    for kind, most in (("classes", MAX_CLASSES), ("zones", MAX_ZONES)):
        yield from (((kind, key), f"a Discord screen fits {most} {kind}") for key in list(pack.entries(kind))[most:])


def _zones(pack: Pack) -> Findings:
    sets = {item.set for item in pack.items.values() if item.set}
    for key, zone in pack.zones.items():
        for rank in get_args(Rank):
            if not pack.encounters_of(key, rank):
                yield ("zones", key), f"needs an encounter of rank {rank}"
        for difficulty in get_args(Difficulty):
            gear = getattr(zone.recommend, difficulty).gear
            if gear and gear not in sets:
                yield ("zones", key, "recommend", difficulty, "gear"), unknown("gear set", gear, sets)
    for key, encounter in pack.encounters.items():
        if sum(pack.enemies[enemy].count for enemy in encounter.enemies) > MAX_ENEMIES:
            yield ("encounters", key, "enemies"), f"at most {MAX_ENEMIES} enemies fit the board"


def check_entries(pack: Pack, unread: Container[str]) -> Findings:
    """The checks that still make sense when some entries could not be read."""
    yield from _texts(pack, unread)
    yield from _enemies(pack)
    yield from _upgrades(pack)
    yield from _items(pack)


def check_whole(pack: Pack) -> Findings:
    yield from _classes(pack)
    yield from _zones(pack)
