"""How much of a phone's screen some text takes."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

from rich.cells import cell_len

from bot.ui.markup import in_full_size

_COLUMNS = 36
_SMALL_COLUMNS = 42
_MARKUP = re.compile(r"[*_`]|^#+ |<t:\d+:\w>")


@lru_cache(maxsize=2048)
def lines_of(line: str) -> int:
    """How many times a line wraps, near enough. An emoji or a Chinese character is two columns wide."""
    text = in_full_size(line)
    return math.ceil(cell_len(_MARKUP.sub("", text)) / (_COLUMNS if text == line else _SMALL_COLUMNS))


def height_of(blocks: Iterable[Iterable[str]]) -> int:
    """The same for a whole screen's text."""
    return sum(lines_of(line) for block in blocks for line in block)
