"""How a zone looks in pictures."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from bot.catalog.schema.values import Icon, Model

Skyline = Literal["hills", "forest", "peaks", "shards", "arches"]


def _check_colour(written: object) -> object:
    if not (isinstance(written, str) and re.fullmatch("#[0-9a-fA-F]{6}", written)):
        raise ValueError('must be a colour in quotes, such as "#3a7d44". Without them, # starts a comment')
    return written


Colour = Annotated[str, BeforeValidator(_check_colour)]


class Scenery(Model):
    """Left out, it is hills at dusk."""

    sky: Colour = "#141a33"
    haze: Colour = "#6f79a8"
    """The sky at the horizon."""
    ground: Colour = "#12141f"
    light: Colour = "#ffe2a8"
    """Of its glow, and of the motes in its air."""
    skyline: Skyline = "hills"
    props: Annotated[tuple[Icon, ...], Field(max_length=6)] = ()
    """What stands about."""
    landmark: Icon | None = None
    """What hangs in the sky."""
    reflects: bool = False
    """Whether the ground is water, ice or glass."""
