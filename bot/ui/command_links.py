"""Turns a command that a line quotes, such as `/explore party:True`, into one that can be clicked."""

import re
from collections.abc import Mapping

from bot.catalog.text.lines import Lines
from bot.ui.markup import spaced

_QUOTED = re.compile(r"`/([a-z]+(?: [a-z]+(?=[ `]))?)([^`]*)`")
_OPTION = re.compile(r"([a-z_]+):")


def link_commands(line: str, lines: Lines, command_ids: Mapping[str, int]) -> str:
    """Discord words a link in the reader's own language. Until a command has an id, it is worded from `lines`."""

    def link(quoted: re.Match[str]) -> str:
        words = quoted[1].split()
        key = "command." + "_".join(words)
        options = _OPTION.sub(lambda option: lines.get(f"{key}.{option[1]}.name", option[1]) + ":", quoted[2]).strip()
        if words[0] in command_ids:
            return spaced(f"</{quoted[1]}:{command_ids[words[0]]}>", options and f"`{options}`")
        names = [lines.get(f"command.{'_'.join(words[:end])}.name", word) for end, word in enumerate(words, 1)]
        return f"`/{spaced(*names, options)}`"

    return _QUOTED.sub(link, line)
