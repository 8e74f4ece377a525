"""Lets pydantic read and write the engine's dataclasses when they are compiled."""

import ast
from importlib import import_module
from pathlib import Path
from types import ModuleType

import bot

STORED_MODULES = (
    "bot.engine.combat.postmortem",
    "bot.engine.expedition.state",
    "bot.engine.model.events",
    "bot.engine.model.fighters",
    "bot.engine.model.setup",
    "bot.engine.model.state",
)
"""All that have a dataclass which is part of a record."""


def restore_types() -> None:
    """Compiling leaves `list` of `list[str]`, so take each field's type from the source, which lies beside it."""
    for module in map(import_module, STORED_MODULES):
        if not str(module.__file__).endswith(".py"):
            _restore_module(module)


def _restore_module(module: ModuleType) -> None:
    source = Path(bot.__file__).parents[1].joinpath(*module.__name__.split(".")).with_suffix(".py")
    for definition in ast.parse(source.read_bytes()).body:
        if isinstance(definition, ast.ClassDef):
            _restore_class(getattr(module, definition.name), definition)


def _restore_class(kind: type, definition: ast.ClassDef) -> None:
    if not hasattr(kind, "__dataclass_fields__"):
        return
    # It has no `__dict__`, and this is how pydantic tells.
    kind.__slots__ = ()  # type: ignore[attr-defined]
    for line in definition.body:
        if isinstance(line, ast.AnnAssign):
            kind.__dataclass_fields__[ast.unparse(line.target)].type = ast.unparse(line.annotation)
