"""Whom an enemy goes for."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from bot.catalog.schema.enemies import Aim
from bot.engine.dice import Dice
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter, Play

_APPEAL: dict[Aim, Callable[[Fighter], float]] = {
    "weakest": lambda foe: -foe.health,
    "healthiest": lambda foe: foe.health,
    "threat": lambda foe: getattr(foe, "last_dealt", 0),
    "loudest": lambda foe: getattr(foe, "drum", 0),
}


def predict(hero: Fighter) -> Play:
    """A hero's likeliest next action: what has most often followed its last one."""
    if not (isinstance(hero, HeroFighter) and hero.history):
        return Play("")
    followers = [later for earlier, later in pairwise(hero.history) if earlier == hero.history[-1]]
    return Counter(followers or hero.history).most_common(1)[0][0]


def predicted_kind(view: PublicView, hero: Fighter) -> str:
    """The kind of skill that a hero is expected to play, if any. A Guard counts as a defence."""
    verb, skill = predict(hero)
    if verb == "skill":
        return view.pack.skills[skill].kind
    return "defence" if verb == "guard" else ""


def choose_target(view: PublicView, enemy: EnemyFighter, aim: Aim, dice: Dice, strictly: bool = False) -> Fighter:
    """The hunted, or else a taunter. Unless it aims `strictly`, an enemy sometimes strays from its aim."""
    foes = view.foes(enemy)
    if len(foes) == 1:
        return foes[0]
    if hunted := [foe for foe in foes if "hunted" in foe.traits.grants]:
        return hunted[0]
    foes = [foe for foe in foes if "taunt" in foe.traits.grants] or foes
    if view.field.tendencies.predicts and not strictly:
        foes = [foe for foe in foes if predicted_kind(view, foe) != "defence"] or foes
    if aim == "random" or not (strictly or dice.chance(view.rules.minds.focus)):
        return dice.choice(foes)
    return max(foes, key=_APPEAL[aim])
