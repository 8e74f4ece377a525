"""What a battle starts from."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from bot.catalog.schema.enemies import Rank
from bot.catalog.schema.world import Difficulty

BattleKind = Literal["fight", "duel", "sortie"]
"""Only a fight is lost when its rounds run out. The others are drawn."""


@dataclass(slots=True)
class Stats:
    """A fighter's figures, before its picks and statuses. The last three are rates."""

    hp: int
    mp: int
    attack: float
    defence: float
    speed: float
    crit: int
    hit: int
    dodge: int


@dataclass(slots=True)
class Entrant:
    """A hero as it walks into a battle."""

    kind: str
    level: int
    stats: Stats
    skills: list[str]
    picks: list[str] = field(default_factory=list)
    belt: list[str] = field(default_factory=list)
    boons: list[str] = field(default_factory=list)
    """Statuses that it has for the whole run."""
    health: float = 1
    side: int = 0
    hurry: bool = False
    gone: bool = False
    """Whether its player has left. It keeps its seat, so that no other seat moves."""
    totems: list[str] = field(default_factory=list)
    curses: list[str] = field(default_factory=list)
    relics: list[str] = field(default_factory=list)
    """The worn items that have a rule."""
    honed: list[str] = field(default_factory=list)

    @property
    def carries(self) -> list[str]:
        """The rules of its relics, totems and curses, as paths into the content."""
        paths = [f"items.{key}.rule" for key in self.relics]
        paths += [f"totems.{key}" for key in self.totems]
        paths += [f"curses.{key}" for key in self.curses]
        return paths

    def copy(self) -> "Entrant":
        """A copy that can go on a run without changing this one."""
        changing = ("skills", "picks", "belt", "boons", "totems", "curses", "honed")
        copies: dict[str, Any] = {name: list(getattr(self, name)) for name in changing}
        return replace(self, **copies)


@dataclass(slots=True)
class Opposition:
    """Enemies, and the factors of their encounter."""

    enemies: list[str]
    level: int = 1
    rank: Rank = "normal"
    hp: float = 1
    attack: float = 1
    defence: float = 1
    follower_hp: float = 1
    party_hp: tuple[float, ...] = (1, 1, 1, 1)
    party_attack: tuple[float, ...] = (1, 1, 1, 1)


@dataclass(slots=True)
class Setup:
    """With its inputs, this is the whole of a battle."""

    seed: int
    entrants: list[Entrant]
    opposition: Opposition
    difficulty: Difficulty = "normal"
    step: int = 1
    first_battle: bool = False
    losses_in_a_row: int = 0
    rounds: int = 0
    """A sortie's length. The battle is drawn when it is up, and the boss's HP is a pool that no party size scales."""
    health: float = 1
    """How much of their HP the enemies have left."""
    omens: list[str] = field(default_factory=list)

    @property
    def kind(self) -> BattleKind:
        """What kind of battle this is."""
        if self.rounds:
            return "sortie"
        return "fight" if self.opposition.enemies else "duel"
