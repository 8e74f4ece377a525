"""Enemies: their moves, how they choose between them, their phases and their counters."""

from dataclasses import field
from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import Field

from bot.catalog.schema.conditions import When
from bot.catalog.schema.effects import Effects
from bot.catalog.schema.language import Action, Entry, Kind, School, Trait
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.values import (
    Chance,
    Count,
    Factor,
    Few,
    Icon,
    Id,
    ItemId,
    Model,
    MoveId,
    Number,
    Positive,
    Rate,
    Small,
    StatusId,
    Text,
)

Rank = Literal["normal", "elite", "boss"]
RANKS: tuple[Rank, ...] = get_args(Rank)
Aim = Literal["random", "weakest", "healthiest", "threat", "loudest"]
EnemyType = Literal[
    "plain", "aggressive", "defensive", "strategic", "berserk", "swarm", "shapeshifter", "learner", "environmental"
]
Style = Literal["control", "rush", "turtle"]
MAX_ENEMIES = 4
"""The most that stand at once: more would not fit the board."""


class Break(Model):
    """What breaks a warned move before it lands. Any one of these does, and so does a Crash."""

    damage: Chance = 0
    """A share of the enemy's full HP, dealt since the warning."""
    school: School | None = None
    heroes: Annotated[Small, Field(le=4)] = 0
    """This many hit it in one round."""


class Move(Action):
    """One thing that an enemy can do in a round."""

    kind: Kind = field()
    weight: Small = 10
    """0 keeps it out of scoring, so that only a script, cycle or rule plays it."""
    when: When = ()
    aim: Aim | None = None
    special: bool = False
    warn: Small = 0
    """Rounds between its announcement and the move itself."""
    then: MoveId | None = None
    """The move that must follow."""
    sets_up: MoveId | None = None
    """The move that follows where the difficulty chains moves."""
    mirror: bool = False
    """Plays back the target's latest skill."""
    breaks: Break | None = None
    """Left out, it cannot be broken."""

    def check(self) -> None:
        if self.breaks and not self.warn:
            raise ValueError("only a move with 'warn' can be broken")


class Rule(Model):
    """A move, or the best move of a kind, to be taken under some conditions."""

    move: MoveId | None = None
    kind: Kind | None = None
    when: When = ()
    chance: Chance = FULL
    once: bool = False

    def check(self) -> None:
        if (self.move is None) == (self.kind is None):
            raise ValueError("a rule names either a move or a kind")


class Phase(Trait, Entry):
    """What changes when HP falls. Its `text` is the banner, and its mods replace the last phase's."""

    below: Chance
    type: EnemyType | None = None
    cycle: tuple[MoveId, ...] = ()
    weights: dict[Kind, Rate] = field(default_factory=dict)
    prefers_big_hits: bool = False
    effects: Effects = ()


class Enemy(Trait, Entry):
    """A foe, in base figures that its encounter scales."""

    icon: Icon
    tip: Text = ""
    type: EnemyType = "plain"
    rank: Rank = "normal"
    follower: bool = False
    """It flees once only followers stand. Beside an elite or a boss, every ordinary enemy is one."""
    alternates: bool = False
    """In company, against one or two heroes, it strikes only every other round, in turn with its neighbours."""
    count: Annotated[Few, Field(le=MAX_ENEMIES)] = 1
    hp: Factor
    attack: Number
    defence: Number
    speed: Positive = 10
    crit: Chance = 500
    dodge: Chance | None = None
    xp: Count = 0
    gold: Count = 0
    drop: Chance = 0
    drops: dict[ItemId, Positive] = field(default_factory=dict)
    moves: Annotated[dict[Id, Move], Field(min_length=1, max_length=10)]
    script: tuple[Rule, ...] = ()
    cycle: tuple[MoveId, ...] = ()
    rules: tuple[Rule, ...] = ()
    phases: Annotated[tuple[Phase, ...], Field(max_length=4)] = ()

    @cached_property
    def helps_others(self) -> bool:
        """Whether it heals, strengthens or calls the rest of its side."""
        effects = [effect for move in self.moves.values() for effect in move.effects]
        return any(effect.do == "summon" or effect.to in ("allies", "other_allies", "neediest") for effect in effects)


class Counter(Entry):
    """How an elite or a boss answers one style of deck."""

    against: Style
    tip: Text
    status: StatusId
    stacks: Few = 1
    type: EnemyType | None = None
    effects: Effects = ()
    moves: dict[Id, Move] = field(default_factory=dict)
