"""The base model of content, and its scalar types.

The reader hands every scalar over as text, and the field decides what it means. So `name: No` stays a name,
and `"12"` is as good as `12`.

A model is read in two ways. From an author's files, the validation context holds the known ids, and every check
runs. From a stored pack there is no context, and only types and bounds are checked, so that a stricter release
still reads it. For the same reason, a bound here may be widened but never narrowed.
"""

import re
from dataclasses import dataclass, field
from typing import Annotated, Any, Self, TypeVar, dataclass_transform

import emoji
from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
    with_config,
)

from bot.catalog.faults import unknown
from bot.catalog.schema.numbers import FULL, parse_number, parse_open_rate, parse_rate, parse_whole

T = TypeVar("T")
M = TypeVar("M", bound="Model")
NAME_LIMIT = 32
TEXT_LIMIT = 300
_ID = re.compile(r"[a-z][a-z0-9_]{0,39}")


def is_authored(info: ValidationInfo) -> bool:
    """Whether a value comes from an author's file, and not from a stored pack."""
    return info.context is not None


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
class _ContentKind(type):
    """Makes a class a frozen dataclass with slots. A `mixin` has none, since only one base of a class may."""

    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any], mixin: bool = False) -> Any:
        kind: Any = super().__new__(cls, name, bases, body)
        # To add slots, `dataclass` makes the class a second time.
        if "__slots__" in body:
            return kind
        return dataclass(frozen=True, kw_only=True, slots=not mixin)(kind)


_CONFIG = ConfigDict(extra="forbid")


@with_config(_CONFIG)
class Model(metaclass=_ContentKind, mixin=True):
    """A piece of content.

    Each kind is a plain frozen dataclass, which pydantic only reads and writes: the engine reads a field far more
    often than anything validates one, and a `BaseModel` makes every such read several times slower.
    """

    def check(self) -> None:
        """Raise ValueError if an author has put fields together that do not fit."""

    @model_validator(mode="after")
    def _check_if_authored(self, info: ValidationInfo) -> Self:
        if is_authored(info):
            self.check()
        return self


_adapters: dict[type, TypeAdapter[Any]] = {}


def adapter_of(kind: type[M]) -> TypeAdapter[M]:
    """What reads, checks and writes one kind of content."""
    if kind not in _adapters:
        _adapters[kind] = TypeAdapter(kind)
    return _adapters[kind]


def json_schema_of(kind: Any) -> dict[str, Any]:
    """For editors, with each field's docstring. Finding those would add half a second to every start."""
    _CONFIG["use_attribute_docstrings"] = True
    try:
        return TypeAdapter(kind).json_schema()
    finally:
        del _CONFIG["use_attribute_docstrings"]


def _check_id(value: str, info: ValidationInfo) -> str:
    if is_authored(info) and not _ID.fullmatch(value):
        raise ValueError(f"'{value[:50]}' is not an id; use up to 40 lower-case letters, digits and underscores")
    return value


def is_whole_emoji(text: str) -> bool:
    """Whether Discord takes this as the icon of a button."""
    return emoji.is_emoji(text) and emoji.EMOJI_DATA[text]["status"] != emoji.STATUS["component"]


def _check_icon(value: str, info: ValidationInfo) -> str:
    if not is_authored(info) or is_whole_emoji(value):
        return value
    if emoji.is_emoji(value):
        raise ValueError(f"'{value}' is only part of an emoji, such as a skin tone; Discord would refuse it")
    cause = f"'{value[:40]}' is not one emoji; paste the emoji itself, not a shortcode"
    meant = emoji.emojize(value, language="alias")
    if meant != value:
        cause += f"; did you mean {meant}?"
    raise ValueError(cause)


def _on_one_line(value: object) -> object:
    return " ".join(value.split()) if isinstance(value, str) else value


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


def _id_in(kind: str, called: str = "") -> AfterValidator:
    """Refuses an id that no file of this kind defines."""

    def check(value: str, info: ValidationInfo) -> str:
        if info.context is not None and value not in info.context[kind]:
            raise ValueError(unknown(called or f"id in {kind}:", value, info.context[kind]))
        return value

    return AfterValidator(check)


@dataclass(frozen=True)
class IsRate:
    """Marks a field that descriptions print as a percentage."""


def _or_text(json_type: str, pattern: str) -> WithJsonSchema:
    schema: dict[str, Any] = {"anyOf": [{"type": json_type}, {"type": "string", "pattern": pattern}]}
    return WithJsonSchema(schema)


_WHOLE = BeforeValidator(parse_whole)
_WHOLE_SCHEMA = _or_text("integer", r"^[+-]?\d+$")
_RATE = BeforeValidator(parse_rate)
_OPEN_RATE = BeforeValidator(parse_open_rate)
_RATE_SCHEMA = _or_text("integer", r"^[+-]?[\d.]+ ?%?$")
_REAL = BeforeValidator(parse_number)
_REAL_SCHEMA = _or_text("number", r"^[+-]?[\d.]+$")

# Whole numbers.
Count = Annotated[int, Field(ge=0, le=10**9), _WHOLE, _WHOLE_SCHEMA]
Positive = Annotated[int, Field(ge=1, le=10**9), _WHOLE, _WHOLE_SCHEMA]
Small = Annotated[int, Field(ge=0, le=99), _WHOLE, _WHOLE_SCHEMA]
Few = Annotated[int, Field(ge=1, le=99), _WHOLE, _WHOLE_SCHEMA]
Change = Annotated[int, Field(ge=-99, le=99), _WHOLE, _WHOLE_SCHEMA]

# Numbers that may have a fraction.
Number = Annotated[float, Field(ge=0, le=10**6), _REAL, _REAL_SCHEMA]
Factor = Annotated[float, Field(gt=0, le=10**6), _REAL, _REAL_SCHEMA]
Points = Annotated[float, Field(ge=-(10**6), le=10**6), _REAL, _REAL_SCHEMA]

# Percentages, held in ten-thousandths.
Rate = Annotated[int, Field(ge=-100 * FULL, le=100 * FULL), _OPEN_RATE, _RATE_SCHEMA, IsRate()]
Power = Annotated[int, Field(ge=0, le=100 * FULL), _OPEN_RATE, _RATE_SCHEMA, IsRate()]
Chance = Annotated[int, Field(ge=0, le=FULL), _RATE, _RATE_SCHEMA, IsRate()]

# Text.
Id = Annotated[str, AfterValidator(_check_id)]
Icon = Annotated[str, AfterValidator(_check_icon)]
Name = Annotated[str, Field(min_length=1, max_length=NAME_LIMIT), BeforeValidator(_on_one_line)]
Text = Annotated[str, Field(max_length=TEXT_LIMIT), BeforeValidator(_on_one_line)]
OneOrMany = BeforeValidator(_as_list)

# References to other entries.
AchievementId = Annotated[str, _id_in("achievements")]
BuildId = Annotated[str, _id_in("builds")]
ClassId = Annotated[str, _id_in("classes")]
CurseId = Annotated[str, _id_in("curses")]
EnemyId = Annotated[str, _id_in("enemies")]
FestivalId = Annotated[str, _id_in("festivals")]
ItemId = Annotated[str, _id_in("items")]
OmenId = Annotated[str, _id_in("omens")]
SkillId = Annotated[str, _id_in("skills")]
StatusId = Annotated[str, _id_in("statuses")]
TitleId = Annotated[str, _id_in("titles")]
UpgradeId = Annotated[str, _id_in("upgrades")]
ZoneId = Annotated[str, _id_in("zones")]
MoveId = Annotated[str, _id_in("moves", "move")]
"""One of the same entry's moves."""
OwnerId = Annotated[str, _id_in("owners", "class or role")]
GearSetId = Annotated[str, _id_in("gear_sets", "gear set")]
