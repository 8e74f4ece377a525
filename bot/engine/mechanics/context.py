"""A battle with its secrets, while the engine works on it."""

from dataclasses import dataclass
from typing import Final

from bot.catalog.schema.language import Action, Moment
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.dice import Dice
from bot.engine.luck import Luck
from bot.engine.mechanics.view import PublicView
from bot.engine.model.decisions import Decision
from bot.engine.model.events import Event
from bot.engine.model.fighters import Blow, Fighter, HeroFighter
from bot.engine.model.state import BattleState, Hand
from bot.engine.model.traits import Hook

MAX_TRIGGER_DEPTH: Final = 2
"""A trigger may set off another, but that one sets off no more."""


@dataclass(slots=True)
class Cast:
    """One action or trigger while it runs, with the rolls that it made."""

    actor: Fighter
    target: Fighter
    is_action: bool = False
    landing_roll: float = -1
    """Below 0 it cannot miss."""
    hit_bonus: int = 0
    spread: float = 1
    crit: float = 1
    school: str = ""
    aimed_at: int = -1
    """The target that was chosen, before any taunt or cover."""
    blows: list[Blow] | None = None
    """An enemy's announced blows."""
    multiplier: int = 1
    """The drum's."""
    landed: bool = False
    last_hit: int = 0
    """The damage that it has dealt so far. A trigger starts with that of the blow that set it off."""
    kills: int = 0
    extra_shots: int = 0
    honing: float = 1
    """What its healing and armour are multiplied by."""
    is_crash: bool = False
    breaking: int = FULL
    """The rate at which its damage counts toward breaking a move."""
    occasion: int = 0
    """Tells its chances apart from those of the actor's other casts in this round."""


@dataclass(slots=True)
class LandedHalf:
    """A skill that has landed this round, and could still be part of a combo."""

    hero: HeroFighter
    skill: str
    target: Fighter


@dataclass(slots=True)
class PendingTrigger:
    """A trigger that waits for the current action to end."""

    hook: Hook
    owner: Fighter
    other: Fighter
    amount: int
    depth: int

    @property
    def occasion(self) -> int:
        """Each trigger has rolls of its own against each fighter."""
        return self.hook.number + (self.other.index << 32)


class BattleContext(PublicView):
    """Adds hands and luck to the public view, and collects what happens."""

    __slots__ = (
        "anthems",
        "battle",
        "depth",
        "events",
        "halves",
        "judged",
        "luck",
        "odds",
        "pending",
        "trace",
        "turns",
    )

    def __init__(
        self, pack: Pack, battle: BattleState, trace: list[Decision] | None = None, luck: Luck | None = None
    ) -> None:
        super().__init__(pack, battle.field)
        self.battle = battle
        self.luck = luck or Luck(battle.seed)
        self.odds: dict[int, float] = {}
        """Of each gamble that has been taken, by seat."""
        self.events: list[Event] = []
        self.turns: dict[int, slice] = {}
        """Where in `events` each fighter's latest turn lies, with its triggers."""
        self.trace = trace
        self.pending: list[PendingTrigger] = []
        self.depth = 0
        self.judged: object = None
        """The `standing` of which it was last asked whether the battle is over."""
        self.halves: list[LandedHalf] = []
        self.anthems: list[int] = []
        """The sides whose Anthem sounds in the round that is being resolved."""

    def hand(self, hero: Fighter) -> Hand:
        """A hero's cards, target and choice."""
        return self.battle.hands[hero.index]

    def dice(self, fighter: Fighter, purpose: int, detail: int = 0) -> Dice:
        """A fighter's dice for one purpose in this round."""
        return self.luck.dice(self.field.round, fighter.index, purpose, detail)

    def emit(self, event: Event) -> None:
        """Report that something has happened."""
        self.events.append(event)

    def signal(self, moment: Moment, owner: Fighter, other: Fighter, amount: int = 0) -> None:
        """Queue `owner`'s triggers for this moment. They run in this order once the action is over."""
        hooks = owner.traits.hooks
        if moment in hooks and self.depth < MAX_TRIGGER_DEPTH:
            self.pending += [PendingTrigger(hook, owner, other, amount, self.depth + 1) for hook in hooks[moment]]

    def use_up(self, fighter: Fighter, key: str, action: Action) -> None:
        """Start an action's cooldown, and count its use."""
        if action.cooldown:
            fighter.ready_at[key] = self.field.round + action.cooldown + 1
        if action.uses:
            fighter.uses[key] = fighter.uses.get(key, 0) + 1
