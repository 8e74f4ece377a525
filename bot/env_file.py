"""Finds the mistakes in a `.env` file that its reader would pass over in silence."""

import io
import re
from collections.abc import Collection
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from bot.catalog.faults import nearest

_QUOTED_VALUE = re.compile(r"""(?m)^([^=\n]*=)[ \t]*["'“”‘]([^"'“”‘’\n]*)["'“”’]""")


def _requoted(found: re.Match[str]) -> str:
    name, value = found.groups()
    # Only a bare value keeps every backslash, as a Windows path needs.
    if "\\" in value and " #" not in value:
        return name + value
    return f"{name}'{value}'"


def retyped(text: str) -> str:
    """The text with plain signs in place of a Chinese keyboard's, and its backslashes safe."""
    text = text.replace("\u3000", " ")
    text = re.sub(r"(?m)^([^=＝\n]*)＝", r"\1=", text)
    return _QUOTED_VALUE.sub(_requoted, text)


def _line_of(binding: Binding) -> int:
    """The parser counts the blank lines before a setting as part of it."""
    text = binding.original.string
    leading_space = text.removesuffix(text.lstrip())
    return binding.original.line + leading_space.count("\n")


def find_mistake(path: Path, text: str, variables: Collection[str]) -> str | None:
    """The first mistake, with its line. It never quotes a value, which could be the token."""
    as_written = {binding.key: binding.value for binding in parse_stream(io.StringIO(text))}
    seen = set()
    for binding in parse_stream(io.StringIO(retyped(text))):
        where = f"{path}:{_line_of(binding)}"
        name = (binding.key or "").upper()
        if binding.error or (name and binding.value is None):
            return f"{where}: expected NAME=value"
        if name in seen:
            return f"{where}: {name} is set twice"
        if name in variables:
            seen.add(name)
            if as_written.get(binding.key) != binding.value:
                cause = "has a full-width sign, a curly quote, or a backslash inside quotes"
                return f"{where}: {name} {cause}; `wardrum convert {path} --from UTF-8` retypes it"
        elif name.startswith(("WARDRUM", "DISCORD")):
            guess = nearest(name, map(str.lower, variables))
            hint = f"; did you mean '{guess.upper()}'?" if guess else ""
            return f"{where}: unknown setting '{name[:80]}'{hint}"
    return None
