"""Rules that last for one expedition and belong to no class: totems, curses and omens."""

from bot.catalog.schema.enemies import RANKS, Rank
from bot.catalog.schema.heroes import Draftable
from bot.catalog.schema.language import Entry, Trait
from bot.catalog.schema.values import CurseId, Few, Icon, Model, Power, Rate, Small, ZoneId


class Road(Model):
    """Changes between battles. Those of a hero's totems, its curses and the run's omens add up."""

    rest: Rate = 0
    """Added to what a rest heals."""
    after_win: Rate = 0
    """HP that is gained or lost after each battle."""
    prices: Rate = 0
    """At a merchant."""
    gold: Rate = 0
    """From battles."""
    rare_odds: Rate = 0
    """How much likelier a rare or a legendary upgrade is."""


class Curse(Trait, Entry):
    """A drawback, until a rest or a merchant lifts it."""

    icon: Icon
    road: Road = Road()
    worth: Rate = 0
    """For the autopilot: how much stronger the hero gets, so below 0."""


class Totem(Trait, Draftable):
    """A change of rule that any class can use."""

    icon: Icon
    road: Road = Road()
    party: bool = False
    """Whether every hero of the party has it in battle."""
    curse: CurseId | None = None
    """Its price, which falls on the hero who takes it."""
    zones: tuple[ZoneId, ...] = ()
    """Left out, it is offered anywhere."""


class Omen(Entry):
    """One step of the ladder above Hard. It holds together with all those before it."""

    icon: Icon
    order: Few
    reward: Power = 0
    """What it adds to XP and gold."""
    heroes: Trait = Trait()
    enemies: Trait = Trait()
    ranks: tuple[Rank, ...] = RANKS
    """The enemies that it changes."""
    road: Road = Road()
    curses: Small = 0
    """Each hero sets out with this many, drawn at random."""
