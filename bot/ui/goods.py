"""Words for items, stats and conditions."""

from collections.abc import Iterable

from bot.catalog.conditions import Condition
from bot.catalog.values import percent
from bot.catalog.world import Kit
from bot.engine import growth
from bot.engine.hero import Gear
from bot.engine.state import Stats
from bot.ui.screen import dotted
from bot.ui.words import Words

_SIGNS = {"<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}
_PRESENCE: dict[tuple[str, float], str] = {(">", 0): "has", (">=", 1): "has", ("==", 0): "lacks", ("<", 1): "lacks"}
_ALWAYS_COMPARED = ("hp", "drum", "phase", "size", "step", "level")


def piece_name(words: Words, piece: Gear) -> str:
    return words.name(f"items.{piece.item}") + (f" +{piece.forge}" if piece.forge else "")


def bonuses(words: Words, piece: Gear) -> str:
    points, perks = growth.gear_bonus(words.pack, [piece])
    flat = [f"{value:+} {words(f'stat.{stat}')}" for stat, value in points.items() if value]
    return words.listed(
        flat + [f"+{percent(round(value, -1))} {words(f'stat.{perk}')}" for perk, value in perks.items() if value]
    )


def about(words: Words, key: str) -> str:
    item = words.pack.items[key]
    if item.type != "gear":
        return words.text(f"items.{key}")
    kind = dotted(words(f"slot.{item.slot}"), words(f"quality.{item.quality}"))
    return dotted(kind, bonuses(words, Gear(uid=0, item=key)))


def stat_line(words: Words, stats: Stats) -> str:
    whole = [
        f"{words(f'stat.{stat}')} {round(getattr(stats, stat)):,}" for stat in ("hp", "attack", "defence", "speed")
    ]
    return dotted(*whole, f"{words('stat.crit')} {percent(stats.crit)}")


def stat_changes(words: Words, before: Stats, after: Stats) -> str:
    changes = []
    for stat in ("hp", "attack", "defence", "speed", "crit", "hit", "dodge"):
        if change := getattr(after, stat) - getattr(before, stat):
            amount = percent(abs(change)) if stat in ("crit", "hit", "dodge") else f"{abs(round(change)):,}"
            changes.append(f"{'▲' if change > 0 else '▼'}{amount} {words(f'stat.{stat}')}")
    return words.listed(changes) or words("town.no_change")


def kit_text(words: Words, kit: Kit) -> str:
    pieces = growth.kit_gear(words.pack, kit)
    if not pieces:
        return words("town.level", level=kit.level)
    piece = next((one for one in pieces if words.pack.items[one.item].slot == "weapon"), pieces[0])
    key = "zone.kit_forged" if kit.forge else "zone.kit"
    return words(key, level=kit.level, piece=words.name(f"items.{piece.item}"), forge=kit.forge)


def _gauge(words: Words, subject: str, gauge: str) -> str:
    if f"gauge.{gauge}" in words.english:
        return words(f"gauge.{gauge}")
    return words.name(f"{'classes' if subject == 'party' else 'statuses'}.{gauge}")


def gauge_name(words: Words, subject: str, gauge: str) -> str:
    return words(f"subject.{subject}", gauge=_gauge(words, subject, gauge))


def _condition(words: Words, one: Condition) -> str:
    """A test of whether something is there at all is said in words, and any other as a comparison."""
    presence = _PRESENCE.get((one.comparison, one.figure))
    if presence and one.subject != "battle" and one.gauge not in _ALWAYS_COMPARED:
        return words(f"{presence}.{one.subject}", gauge=_gauge(words, one.subject, one.gauge))
    return f"{gauge_name(words, one.subject, one.gauge)} {_SIGNS.get(one.comparison, one.comparison)} {one.shown}"


def conditions(words: Words, found: Iterable[Condition]) -> str:
    return words.listed([_condition(words, one) for one in found])
