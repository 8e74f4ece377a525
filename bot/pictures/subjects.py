"""What a picture shows. Equal subjects give equal pictures, so a subject is also a picture's key in a cache."""

from typing import Literal, NamedTuple

from bot.catalog.schema.scenery import Scenery

Stature = Literal["follower", "normal", "elite", "boss"]


class Foe(NamedTuple):
    """An enemy on a banner."""

    icon: str
    stature: Stature


class Banner(NamedTuple):
    """The two sides of a battle. Heroes are their classes' icons."""

    scenery: Scenery
    heroes: tuple[str, ...]
    foes: tuple[Foe, ...] = ()
    rivals: tuple[str, ...] = ()
    """The heroes of a duel's other side."""
    phase: int = 0


class RouteMap(NamedTuple):
    """An expedition's routes, at a fork."""

    scenery: Scenery
    steps: tuple[tuple[str, ...], ...]
    """For each step before the boss, the icon in each lane."""
    walked: tuple[int, ...]
    """The lane that the party started in, then that of each step taken."""
    choices: tuple[int, ...]
    """The lanes of the paths on offer, in the order of their buttons."""
    party: str
    boss: str


class Counted(NamedTuple):
    """An icon with a figure."""

    icon: str
    figure: int


class RunCard(NamedTuple):
    """How a run went."""

    scenery: Scenery
    heroes: tuple[str, ...]
    foe: str
    """The chief of the last battle."""
    outcome: str
    stars: int
    figures: tuple[Counted, ...]
    route: tuple[str, ...]
    steps_left: int
    picks: tuple[Counted, ...]
    totems: tuple[str, ...]


Subject = Banner | RouteMap | RunCard
