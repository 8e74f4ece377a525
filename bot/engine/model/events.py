"""What the engine reports. `who` is the fighter that it happened to, and `by` the one that caused it.

They are saved with a game and its replay, by the names of these classes and their fields.
"""

from dataclasses import dataclass

from bot.engine.model.state import Outcome


@dataclass(slots=True)
class Event:
    """Something that happened in a battle."""


@dataclass(slots=True)
class FighterEvent(Event):
    """Something that happened to one fighter."""

    who: int


@dataclass(slots=True)
class CausedEvent(FighterEvent):
    """Something that one fighter did to another, or to itself."""

    by: int


# The course of a battle.


@dataclass(slots=True)
class RoundOpened(Event):
    """A round began."""

    round: int


@dataclass(slots=True)
class BattleEnded(Event):
    """The battle is over."""

    outcome: Outcome


@dataclass(slots=True)
class EnemiesShrank(Event):
    """A hero left, and enemies are now those of a party of this size."""

    party_size: int


@dataclass(slots=True)
class Acted(FighterEvent):
    """A fighter began its action. The events that follow are what came of it."""

    verb: str
    """A hero's, or `move` for an enemy."""
    target: int
    ref: str = ""
    """The skill, potion or move."""


@dataclass(slots=True)
class Triggered(FighterEvent):
    """A trigger fired. The events that follow are what came of it."""

    source: str
    """The content part that it is named after."""


@dataclass(slots=True)
class Prevented(FighterEvent):
    """A fighter could not act."""

    cause: str
    """A status, `dead`, `broken` or `no_target`."""
    echoing: int = -1
    """The ally whose blow it would have echoed, if this was not its own action."""


@dataclass(slots=True)
class Fell(CausedEvent):
    """A fighter lost its last HP."""


@dataclass(slots=True)
class Left(FighterEvent):
    """A hero's player left."""


@dataclass(slots=True)
class Fled(FighterEvent):
    """An enemy gave up a battle that was decided."""


# Blows.


@dataclass(slots=True)
class Hit(CausedEvent):
    """All the projectiles of one action that reached one target."""

    raw: int = 0
    """As rolled: before crits, the drum and Guard."""
    amount: int = 0
    hits: int = 0
    blocked: int = 0
    soaked: int = 0
    crit: bool = False
    doubled: bool = False


@dataclass(slots=True)
class Missed(CausedEvent):
    """A blow did not land."""


@dataclass(slots=True)
class Immune(CausedEvent):
    """A blow landed on the invulnerable."""


@dataclass(slots=True)
class TargetGone(CausedEvent):
    """The target of an announced move had already fallen."""


@dataclass(slots=True)
class Adapted(CausedEvent):
    """The target has adapted to a strike's school, and takes less."""

    school: str


@dataclass(slots=True)
class Taunted(CausedEvent):
    """A taunter drew a move off an ally."""

    spared: int


@dataclass(slots=True)
class Covered(CausedEvent):
    """A guardian took a move in place of the ally that it covers."""

    spared: int


@dataclass(slots=True)
class FreeShot(FighterEvent):
    """A full focus meter added a shot."""


# HP and armour.


@dataclass(slots=True)
class Hurt(CausedEvent):
    """Damage that is no blow."""

    amount: int
    cause: str
    """`statuses.ID` for a tick; or `thorns`, `recoil` or `detonate`."""

    @property
    def status(self) -> str:
        """The one that it is a tick of, if any."""
        return self.cause.partition("statuses.")[2]


@dataclass(slots=True)
class Healed(CausedEvent):
    """A fighter gained HP."""

    amount: int


@dataclass(slots=True)
class Revived(CausedEvent):
    """A fallen fighter stood up with this much HP."""

    amount: int


@dataclass(slots=True)
class Armoured(CausedEvent):
    """A fighter gained armour."""

    amount: int


@dataclass(slots=True)
class Shattered(CausedEvent):
    """A fighter lost all its armour."""

    amount: int


@dataclass(slots=True)
class Guarded(CausedEvent):
    """A fighter takes this rate off the round's blows."""

    rate: int


@dataclass(slots=True)
class Blunted(CausedEvent):
    """A fighter's blows of this round are weaker by this rate."""

    rate: int


@dataclass(slots=True)
class Evaded(CausedEvent):
    """This fighter's action of this round will miss the one who evades it."""


# Statuses.


@dataclass(slots=True)
class StatusGiven(CausedEvent):
    """A fighter now has this many stacks of a status."""

    status: str
    stacks: int


@dataclass(slots=True)
class FuseLit(CausedEvent):
    """The status that was just given will deal this much, as this many rounds have closed."""

    amount: int
    rounds: int


@dataclass(slots=True)
class Resisted(CausedEvent):
    """A stun failed."""

    status: str


@dataclass(slots=True)
class Cleared(FighterEvent):
    """An effect ended a status."""

    status: str


# Cards, MP and the drum.


@dataclass(slots=True)
class Drew(FighterEvent):
    """An effect drew cards."""

    count: int


@dataclass(slots=True)
class Stolen(CausedEvent):
    """A hero lost a card for the rest of the battle."""

    skill: str


@dataclass(slots=True)
class MpChanged(CausedEvent):
    """An effect gave or drained MP."""

    change: int


@dataclass(slots=True)
class BeatsAdded(CausedEvent):
    """An effect added to a hero's drum."""

    count: int


@dataclass(slots=True)
class DrumRolled(FighterEvent):
    """A hero's drum reached another full set of beats."""

    count: int


@dataclass(slots=True)
class DrumDropped(FighterEvent):
    """A hero's drum fell to nothing from this count."""

    count: int
    cause: str


@dataclass(slots=True)
class Hurried(FighterEvent):
    """A hero spent MP on a jab that holds its drum."""

    cost: int


@dataclass(slots=True)
class Discarded(CausedEvent):
    """Cards went from a hero's hand to its spent pile."""

    count: int


@dataclass(slots=True)
class DrumHeld(FighterEvent):
    """A miss that was no gamble left the count as it was."""


# The party.


@dataclass(slots=True)
class Combined(CausedEvent):
    """Two heroes set off a combo. The events that follow are what came of it."""

    combo: str


@dataclass(slots=True)
class AnthemSounded(FighterEvent):
    """Everyone on this hero's side Crashes in this round."""


@dataclass(slots=True)
class Cheered(FighterEvent):
    """A fallen hero pressed. The event that follows is what came of it."""


@dataclass(slots=True)
class Shared(CausedEvent):
    """A blow at this hero was split among those who Guard."""

    among: int


# Enemies.


@dataclass(slots=True)
class Broke(CausedEvent):
    """An enemy lost a move that it had warned of."""

    move: str


@dataclass(slots=True)
class Warned(FighterEvent):
    """An enemy announced a move that comes in some rounds."""

    move: str
    rounds: int
    is_breakable: bool = False


@dataclass(slots=True)
class PhaseBegan(FighterEvent):
    """An enemy entered a phase. The first is 1."""

    phase: int


@dataclass(slots=True)
class Summoned(CausedEvent):
    """An enemy joined the battle."""


@dataclass(slots=True)
class Countered(FighterEvent):
    """An enemy began to counter a hero's deck."""

    counter: str
    hero: int


@dataclass(slots=True)
class CounterEnded(FighterEvent):
    """An enemy stopped countering a hero."""

    counter: str
    hero: int
    broken: bool
    """Whether the hero earned that, by changing tack."""
