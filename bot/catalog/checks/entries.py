"""Checks of single entries that need more than one field. They run even when other entries could not be read."""

from collections.abc import Container, Iterator, Mapping

from bot.catalog.checks.validation import Finding
from bot.catalog.faults import KeyPath, unknown
from bot.catalog.schema.conditions import FIGHTER_GAUGES
from bot.catalog.schema.effects import BLOWS
from bot.catalog.schema.enemies import Enemy, Move
from bot.catalog.schema.language import Status
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.values import Model
from bot.catalog.text.templates import PLACEHOLDER, figures_for, has_open_brace


def placeholder_faults(
    template: str, part: Model, statuses: Mapping[str, Status], unread: Container[str]
) -> Iterator[str]:
    """`unread` are entries, as `kind.id`, with faults of their own. Quoting one is not a further fault."""
    if "{" not in template and "}" not in template:
        return
    known = figures_for(template, part, statuses)
    for name in PLACEHOLDER.findall(template):
        status = name.partition(".")[0]
        if name not in known and f"statuses.{status}" not in unread:
            yield f"{unknown('placeholder', name, known)} (it has: {', '.join(known) or 'none'})"
    if has_open_brace(template):
        yield "a brace is not closed"


def _check_texts(pack: Pack, unread: Container[str]) -> Iterator[Finding]:
    for line in pack.lines():
        for cause in placeholder_faults(line.english, line.holder, pack.statuses, unread):
            yield line.path, cause


def _keys_in(written: object) -> set[str]:
    if isinstance(written, list):
        return {key for part in written for key in _keys_in(part)}
    if isinstance(written, dict):
        return {*written, *_keys_in(list(written.values()))}
    return set()


def check_unread_texts(written: object, path: KeyPath = ()) -> Iterator[Finding]:
    """The placeholders of an entry with other faults. Its figures are not known, but its fields' names are."""
    if isinstance(written, list):
        for index, part in enumerate(written):
            yield from check_unread_texts(part, (*path, index))
    elif isinstance(written, dict):
        for key, part in written.items():
            yield from check_unread_texts(part, (*path, key))
            if key in ("text", "tip") and isinstance(part, str):
                known = _keys_in(written)
                for name in PLACEHOLDER.findall(part):
                    if "." not in name and name.rstrip("0123456789") not in known:
                        fields = ", ".join(sorted(known - {"name", "icon", "text", "tip"})) or "none"
                        yield (*path, key), f"{unknown('placeholder', name, known)} (its fields: {fields})"


def _moves_named(enemy: Enemy) -> set[str | None]:
    """The moves that an enemy's scripts, cycles, rules and other moves lead to."""
    named = {rule.move for rule in enemy.script + enemy.rules}
    named.update(enemy.cycle, *(phase.cycle for phase in enemy.phases))
    for move in enemy.moves.values():
        named.update((move.then, move.sets_up))
    return named


def _is_always_possible(move: Move) -> bool:
    return not (move.when or move.cooldown or move.uses or move.special or move.warn or move.mirror)


def _check_moves(enemy: Enemy) -> Iterator[Finding]:
    named = _moves_named(enemy)
    for key, move in enemy.moves.items():
        if not move.weight and key not in named:
            yield ("moves", key), "unreachable: its weight is 0, and no script, cycle or rule plays it"
        for index, effect in enumerate(move.effects):
            if effect.do in BLOWS and (effect.chance < FULL or effect.of == "last_hit"):
                cause = "an enemy's blow is announced, so it cannot hang on 'chance' or 'last_hit'"
                yield ("moves", key, "effects", index), cause
    if not any(map(_is_always_possible, enemy.moves.values())):
        yield ("moves",), "needs one move that is always possible: no condition, limit, warning or special"


def _check_enemies(pack: Pack) -> Iterator[Finding]:
    for key, enemy in pack.enemies.items():
        for path, cause in _check_moves(enemy):
            yield ("enemies", key, *path), cause
        thresholds = [phase.below for phase in enemy.phases]
        if thresholds != sorted(set(thresholds), reverse=True):
            yield ("enemies", key, "phases"), "each phase must begin below the one before"
        if enemy.drop and not enemy.drops:
            yield ("enemies", key, "drop"), "has a drop chance but no 'drops'"


def _prerequisites(pack: Pack, key: str) -> set[str]:
    """All that an upgrade needs, directly or through others."""
    found: set[str] = set()
    queue = [key]
    while queue:
        if upgrade := pack.upgrades.get(queue.pop()):
            queue += [need for need in upgrade.needs if need not in found]
            found.update(upgrade.needs)
    return found


def _check_upgrades(pack: Pack) -> Iterator[Finding]:
    for key in pack.upgrades:
        needed = _prerequisites(pack, key)
        if key in needed:
            yield ("upgrades", key, "needs"), f"a cycle of prerequisites among: {', '.join(sorted(needed))}"


def _check_items(pack: Pack) -> Iterator[Finding]:
    for key, item in pack.items.items():
        if item.sell is not None and item.sell > item.price:
            yield ("items", key, "sell"), f"sells for {item.sell}, above its price of {item.price}"
    for key, zone in pack.zones.items():
        if zone.potion in pack.items and pack.items[zone.potion].type != "potion":
            yield ("zones", key, "potion"), f"'{zone.potion}' is not a potion"


def _check_statuses(pack: Pack) -> Iterator[Finding]:
    for key in pack.statuses.keys() & set(FIGHTER_GAUGES):
        yield ("statuses", key), f"'{key}' already means something in conditions; choose another id"


def _check_festivals(pack: Pack) -> Iterator[Finding]:
    growth = pack.rules.growth if pack.rules else None
    campaign = {*growth.campaign, *(realm.zone for realm in growth.realms)} if growth else set()
    for key, festival in pack.festivals.items():
        if festival.zone in campaign:
            yield ("festivals", key, "zone"), f"'{festival.zone}' is in the campaign; a festival needs its own zone"
        elif rivals := [other for other, one in pack.festivals.items() if one.zone == festival.zone and other != key]:
            yield ("festivals", key, "zone"), f"'{festival.zone}' is also the zone of {rivals[0]}; each needs its own"
    for key, encounter in pack.encounters.items():
        if encounter.use == "raid" and encounter.zone in pack.festival_in:
            yield ("encounters", key, "zone"), "a festival's zone takes no part in the raid; name another"


def check_entries(pack: Pack, unread: Container[str]) -> Iterator[Finding]:
    """What is wrong in the entries that could be read."""
    yield from _check_texts(pack, unread)
    yield from _check_enemies(pack)
    yield from _check_upgrades(pack)
    yield from _check_items(pack)
    yield from _check_statuses(pack)
    yield from _check_festivals(pack)
