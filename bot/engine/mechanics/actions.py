"""A hero's choices as actions of the content language."""

from functools import cache

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.heroes import Skill
from bot.catalog.schema.language import Action
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.model.fighters import HeroFighter
from bot.engine.model.inputs import Input

ATTACK = Action(name="attack", kind="attack", effects=(Effect(do="strike", power=FULL),))


HELP_UP = Action(name="help_up")


class Crash(Action):
    """One sure strike that spends the drum, and is not doubled."""


@cache
def _crash(power: int, beats: int) -> Crash:
    strike = Effect(do="strike", power=max(1, power), per="self.drum", up_to=beats)
    return Crash(name="crash", kind="attack", effects=(strike,))


@cache
def _guard(rate: int) -> Action:
    return Action(name="guard", kind="defence", effects=(Effect(do="guard", power=max(1, rate)),))


def action_of(pack: Pack, choice: Input) -> Action:
    """What a choice does."""
    if choice.verb == "attack":
        return ATTACK
    if choice.verb == "skill":
        return pack.skills[choice.ref]
    if choice.verb == "item":
        return pack.items[choice.ref]
    if choice.verb == "crash":
        return _crash(pack.rules.drum.crash, pack.rules.drum.crash_beats)
    if choice.verb == "help_up":
        return HELP_UP
    return _guard(pack.rules.combat.guard)


def school_of(pack: Pack, hero: HeroFighter, action: Action) -> str:
    """The school of an action's blows. A potion has none."""
    if type(action) is Skill:
        return action.school
    if action is ATTACK or type(action) is Crash:
        return pack.classes[hero.kind].strike.school
    return ""
