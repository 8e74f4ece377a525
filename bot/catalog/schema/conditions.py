"""Conditions, written as `subject.gauge < figure`, and the gauges that each kind of content may use in them."""

import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import BeforeValidator, PlainSerializer, PlainValidator, ValidationInfo, WithJsonSchema

from bot.catalog.faults import unknown
from bot.catalog.schema.numbers import FULL, read_decimal, write_number, write_rate
from bot.catalog.schema.values import OneOrMany

COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_SHAPE = re.compile(r"\s*(\w+)\.(\w+)\s*(<=|>=|==|!=|<|>)\s*(\S+?)\s*(%?)\s*")

Gauges = Mapping[str, tuple[str, ...]]
"""For each subject, the names of what can be measured on it."""

FIGHTER_GAUGES = ("hp", "armour", "mp", "hand", "drum", "allies", "guarding", "phase", "recent_skills")
_OF_A_FIGHTER = (*FIGHTER_GAUGES, "curses", "warnings", "rank", "striking")
"""A status whose id is one of the last four comes before that gauge."""
BATTLE_GAUGES: Gauges = {
    "self": _OF_A_FIGHTER,
    "target": _OF_A_FIGHTER,
    "any_foe": _OF_A_FIGHTER,
    "any_ally": _OF_A_FIGHTER,
    "battle": ("round", "threat", "foes"),
}
EVENT_GAUGES: Gauges = {"party": ("size", "step", "hp", "gold", "level", "potions", "curses")}
ACHIEVEMENT_GAUGES: Gauges = {
    "battle": (
        *("won", "rounds", "hp", "drum", "taken", "blocks", "covers", "counters_broken", "skills", "potions"),
        *("hurries", "most_kills", "stuns", "boss", "elite", "easy", "hard", "party"),
        *("crashes", "breaks", "combos", "totems", "curses", "doubled_rounds", "zone"),
    ),
    "run": (
        *("won", "zone", "easy", "hard", "party", "classes", "potions", "falls", "elites", "rests"),
        *("omen", "totems", "curses", "honed", "legendaries", "boss"),
    ),
    "hero": ("level", "realm", "zones", "omens", "servers", "sorties", "daily_tries"),
    "duel": ("won",),
    "raid": ("sorties", "kill"),
    "daily": ("won", "streak"),
}


_KINDS_NAMED = {"zone": "zones", "boss": "enemies"}
"""The gauges of achievements that can be compared with an id, and the kind that it is of."""


@dataclass(frozen=True, slots=True)
class Condition:
    """A comparison of one gauge with a figure."""

    subject: str
    gauge: str
    comparison: str
    figure: float
    entry: str = ""
    """In place of the figure, the id of a zone or a boss."""
    compare: Callable[[float, float], bool] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "compare", COMPARISONS[self.comparison])

    def accepts(self, value: float) -> bool:
        """Whether the condition holds when its gauge reads `value`."""
        return self.compare(value, self.figure)

    @property
    def is_rate(self) -> bool:
        """Whether the figure is a percentage."""
        return self.gauge == "hp"

    def __str__(self) -> str:
        figure = write_rate(self.figure) if self.is_rate else write_number(self.figure)
        return f"{self.subject}.{self.gauge} {self.comparison} {self.entry or figure}"


def _check_names(gauges: Gauges, id_kind: str, subject: str, gauge: str, info: ValidationInfo) -> None:
    if subject not in gauges:
        raise ValueError(unknown("subject", subject, gauges))
    if info.context is None:
        return
    known = list(gauges[subject])
    if id_kind and subject != "battle":
        known += info.context[id_kind]
    if gauge not in known:
        raise ValueError(unknown(f"gauge of {subject}:", gauge, known))


def _check_entry(gauge: str, comparison: str, entry: str, info: ValidationInfo) -> None:
    if comparison not in ("==", "!="):
        raise ValueError(f"compare a {gauge} with an id by == or !=")
    if info.context is not None and entry not in info.context[_KINDS_NAMED[gauge]]:
        raise ValueError(unknown(gauge, entry, info.context[_KINDS_NAMED[gauge]]))


def _parser(gauges: Gauges, id_kind: str = "") -> PlainValidator:
    """Reads conditions over `gauges`. The ids of `id_kind` count as gauges too."""

    def parse(text: object, info: ValidationInfo) -> Condition:
        match = _SHAPE.fullmatch(str(text))
        if match is None:
            raise ValueError(f"'{str(text)[:60]}' is not a condition; write it like 'self.hp < 30%'")
        subject, gauge, comparison, digits, percent_sign = match.groups()
        _check_names(gauges, id_kind, subject, gauge, info)
        if gauges is ACHIEVEMENT_GAUGES and gauge in _KINDS_NAMED and digits[0].isalpha():
            _check_entry(gauge, comparison, digits, info)
            return Condition(subject, gauge, comparison, figure=0, entry=digits)
        if bool(percent_sign) != (gauge == "hp"):
            raise ValueError("compare hp with a percentage, and everything else with a plain number")
        figure = float(read_decimal(digits))
        if percent_sign:
            figure = round(figure * FULL / 100)
        return Condition(subject, gauge, comparison, figure)

    return PlainValidator(parse)


def _check_gauge(text: object, info: ValidationInfo) -> object:
    subject, _, gauge = str(text).partition(".")
    single = {name: BATTLE_GAUGES[name] for name in ("self", "target", "battle")}
    _check_names(single, "statuses", subject, gauge, info)
    return text


def _check_fact(text: object, info: ValidationInfo) -> object:
    subject, _, gauge = str(text).partition(".")
    _check_names(ACHIEVEMENT_GAUGES, "", subject, gauge, info)
    return text


_AS_TEXT = PlainSerializer(str)
_SCHEMA = WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]})
_InBattle = Annotated[Condition, _parser(BATTLE_GAUGES, "statuses"), _AS_TEXT]
_InEvent = Annotated[Condition, _parser(EVENT_GAUGES, "classes"), _AS_TEXT]
_InAchievement = Annotated[Condition, _parser(ACHIEVEMENT_GAUGES), _AS_TEXT]

Gauge = Annotated[str, BeforeValidator(_check_gauge)]
FactName = Annotated[str, BeforeValidator(_check_fact)]
When = Annotated[tuple[_InBattle, ...], OneOrMany, _SCHEMA]
EventWhen = Annotated[tuple[_InEvent, ...], OneOrMany, _SCHEMA]
AchievementWhen = Annotated[tuple[_InAchievement, ...], OneOrMany, _SCHEMA]
