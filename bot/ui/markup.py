"""Small pieces of Discord's markup."""

import re

_MARKUP = re.compile(r"([\\*_~`|>\[\]()#-])")
_LIVE_TEXT = re.compile(r"([@<:]|\.(?=\w))")
_SMALL = "-# "
_CELLS = 5


def escape(text: str) -> str:
    """A player's text as text: no markup, and a zero-width space wherever a ping, link or emoji code could start."""
    return _LIVE_TEXT.sub("\\1\u200b", _MARKUP.sub(r"\\\1", text))


def clip(text: str, limit: int) -> str:
    """Text of at most this length, with an ellipsis if any is cut."""
    return text if len(text) <= limit else text[: limit - 1] + "…"


def heading(*parts: str) -> str:
    """The first line of a screen."""
    return f"### {dotted(*parts)}"


def small(text: str) -> str:
    """A line in small, grey type. An empty one stays empty."""
    return _SMALL + text if text else ""


def in_full_size(line: str) -> str:
    """The text of a line that may be small."""
    return line.removeprefix(_SMALL)


def dotted(*parts: str) -> str:
    """The parts that are not empty, with a dot between them."""
    return " · ".join(filter(None, parts))


def spaced(*parts: str) -> str:
    """The parts that are not empty, with a space between them. Chinese punctuation brings its own."""
    text = ""
    for part in filter(None, parts):
        text += part if not text or text[-1] in "。！：" else f" {part}"
    return text


def times(text: str, count: int) -> str:
    """A thing, with how many there are if that is more than one."""
    return f"{text} ×{count}" if count > 1 else text


def bar(share: float) -> str:
    """Five cells. Only the whole is full, and only nothing is empty."""
    cells = max(1, min(_CELLS - 1, round(share * _CELLS)))
    if share >= 1:
        cells = _CELLS
    elif share <= 0:
        cells = 0
    return "▰" * cells + "▱" * (_CELLS - cells)


def countdown(moment: float) -> str:
    """The time until a moment. The client keeps it up to date."""
    return f"<t:{int(moment)}:R>"


def date_and_time(moment: float) -> str:
    """A moment, in the reader's own time zone."""
    return f"<t:{int(moment)}:f>"


def mention(user_id: int | None) -> str:
    """A user's name, as Discord shows it. It pings only where a message allows that."""
    return f"<@{user_id}>" if user_id else ""


def capitalised(text: str) -> str:
    """A phrase as the start of a line. Unlike `str.capitalize`, it leaves the names in it alone."""
    return text[:1].upper() + text[1:]
