"""Conditions, in words."""

from collections.abc import Iterable

from bot.catalog.schema.conditions import Condition
from bot.catalog.text.templates import Figure
from bot.ui.translator import Translator

_SIGNS = {"<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}
_PRESENCE: dict[tuple[str, float], str] = {(">", 0): "has", (">=", 1): "has", ("==", 0): "lacks", ("<", 1): "lacks"}
_ALWAYS_COMPARED = ("hp", "drum", "phase", "size", "step", "level")


def _gauge(tr: Translator, subject: str, gauge: str) -> str:
    if tr.has(f"gauge.{gauge}"):
        return tr(f"gauge.{gauge}")
    kind = "classes" if subject == "party" else "statuses"
    return tr.name(f"{kind}.{gauge}")


def gauge_name(tr: Translator, subject: str, gauge: str) -> str:
    """What is measured, and on whom."""
    return tr(f"subject.{subject}", gauge=_gauge(tr, subject, gauge))


def _condition(tr: Translator, condition: Condition) -> str:
    """A test of whether something is there at all is said in words, and any other as a comparison."""
    presence = _PRESENCE.get((condition.comparison, condition.figure))
    if presence and condition.subject != "battle" and condition.gauge not in _ALWAYS_COMPARED:
        return tr(f"{presence}.{condition.subject}", gauge=_gauge(tr, condition.subject, condition.gauge))
    sign = _SIGNS.get(condition.comparison, condition.comparison)
    figure = Figure(condition.figure, condition.is_rate).written(tr.formats)
    return f"{gauge_name(tr, condition.subject, condition.gauge)} {sign} {figure}"


def conditions_text(tr: Translator, conditions: Iterable[Condition]) -> str:
    """All the conditions, as a list."""
    return tr.listed(_condition(tr, condition) for condition in conditions)
