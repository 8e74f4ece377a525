"""The scalar types of content.

The reader hands every scalar over as text, and the field decides what it means. So `name: No` stays a name,
and `"12"` is as good as `12`.
"""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any

import emoji
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, WithJsonSchema

from bot.catalog.faults import unknown

FULL = 10_000
"""A rate of 100%."""

_NUMBER = re.compile(r"[+-]?(\d{1,12}(\.\d{1,12})?|\.\d{1,12})")
_ID = re.compile(r"[a-z][a-z0-9_]{0,39}")


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


def _decimal(text: str) -> Decimal:
    text = unicodedata.normalize("NFKC", text).strip()
    if re.fullmatch(r"[+-]?0\d+", text):
        raise ValueError(f"'{text}' could be read as octal; write it without the leading zero")
    if ":" in text:
        raise ValueError(f"'{text}' looks like a time; write one plain number, such as 90")
    if not _NUMBER.fullmatch(text):
        raise ValueError(
            f"'{text[:40]}' is not a number; write up to 12 digits with no separators, such as 1200 or 1.5"
        )
    return Decimal(text)


def parse_number(value: object) -> object:
    return float(_decimal(value)) if isinstance(value, str) else value


def parse_whole(value: object) -> object:
    if not isinstance(value, str):
        return value
    number = _decimal(value)
    if number != int(number) or re.search(r"\.\d{3}$", value):
        raise ValueError(f"'{value}' must be a whole number, with no separators")
    return int(number)


def parse_rate(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = unicodedata.normalize("NFKC", value).strip()
    number = _decimal(text.removesuffix("%"))
    if text.endswith("%"):
        number *= 100
    elif 0 < abs(number) <= 100:
        raise ValueError(f"'{text}' is ambiguous as a rate; write a percentage, such as 5%")
    if number != int(number):
        raise ValueError(f"'{text}' is finer than 0.01%")
    return int(number)


def percent(rate: float) -> str:
    return f"{rate / 100:g}%"


def _check_id(value: str) -> str:
    if not _ID.fullmatch(value):
        raise ValueError(f"'{value[:50]}' is not an id; use up to 40 lower-case letters, digits and underscores")
    return value


def _check_icon(value: str) -> str:
    if emoji.is_emoji(value):
        return value
    meant = emoji.emojize(value, language="alias")
    hint = f"; did you mean {meant}?" if meant != value else ""
    raise ValueError(f"'{value[:40]}' is not one emoji; paste the emoji itself, not a shortcode{hint}")


def _one_line(value: object) -> object:
    return " ".join(value.split()) if isinstance(value, str) else value


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


def check_known(kind: str, value: str, info: ValidationInfo) -> str:
    """Refuse an id that no file defines. A stored pack was checked before, and is read without a context."""
    if info.context is not None and value not in info.context[kind]:
        raise ValueError(unknown(f"id in {kind}:", value, info.context[kind]))
    return value


def _id_in(kind: str) -> AfterValidator:
    return AfterValidator(lambda value, info: check_known(kind, value, info))


@dataclass(frozen=True)
class IsRate:
    """Marks a field that descriptions print as a percentage."""


def _or_text(json_type: str, pattern: str) -> WithJsonSchema:
    schema: dict[str, Any] = {"anyOf": [{"type": json_type}, {"type": "string", "pattern": pattern}]}
    return WithJsonSchema(schema)


_WHOLE = BeforeValidator(parse_whole)
_WHOLE_SCHEMA = _or_text("integer", r"^[+-]?\d+$")
_RATE = BeforeValidator(parse_rate)
_RATE_SCHEMA = _or_text("integer", r"^[+-]?[\d.]+ ?%?$")
_REAL = BeforeValidator(parse_number)
_REAL_SCHEMA = _or_text("number", r"^[+-]?[\d.]+$")

Count = Annotated[int, Field(ge=0, le=10**9), _WHOLE, _WHOLE_SCHEMA]
Positive = Annotated[int, Field(ge=1, le=10**9), _WHOLE, _WHOLE_SCHEMA]
Small = Annotated[int, Field(ge=0, le=99), _WHOLE, _WHOLE_SCHEMA]
Few = Annotated[int, Field(ge=1, le=99), _WHOLE, _WHOLE_SCHEMA]
Change = Annotated[int, Field(ge=-99, le=99), _WHOLE, _WHOLE_SCHEMA]
Number = Annotated[float, Field(ge=0, le=10**6), _REAL, _REAL_SCHEMA]
Factor = Annotated[float, Field(gt=0, le=10**6), _REAL, _REAL_SCHEMA]
Points = Annotated[float, Field(ge=-(10**6), le=10**6), _REAL, _REAL_SCHEMA]
Rate = Annotated[int, Field(ge=-100 * FULL, le=100 * FULL), _RATE, _RATE_SCHEMA, IsRate()]
Power = Annotated[int, Field(ge=0, le=100 * FULL), _RATE, _RATE_SCHEMA, IsRate()]
Chance = Annotated[int, Field(ge=0, le=FULL), _RATE, _RATE_SCHEMA, IsRate()]

Id = Annotated[str, AfterValidator(_check_id)]
Icon = Annotated[str, AfterValidator(_check_icon)]
NAME_LIMIT, TEXT_LIMIT = 32, 300
Name = Annotated[str, Field(min_length=1, max_length=NAME_LIMIT), BeforeValidator(_one_line)]
Text = Annotated[str, Field(max_length=TEXT_LIMIT), BeforeValidator(_one_line)]
OneOrMany = BeforeValidator(_as_list)

AffixId = Annotated[str, _id_in("affixes")]
ClassId = Annotated[str, _id_in("classes")]
EncounterId = Annotated[str, _id_in("encounters")]
EnemyId = Annotated[str, _id_in("enemies")]
ItemId = Annotated[str, _id_in("items")]
StatusId = Annotated[str, _id_in("statuses")]
UpgradeId = Annotated[str, _id_in("upgrades")]
ZoneId = Annotated[str, _id_in("zones")]
