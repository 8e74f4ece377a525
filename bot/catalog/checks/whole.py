"""Checks that a pack as a whole can be played. They run only when every entry could be read."""

from collections.abc import Callable, Iterator

from bot.catalog.checks.validation import Finding
from bot.catalog.schema.enemies import MAX_ENEMIES, RANKS
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import OFFER_SIZE

MAX_CLASSES = 15
MAX_ZONES = 25
_MOST_IN_A_MENU = 25
_MOST_ERRAND_LENGTHS = 5


def _check_upgrades(pack: Pack) -> Iterator[Finding]:
    top_level = len(pack.rules.growth.xp) + 1
    for key, upgrade in pack.upgrades.items():
        if not any({key, *upgrade.needs} <= set(pool) for pool in pack.pools.values()):
            yield ("upgrades", key, "needs"), "unreachable: no class can take both it and all that it needs"
        elif upgrade.level > top_level:
            yield ("upgrades", key, "level"), f"unreachable: the last level is {top_level}"


def _check_classes(pack: Pack) -> Iterator[Finding]:
    least_skills = pack.rules.cards.min_skills
    for key in pack.classes:
        own = [skill for skill in pack.skills.values() if skill.owner == key]
        if sum(skill.level == 1 and not skill.realm for skill in own) < least_skills:
            yield ("classes", key), f"needs at least {least_skills} skills at level 1"
        pool = [pack.upgrades[name] for name in pack.pools[key]]
        if sum(pick.repeatable and not pick.needs and pick.level == 1 for pick in pool) < OFFER_SIZE:
            yield ("classes", key), f"needs {OFFER_SIZE} repeatable upgrades with no needs, so that an offer is full"


def _check_zones(pack: Pack) -> Iterator[Finding]:
    for key in pack.zones:
        for rank in RANKS:
            if not pack.encounters_of(key, rank):
                yield ("zones", key), f"needs an encounter of rank {rank}"


def _check_screens_fit(pack: Pack) -> Iterator[Finding]:
    for kind, most in (("classes", MAX_CLASSES), ("zones", MAX_ZONES), ("omens", _MOST_IN_A_MENU)):
        for key in list(pack.entries(kind))[most:]:
            yield (kind, key), f"a Discord screen fits {most} {kind}"
    for owner in pack.classes:
        for key in [key for key, skill in pack.skills.items() if skill.owner == owner][_MOST_IN_A_MENU:]:
            yield ("skills", key), f"a Discord menu fits {_MOST_IN_A_MENU} skills of one class"
    lengths = list(dict.fromkeys(errand.hours for errand in pack.errands.values()))
    for key, errand in pack.errands.items():
        if errand.hours in lengths[_MOST_ERRAND_LENGTHS:]:
            yield ("errands", key, "hours"), f"the screen fits errands of {_MOST_ERRAND_LENGTHS} different lengths"
    for key, encounter in pack.encounters.items():
        if sum(pack.enemies[enemy].count for enemy in encounter.enemies) > MAX_ENEMIES:
            yield ("encounters", key, "enemies"), f"at most {MAX_ENEMIES} enemies fit the board"


def check_whole(pack: Pack) -> Iterator[Finding]:
    """What is missing from a pack, or too much for it."""
    yield from _check_upgrades(pack)
    yield from _check_classes(pack)
    yield from _check_zones(pack)
    yield from _check_screens_fit(pack)


def colliding_icons(pack: Pack, is_built_in: Callable[[str, str], bool]) -> Iterator[Finding]:
    """A board shows these side by side by their icons alone. Of two that collide, the host's own is named."""
    for kinds in (("statuses",), ("totems", "curses")):
        entries = [(kind, key) for kind in kinds for key in pack.entries(kind)]
        first_with: dict[str, str] = {}
        for kind, key in sorted(entries, key=lambda entry: not is_built_in(*entry)):
            icon = pack.entries(kind)[key].icon
            # The variation selector makes no difference to the eye.
            first = first_with.setdefault(icon.replace("\ufe0f", ""), f"{kind}.{key}")
            if first != f"{kind}.{key}":
                yield (kind, key, "icon"), f"{icon} is also the icon of {first}, so a board cannot tell them apart"
