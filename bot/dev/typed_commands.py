"""Reads a slash command as it is typed in a terminal, such as `/start class:ranger name:Wren`."""

import re
from typing import Any

import simcord
from discord import AppCommandOptionType

from bot.catalog.faults import unknown
from bot.dev.adapter import Member, World

Spec = dict[str, Any]
"""A command or an option, as it is registered with Discord."""
_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Mistake(Exception):
    """A line that cannot be sent."""


MISTAKES = (Mistake, simcord.SetupError, simcord.BackendError)
"""All that a bad line can raise, here or where SimCord checks it as Discord's client would."""


def find_player(world: World, name: str) -> Member:
    """One of dev mode's players."""
    players = {player.name.lower(): player for player in world.players}
    key = name.strip().lstrip("@").lower()
    if key not in players:
        raise Mistake(unknown("player", key, players))
    return players[key]


def _find_spec(specs: list[Spec], word: str, what: str) -> Spec:
    """By its name in any language."""
    named: dict[str, Spec] = {}
    for spec in specs:
        translations = spec.get("name_localizations") or {}
        named |= dict.fromkeys([spec["name"], *translations.values()], spec)
    if word.lower() not in named:
        known = ", ".join(spec["name"] for spec in specs) or "none"
        raise Mistake(f"{unknown(what, word, named)} (there is: {known})")
    return named[word.lower()]


def _value(world: World, option: Spec, text: str) -> object:
    match AppCommandOptionType(option["type"]):
        case AppCommandOptionType.integer:
            if not re.fullmatch(r"-?[0-9]{1,15}", text):
                raise Mistake(f"{option['name']} takes a whole number of up to 15 digits")
            return int(text)
        case AppCommandOptionType.boolean:
            if text.lower() not in _TRUTH:
                raise Mistake(f"{option['name']} takes true or false")
            return _TRUTH[text.lower()]
        case AppCommandOptionType.user:
            return find_player(world, text)
        case AppCommandOptionType.role:
            return world.find_role(text)
        case AppCommandOptionType.channel:
            return world.find_channel(text) or world.channel
    return text.lower() if option.get("choices") else text


def read_command(world: World, line: str) -> tuple[str, dict[str, Any]]:
    """A command's full name and its options. Raises Mistake."""
    head, *pairs = re.split(r"\s+(\w+)[:：]\s*", line.removeprefix("/"))
    first, *rest = head.split() or [""]
    spec = _find_spec(list(world.env.backend.commands[None].values()), first, "command")
    path = [spec["name"]]
    if any(option["type"] == AppCommandOptionType.subcommand.value for option in spec.get("options") or []):
        spec = _find_spec(spec["options"], rest.pop(0) if rest else "", "subcommand")
        path.append(spec["name"])
    if rest:
        required = [option["name"] for option in spec.get("options") or [] if option.get("required")]
        if len(required) != 1:
            raise Mistake("write options as name:value")
        # Discord puts what follows such a command into its one required option.
        pairs += [required[0], " ".join(rest)]
    options = {}
    for name, text in zip(pairs[::2], pairs[1::2], strict=True):
        option = _find_spec(spec.get("options") or [], name, "option")
        options[option["name"]] = _value(world, option, text.strip().strip('"'))
    return " ".join(path), options
