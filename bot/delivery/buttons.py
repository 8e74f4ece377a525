"""Routes a press by its `custom_id`, which is `verb:part:part`. A handler's signature says what the parts are."""

import inspect
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, get_args, get_origin

import discord

from bot.delivery.payload import TWIN_MARK
from bot.game.messages import Refusal

ButtonHandler = Callable[..., Awaitable[None]]
F = TypeVar("F", bound=ButtonHandler)
_VERBS = "button_verbs"
_TWIN_PREFIX = re.compile(rf"^[0-9]+{TWIN_MARK}")
_WHOLE_NUMBER = re.compile(r"[0-9]{1,19}")


def button(*verbs: str) -> Callable[[F], F]:
    """Marks a cog's method as the handler of these verbs."""

    def mark(method: F) -> F:
        setattr(method, _VERBS, verbs)
        return method

    return mark


def _convert(part: str, hint: Any) -> object:
    options = [option for option in get_args(hint) if option is not type(None)]
    if get_origin(hint) is Literal:
        if part in options:
            return part
    elif options:
        return _convert(part, options[0])
    if hint is int and _WHOLE_NUMBER.fullmatch(part) and int(part) < 2**63:
        return int(part)
    if hint is bool and part in ("0", "1"):
        return part == "1"
    if hint is str and part.encode(errors="replace").decode() == part:
        return part
    raise Refusal("unknown_button")


@dataclass(frozen=True)
class _Route:
    handler: ButtonHandler
    hints: list[Any]
    required: int
    takes_more: bool


def _route_of(handler: ButtonHandler) -> _Route:
    _interaction, *parameters = inspect.signature(handler).parameters.values()
    named = [parameter for parameter in parameters if parameter.kind is not parameter.VAR_POSITIONAL]
    return _Route(
        handler,
        hints=[parameter.annotation for parameter in named],
        required=sum(parameter.default is parameter.empty for parameter in named),
        takes_more=named != parameters,
    )


class Router:
    """The handler of each verb."""

    def __init__(self) -> None:
        self.routes: dict[str, _Route] = {}

    def add(self, cog: object) -> None:
        """Take on a cog's button handlers."""
        for _, method in inspect.getmembers(cog, inspect.ismethod):
            for verb in getattr(method, _VERBS, ()):
                self.routes[verb] = _route_of(method)

    def parse(self, custom_id: str) -> tuple[ButtonHandler, list[object]]:
        """The handler and its arguments, or a refusal."""
        verb, *parts = custom_id.split(":")
        route = self.routes.get(verb)
        if route is None:
            raise Refusal("unknown_button")
        if len(parts) < route.required:
            raise Refusal("outdated_button")
        if len(parts) > len(route.hints) and not route.takes_more:
            raise Refusal("unknown_button")
        hints = route.hints + [str] * len(parts)
        return route.handler, [_convert(part, hint) for part, hint in zip(parts, hints, strict=False)]


def verb_of(interaction: discord.Interaction) -> str:
    """The verb that is being handled, for a handler of several."""
    return str(interaction.extras["verb"])


def pressed_id(interaction: discord.Interaction) -> str:
    """The id that was pressed. A menu's chosen values count as one more part."""
    data: Any = interaction.data or {}
    custom_id = _TWIN_PREFIX.sub("", str(data.get("custom_id", "")))
    if values := data.get("values"):
        return f"{custom_id}:{','.join(values)}"
    return custom_id
