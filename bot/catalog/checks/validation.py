"""Validates what was read against a model, and words pydantic's errors for authors."""

import re
from collections.abc import Collection, Mapping
from dataclasses import is_dataclass
from typing import Any, get_args, get_type_hints

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.catalog.faults import KeyPath, nearest, not_one_of, unknown
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.values import M, adapter_of

Finding = tuple[KeyPath, str]
"""Where something is wrong, and the cause."""

_MOST_FOR_ONE_ENTRY = 50
_SHAPES = {
    "tuple_type": "expected a list, such as [a, b] or lines that start with '- '",
    "string_type": "expected text; put quotes around text that starts with '{' or '[' or holds ': '",
    **dict.fromkeys(("bool_parsing", "bool_type"), "expected true or false"),
    **dict.fromkeys(("int_type", "float_type"), "expected a number"),
    **dict.fromkeys(("dict_type", "dataclass_type"), "expected fields, written as 'name: value'"),
}
_BOUNDS = {"less_than_equal": "at most", "greater_than_equal": "at least", "greater_than": "above"}


def too_long(length: int, limit: int) -> str:
    """The cause of a fault about text that Discord would not take."""
    return f"{length} characters is too long for Discord here; the most is {limit}"


def _model_in(hint: Any) -> type | None:
    """The dataclass that a type holds, however deep."""
    if isinstance(hint, type) and is_dataclass(hint):
        return hint
    for inner in get_args(hint):
        if found := _model_in(inner):
            return found
    return None


def _fields_at(model: type, path: KeyPath) -> list[str]:
    """The fields that may stand where `path` leads."""
    for step in path:
        model = _model_in(get_type_hints(model).get(str(step))) or model
    return list(get_type_hints(model))


def _out_of_bounds(error: ErrorDetails) -> str:
    (bound,) = error["ctx"].values()
    cause = f"must be {_BOUNDS[error['type']]} {bound:,.0f}"
    if bound == FULL:
        cause += " (100%)"
    return cause


def _unknown_field(name: str, value: object, fields: list[str]) -> str:
    if value is None and (" " in name or not nearest(name, fields)):
        return f"'{name[:50]}' is taken for a field, since a comma ends text inside {{ }}; put quotes around the text"
    return unknown("field", name, fields)


def _cause(model: type, error: ErrorDetails) -> str:
    kind = error["type"]
    given = error["input"]
    if kind == "unexpected_keyword_argument":
        return _unknown_field(str(error["loc"][-1]), given, _fields_at(model, error["loc"][:-1]))
    if kind == "dict_type" and error["loc"][-1:] == ("drops",):
        return "write each drop as 'item: weight', such as {herb_tonic: 1}"
    if kind == "missing":
        return "this field is required"
    if given is None:
        return "has no value"
    if kind == "literal_error":
        return not_one_of(str(given), re.findall(r"'(.*?)'", error["ctx"]["expected"]))
    if kind == "string_too_long":
        return too_long(len(given), error["ctx"]["max_length"])
    if kind in ("too_short", "string_too_short"):
        return f"needs at least {error['ctx']['min_length']}; it has {len(given)}"
    if kind == "too_long":
        return f"takes at most {error['ctx']['max_length']}; it has {len(given)}"
    if kind in _BOUNDS:
        return _out_of_bounds(error)
    return _SHAPES.get(kind) or error["msg"].removeprefix("Value error, ")


def validate(model: type[M], data: object, ids: Mapping[str, Collection[str]]) -> tuple[M | None, list[Finding]]:
    """The model, or what is wrong with it. `ids` are those that it may refer to, by kind."""
    try:
        return adapter_of(model).validate_python(data, context=ids), []
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    findings = []
    for error in errors[:_MOST_FOR_ONE_ENTRY]:
        path = tuple(step for step in error["loc"] if step != "[key]")
        # Pydantic calls a list too short when its items were refused, and those have their own errors.
        is_emptied = error["type"] == "too_short" and len(error["input"]) >= error["ctx"]["min_length"]
        if not is_emptied:
            findings.append((path, _cause(model, error)))
    return None, findings
