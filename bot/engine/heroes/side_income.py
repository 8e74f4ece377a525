"""What is earned without fighting for it: by an errand, a hired hero or a quest."""

import math

from bot.catalog.schema.life import Errand, ErrandChoice, Period
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.dice import Dice
from bot.engine.heroes.hero import Amount, Saved


class ErrandResult(Saved):
    """What one choice leads to."""

    outcome: Amount = 0
    gold: Amount = 0
    xp: Amount = 0
    item: str = ""


def roll_result(pack: Pack, errand: Errand, choice: ErrandChoice, level: int, dice: Dice) -> ErrandResult:
    """Draw a choice's outcome, for a hero of this level."""
    place = dice.weighted({place: outcome.weight for place, outcome in enumerate(choice.outcomes)})
    outcome = choice.outcomes[place]
    pay = pack.reward_at(level) * (pack.rules.life.errand_pay + pack.rules.life.errand_pay_per_hour * errand.hours)
    return ErrandResult(
        outcome=place,
        gold=math.ceil(pay * outcome.gold / FULL),
        xp=math.ceil(pay * outcome.xp / FULL),
        item=pack.zones[pack.zone_at(level)].potion if outcome.potion else "",
    )


def hire_fee(pack: Pack, level: int) -> int:
    """The gold that a hero of this level earns for being hired."""
    return max(1, round(pack.reward_at(level) * pack.rules.life.hire_fee))


def quest_prize(pack: Pack, level: int, period: Period) -> int:
    """The gold, and as much XP, for a quest."""
    return max(1, round(pack.reward_at(level) * pack.rules.life.quest_pay.get(period, 0)))
