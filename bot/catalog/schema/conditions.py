"""Conditions, written as `subject.gauge < figure`, and the words that each kind of content may use in them."""

import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator, PlainSerializer, PlainValidator, ValidationInfo, WithJsonSchema

from bot.catalog.faults import unknown
from bot.catalog.schema.values import FULL, OneOrMany, parse_number, percent

COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_SHAPE = re.compile(r"\s*(\w+)\.(\w+)\s*(<=|>=|==|!=|<|>)\s*(\S+?)\s*(%?)\s*")

FIGHTER_GAUGES = ("hp", "armour", "mp", "hand", "drum", "allies", "guarding", "phase", "recent_skills")
BATTLE_WORDS = {
    "self": FIGHTER_GAUGES,
    "target": FIGHTER_GAUGES,
    "any_foe": FIGHTER_GAUGES,
    "any_ally": FIGHTER_GAUGES,
    "battle": ("round", "threat", "foes"),
}
EVENT_WORDS = {"party": ("size", "step", "hp", "gold", "level", "potions")}
FEAT_WORDS = {
    "battle": (
        *("won", "rounds", "hp", "drum", "taken", "blocks", "covers", "counters_broken", "skills", "potions"),
        *("hurries", "most_kills", "stuns", "boss", "elite", "easy", "hard", "party"),
    ),
    "run": ("won", "zone", "easy", "hard", "party", "classes", "potions", "falls", "elites", "rests"),
    "hero": ("level", "realm"),
    "duel": ("won",),
    "raid": ("sorties", "kill"),
    "daily": ("won", "streak"),
}


@dataclass(frozen=True, slots=True)
class Condition:
    subject: str
    gauge: str
    comparison: str
    figure: float

    def accepts(self, value: float) -> bool:
        return COMPARISONS[self.comparison](value, self.figure)

    @property
    def shown(self) -> str:
        return percent(self.figure) if self.gauge == "hp" else f"{self.figure:g}"

    def __str__(self) -> str:
        return f"{self.subject}.{self.gauge} {self.comparison} {self.shown}"


def _gauges(words: Mapping[str, tuple[str, ...]], subject: str, gauge: str, ids: str, info: ValidationInfo) -> None:
    if subject not in words:
        raise ValueError(unknown("subject", subject, words))
    if info.context is not None:
        known = [*words[subject], *(info.context[ids] if ids and subject != "battle" else ())]
        if gauge not in known:
            raise ValueError(unknown(f"gauge of {subject}:", gauge, known))


def _parser(words: Mapping[str, tuple[str, ...]], ids: str = "") -> PlainValidator:
    """Reads conditions over `words`. The ids of the kind `ids` count as gauges too."""

    def parse(text: object, info: ValidationInfo) -> Condition:
        match = _SHAPE.fullmatch(str(text))
        if match is None:
            raise ValueError(f"'{str(text)[:60]}' is not a condition; write it like 'self.hp < 30%'")
        subject, gauge, comparison, digits, per_cent = match.groups()
        _gauges(words, subject, gauge, ids, info)
        if bool(per_cent) != (gauge == "hp"):
            raise ValueError("compare hp with a percentage, and everything else with a plain number")
        figure = float(str(parse_number(digits)))
        return Condition(subject, gauge, comparison, round(figure * FULL / 100) if per_cent else figure)

    return PlainValidator(parse)


def _check_gauge(text: object, info: ValidationInfo) -> object:
    subject, _, gauge = str(text).partition(".")
    words = {name: BATTLE_WORDS[name] for name in ("self", "target", "battle")}
    _gauges(words, subject, gauge, "statuses", info)
    return text


_AS_TEXT = PlainSerializer(str)
_SCHEMA = WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]})

Gauge = Annotated[str, BeforeValidator(_check_gauge)]
When = Annotated[tuple[Annotated[Condition, _parser(BATTLE_WORDS, "statuses"), _AS_TEXT], ...], OneOrMany, _SCHEMA]
EventWhen = Annotated[tuple[Annotated[Condition, _parser(EVENT_WORDS, "classes"), _AS_TEXT], ...], OneOrMany, _SCHEMA]
FeatWhen = Annotated[tuple[Annotated[Condition, _parser(FEAT_WORDS), _AS_TEXT], ...], OneOrMany, _SCHEMA]
