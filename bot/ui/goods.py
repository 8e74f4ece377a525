"""Words for items, stats and conditions."""

from collections.abc import Iterable

from bot.catalog.schema.conditions import Condition
from bot.catalog.schema.numbers import write_rate
from bot.catalog.schema.world import Kit
from bot.catalog.text.formats import formats_of
from bot.catalog.text.templates import Figure
from bot.engine.heroes import growth
from bot.engine.heroes.hero import Gear
from bot.engine.model.state import Stats
from bot.ui.screen import dotted
from bot.ui.translator import Translator

_SIGNS = {"<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}
_PRESENCE: dict[tuple[str, float], str] = {(">", 0): "has", (">=", 1): "has", ("==", 0): "lacks", ("<", 1): "lacks"}
_ALWAYS_COMPARED = ("hp", "drum", "phase", "size", "step", "level")


def piece_name(tr: Translator, piece: Gear) -> str:
    return tr.name(f"items.{piece.item}") + (f" +{piece.forge}" if piece.forge else "")


def bonuses(tr: Translator, piece: Gear) -> str:
    points, perks = growth.gear_bonus(tr.pack, [piece])
    flat = [f"{value:+} {tr(f'stat.{stat}')}" for stat, value in points.items() if value]
    return tr.listed(
        flat + [f"+{write_rate(round(value, -1))} {tr(f'stat.{perk}')}" for perk, value in perks.items() if value]
    )


def about(tr: Translator, key: str) -> str:
    item = tr.pack.items[key]
    if item.type != "gear":
        return tr.text(f"items.{key}")
    kind = dotted(tr(f"slot.{item.slot}"), tr(f"quality.{item.quality}"))
    return dotted(kind, bonuses(tr, Gear(uid=0, item=key)))


def stat_line(tr: Translator, stats: Stats) -> str:
    whole = [f"{tr(f'stat.{stat}')} {round(getattr(stats, stat)):,}" for stat in ("hp", "attack", "defence", "speed")]
    return dotted(*whole, f"{tr('stat.crit')} {write_rate(stats.crit)}")


def stat_changes(tr: Translator, before: Stats, after: Stats) -> str:
    changes = []
    for stat in ("hp", "attack", "defence", "speed", "crit", "hit", "dodge"):
        if change := getattr(after, stat) - getattr(before, stat):
            amount = write_rate(abs(change)) if stat in ("crit", "hit", "dodge") else f"{abs(round(change)):,}"
            changes.append(f"{'▲' if change > 0 else '▼'}{amount} {tr(f'stat.{stat}')}")
    return tr.listed(changes) or tr("town.no_change")


def kit_text(tr: Translator, kit: Kit) -> str:
    pieces = growth.kit_gear(tr.pack, kit)
    if not pieces:
        return tr("town.level", level=kit.level)
    piece = next((one for one in pieces if tr.pack.items[one.item].slot == "weapon"), pieces[0])
    key = "zone.kit_forged" if kit.forge else "zone.kit"
    return tr(key, level=kit.level, piece=tr.name(f"items.{piece.item}"), forge=kit.forge)


def _gauge(tr: Translator, subject: str, gauge: str) -> str:
    if f"gauge.{gauge}" in tr.english:
        return tr(f"gauge.{gauge}")
    return tr.name(f"{'classes' if subject == 'party' else 'statuses'}.{gauge}")


def gauge_name(tr: Translator, subject: str, gauge: str) -> str:
    return tr(f"subject.{subject}", gauge=_gauge(tr, subject, gauge))


def _condition(tr: Translator, one: Condition) -> str:
    """A test of whether something is there at all is said in words, and any other as a comparison."""
    presence = _PRESENCE.get((one.comparison, one.figure))
    if presence and one.subject != "battle" and one.gauge not in _ALWAYS_COMPARED:
        return tr(f"{presence}.{one.subject}", gauge=_gauge(tr, one.subject, one.gauge))
    figure = Figure(one.figure, one.is_rate).written(formats_of(tr.language))
    return f"{gauge_name(tr, one.subject, one.gauge)} {_SIGNS.get(one.comparison, one.comparison)} {figure}"


def conditions(tr: Translator, found: Iterable[Condition]) -> str:
    return tr.listed([_condition(tr, one) for one in found])
