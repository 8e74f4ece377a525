"""A sensible player who does not think ahead. How far `skilled` is above it says how much thinking pays."""

from typing import Final

from bot.engine.dice import Dice
from bot.engine.mechanics.context import BattleContext
from bot.engine.model.fighters import HeroFighter
from bot.engine.model.inputs import Input
from bot.engine.policies import readings
from bot.engine.policies.base import aimed
from bot.engine.policies.readings import Reading
from bot.engine.policies.skilled import Skilled

_DEFEND_FROM: Final = 0.15
_HEAL_UNDER: Final = 0.6
_DRINK_UNDER: Final = 0.3


def _with_verb(lines: list[Reading], verb: str) -> list[Reading]:
    return [line for line in lines if line.choice.verb == verb]


def _feat(lines: list[Reading]) -> Reading | None:
    """A kill or a break that would not come about anyway. It keeps its drum and its potions if it can."""
    anyway = _with_verb(lines, "guard")[0]
    feats = [line for line in lines if len(line.feats) > len(anyway.feats) or line.wins > anyway.wins]

    def appeal(line: Reading) -> tuple[bool, bool, int, float, int]:
        return line.wins, line.choice.verb not in ("crash", "item"), len(line.feats), -line.lost, line.dealt

    return max((line for line in feats if not line.falls), key=appeal, default=None)


def _defence(lines: list[Reading]) -> Reading | None:
    attack = _with_verb(lines, "attack")[0]
    if attack.lost < _DEFEND_FROM and not attack.falls:
        return None
    usable = [line for line in lines if line.choice.verb != "item" or attack.falls]
    return min(usable, key=lambda line: (line.falls, round(line.lost, 2), -line.dealt))


def _heal(lines: list[Reading], verb: str, is_needed: bool) -> Reading | None:
    heals = [line for line in _with_verb(lines, verb) if is_needed and line.healed > line.dealt]
    return max(heals, key=lambda line: line.healed, default=None)


class Thumb(Skilled):
    """Reads this round's forecasts and nothing else. It drafts, and takes paths, as `skilled` does."""

    def turn(self, context: BattleContext, hero: HeroFighter, dice: Dice) -> list[Input]:
        lines = readings.at_target(context, hero)
        is_anyone_hurt = any(ally.health < _HEAL_UNDER for ally in context.allies(hero))
        best = (
            _feat(lines + readings.at_others(context, hero))
            or _defence(lines)
            or _heal(lines, "skill", is_anyone_hurt)
            or _heal(lines, "item", hero.health < _DRINK_UNDER)
            or next(iter(_with_verb(lines, "help_up")), None)
            or max((line for line in lines if line.choice.verb != "item"), key=lambda line: line.dealt)
        )
        return aimed(context.hand(hero), best.choice, best.target)
