"""A hero's choices as actions of the content language."""

from functools import cache
from typing import Final

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.heroes import Skill
from bot.catalog.schema.language import Action, Moment
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.model.fighters import HeroFighter
from bot.engine.model.free_actions import Crash, Guard
from bot.engine.model.inputs import Input

ATTACK: Final = Action(name="attack", kind="attack", effects=(Effect(do="strike", power=FULL),))


HELP_UP: Final = Action(name="help_up")
_LEAST_POTENCY: Final = 0.1


@cache
def _crash(power: int, beats: int) -> Crash:
    strike = Effect(do="strike", power=max(1, power), per="self.drum", up_to=beats)
    return Crash(name="crash", kind="attack", effects=(strike,))


@cache
def _guard(rate: int) -> Action:
    return Guard(name="guard", kind="defence", effects=(Effect(do="guard", to="self", power=max(1, rate)),))


@cache
def jab_of(power: int) -> Effect:
    """Hurry's strike."""
    return Effect(do="strike", power=power)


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


def moment_of(action: Action) -> Moment | None:
    """The moment that one of the free actions sets off."""
    if action is ATTACK:
        return "attack"
    if type(action) is Guard:
        return "guard"
    return "crash" if type(action) is Crash else None


def is_honed(pack: Pack, hero: HeroFighter, action: Action) -> bool:
    """Whether an action is a skill that the hero has honed at a rest."""
    return any(pack.skills[key] is action for key in hero.honed)


def honing_of(pack: Pack, hero: HeroFighter, action: Action) -> float:
    """What honing multiplies an action's damage, healing and armour by."""
    return 1 + pack.rules.expedition.hone / FULL if hero.honed and is_honed(pack, hero, action) else 1


def potency(change: int) -> float:
    """The factor of a change to Attacks, skills or Crashes. None of them is ever worth nothing."""
    return max(_LEAST_POTENCY, 1 + change / FULL) if change else 1


def potency_of(hero: HeroFighter, action: Action) -> float:
    """What a hero's rules for Attacks, skills and Crashes multiply an action's damage by."""
    mods = hero.traits.mods
    change = 0
    if action is ATTACK:
        change = mods.attack_damage
    elif type(action) is Skill:
        change = mods.skill_damage
    elif type(action) is Crash:
        change = mods.crash_damage
    return potency(change)
