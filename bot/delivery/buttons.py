"""Routes a press by its `custom_id`, which is `verb:part:part`. A handler's signature says what the parts are."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, get_args, get_origin

import discord

from bot.game.messages import Refusal

F = TypeVar("F", bound=Callable[..., Awaitable[None]])
_VERBS = "button_verbs"


def button(*verbs: str) -> Callable[[F], F]:
    """Marks a cog's method as the handler of these verbs."""

    def mark(method: F) -> F:
        setattr(method, _VERBS, verbs)
        return method

    return mark


def _convert(part: str, hint: Any) -> object:
    options = [option for option in get_args(hint) if option is not type(None)]
    if options and get_origin(hint) is not Literal:
        return _convert(part, options[0])
    if hint is int and part.isascii() and part.isdigit() and len(part) < 20 and int(part) < 2**63:
        return int(part)
    if hint is bool and part in ("0", "1"):
        return part == "1"
    if (hint is str and part.encode(errors="replace").decode() == part) or part in options:
        return part
    raise Refusal("unknown_button")


@dataclass(frozen=True)
class _Route:
    handler: Callable[..., Awaitable[None]]
    hints: list[Any]
    required: int
    takes_more: bool


class Router:
    def __init__(self) -> None:
        self.routes: dict[str, _Route] = {}

    def add(self, cog: object) -> None:
        for _, method in inspect.getmembers(cog, inspect.ismethod):
            for verb in getattr(method, _VERBS, ()):
                parameters = list(inspect.signature(method).parameters.values())[1:]
                plain = [one for one in parameters if one.kind is not one.VAR_POSITIONAL]
                required = sum(one.default is one.empty for one in plain)
                self.routes[verb] = _Route(method, [one.annotation for one in plain], required, plain != parameters)

    def parse(self, custom_id: str) -> tuple[Callable[..., Awaitable[None]], list[object]]:
        """The handler and its arguments, or a refusal."""
        verb, *parts = custom_id.split(":")
        route = self.routes.get(verb)
        if route is None or len(parts) < route.required or (len(parts) > len(route.hints) and not route.takes_more):
            raise Refusal("unknown_button")
        hints = route.hints + [str] * len(parts)
        return route.handler, [_convert(part, hint) for part, hint in zip(parts, hints, strict=False)]


def verb_of(interaction: discord.Interaction) -> str:
    """The verb that is being handled, for a handler of several."""
    return str(interaction.extras["verb"])


def pressed_id(interaction: discord.Interaction) -> str:
    """A menu's chosen values count as one more part."""
    data: Any = interaction.data or {}
    values = data.get("values")
    return f"{data.get('custom_id', '')}:{','.join(values)}" if values else str(data.get("custom_id", ""))
