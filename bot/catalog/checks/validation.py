"""Validates what was read against a model, and words pydantic's errors for authors."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import is_dataclass
from typing import Any, TypeVar, get_args, get_type_hints

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bot.catalog.faults import Fault, unknown
from bot.catalog.files.reader import KeyPath
from bot.catalog.schema.values import percent
from bot.catalog.text.templates import key_of

M = TypeVar("M", bound=BaseModel)
_MOST_FOR_ONE_ENTRY = 50
_SHAPES = {
    "tuple_type": "expected a list, such as [a, b] or lines that start with '- '",
    "string_type": "expected text; put quotes around text that starts with '{' or '[' or holds ': '",
    "bool_parsing": "expected true or false",
    **dict.fromkeys(("model_type", "dict_type", "dataclass_type"), "expected fields, written as 'name: value'"),
}
_BOUNDS = {"less_than_equal": "at most", "greater_than_equal": "at least", "greater_than": "above"}


def _record_in(hint: Any) -> type | None:
    if isinstance(hint, type) and (issubclass(hint, BaseModel) or is_dataclass(hint)):
        return hint
    return next(filter(None, map(_record_in, get_args(hint))), None)


def _fields_at(model: type, trail: KeyPath) -> list[str]:
    """The fields that may stand where `trail` leads."""
    for step in trail:
        model = _record_in(get_type_hints(model).get(str(step))) or model
    return list(model.model_fields if issubclass(model, BaseModel) else get_type_hints(model))


def _cause(model: type, error: ErrorDetails) -> str:
    kind, trail, given, context = error["type"], error["loc"], error["input"], error.get("ctx", {})
    if kind in ("extra_forbidden", "unexpected_keyword_argument"):
        return unknown("field", str(trail[-1]), _fields_at(model, trail[:-1]))
    if kind == "missing":
        return "this field is required"
    if given is None:
        return "has no value"
    if kind == "literal_error":
        options = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return f"{unknown('word', str(given), options)} (one of: {', '.join(options)})"
    if kind == "string_too_long":
        return f"{len(given)} characters is too long for Discord here; the most is {context['max_length']}"
    if kind in _BOUNDS:
        (bound,) = context.values()
        return f"must be {_BOUNDS[kind]} {bound:,.0f}" + (f" ({percent(bound)})" if bound == 10_000 else "")
    return _SHAPES.get(kind) or error["msg"].removeprefix("Value error, ")


def validate(
    model: type[M], data: object, ids: Mapping[str, Collection[str]], blame: Callable[[KeyPath, str], Fault], name: str
) -> tuple[M | None, list[Fault]]:
    """The model, or its faults. `ids` are those that it may refer to, by kind."""
    try:
        return model.model_validate(data, context=ids), []
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    faults = []
    for error in errors[:_MOST_FOR_ONE_ENTRY]:
        trail = tuple(step for step in error["loc"] if step != "[key]")
        emptied = error["type"] == "too_short" and any(other["loc"][:-1] == trail for other in errors)
        if not emptied:
            faults.append(blame(trail, f"{key_of((name, *trail))}: {_cause(model, error)}"))
    return None, faults
