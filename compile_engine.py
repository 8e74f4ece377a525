"""Compiles the engine with mypyc, beside its source. `make fast` runs this, and `make plain` undoes it."""

import ast
import contextlib
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from mypyc.build import mypycify
from setuptools import setup

from bot.engine import build_stamp

ROOT = Path(__file__).resolve().parent
# The first two hold pydantic's classes or build on them, and the stamp must be able to check the rest.
LEFT_AS_SOURCE = ("free_actions.py", "heroes/hero.py", "build_stamp.py")
LAB = ("bot/lab/audit.py", "bot/lab/drafts.py", "bot/lab/playing.py", "bot/lab/totals.py", "bot/lab/watching.py")


class Field(NamedTuple):
    """One field of a dataclass, as the two parts of a constructor that it needs."""

    parameter: str
    assignment: str


def sources() -> list[str]:
    """The files to compile."""
    engine = [path.as_posix() for path in sorted(Path("bot/engine").rglob("*.py")) if path.stem != "__init__"]
    return [*(path for path in engine if not path.endswith(LEFT_AS_SOURCE)), *LAB]


def _field_of(line: ast.AnnAssign) -> Field:
    name = ast.unparse(line.target)
    match line.value:
        case ast.Call(func=ast.Name(id="field"), keywords=[ast.keyword(arg="default_factory", value=factory)]):
            parameter = f"{name}: {ast.unparse(line.annotation)} | None = None"
            return Field(parameter, f"self.{name} = {ast.unparse(factory)}() if {name} is None else {name}")
    return Field(ast.unparse(line), f"self.{name} = {name}")


def _has_slots(node: ast.ClassDef) -> bool:
    return any(ast.unparse(decorator).startswith("dataclass(slots=True") for decorator in node.decorator_list)


def with_constructors(source: str) -> str:
    """A module with the `__init__` of each slotted dataclass written out, so that it is compiled with the rest.

    The one that `dataclass` makes would be interpreted, and take five times as long. All that is added goes on
    blank lines, so that tracebacks keep their line numbers. A base that has fields must be in the same module.
    """
    lines = [*source.split("\n"), ""]
    docstring, *statements = ast.parse(source).body
    lines[docstring.end_lineno] = "from mypy_extensions import mypyc_attr"
    fields_of: dict[str, list[Field]] = {}
    for node in statements:
        if not (isinstance(node, ast.ClassDef) and _has_slots(node)):
            continue
        fields = [field for base in node.bases for field in fields_of.get(ast.unparse(base), [])]
        fields += [_field_of(line) for line in node.body if isinstance(line, ast.AnnAssign)]
        fields_of[node.name] = fields
        if fields:
            parameters = ", ".join(field.parameter for field in fields)
            assignments = "; ".join(field.assignment for field in fields)
            lines[node.end_lineno] = f"    def __init__(self, {parameters}) -> None: {assignments}"
            # pydantic and `copy` make an instance without calling `__init__`.
            lines[node.decorator_list[0].lineno - 2] = "@mypyc_attr(serializable=True)"
    return "\n".join(lines)


def compile_a_copy() -> None:
    """Compile the source in the current folder, which this changes."""
    for path in map(Path, sources()):
        path.write_text(with_constructors(path.read_text(encoding="utf-8")), encoding="utf-8")
    # The project's own settings for mypy name whole packages, and only these files are to be compiled.
    arguments = ["--config-file=", *sources()]
    setup(
        packages=[],
        ext_modules=mypycify(arguments, opt_level="3", debug_level="0", group_name="bot.engine.compiled"),
        script_args=["--quiet", "build_ext", "--build-lib", str(ROOT)],
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        shutil.copytree(ROOT / "bot", "bot", ignore=shutil.ignore_patterns("*.so", "__pycache__"))
        compile_a_copy()
    build_stamp.write()
