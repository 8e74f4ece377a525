"""A player who thinks several rounds ahead. It is slow, and is for measuring how much there is to learn."""

from typing import Final

from bot.engine.combat import battle
from bot.engine.combat.forecast import copy_of
from bot.engine.dice import Dice
from bot.engine.luck import Luck, Purpose, Rolls
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.fleeing import leaders_among
from bot.engine.model.fighters import HeroFighter
from bot.engine.model.inputs import Input
from bot.engine.policies.skilled import Skilled, inputs_for
from bot.engine.policies.tactics import Option

_OPTIONS: Final = 4
_FUTURES: Final = 5
_ROUNDS: Final = 7
_POTION: Final = 0.25
"""What one that is still on the belt is worth, as a share of a hero's HP. So are the next two."""
_UNUSED_HEAL: Final = 0.15
_LIFE: Final = 0.6
_USUAL_COST: Final = {"normal": 0.4, "elite": 0.8, "boss": 1.6}
"""The HP that it takes to bring leaders of each rank from full to nothing."""


class _Imagined(Luck):
    """What the board shows of the open round is true. Gambles, cards and later rounds are made up."""

    __slots__ = ("heroes", "now", "true")

    def __init__(self, seed: int, context: BattleContext) -> None:
        super().__init__(seed)
        self.true = context.luck
        self.now = context.field.round
        self.heroes = len(context.field.heroes)

    def dice(self, round: int, fighter: int, purpose: int, detail: int = 0) -> Dice:
        if round == self.now and purpose == Purpose.CHANCE:
            return self.true.dice(round, fighter, purpose, detail)
        return super().dice(round, fighter, purpose, detail)

    def action(self, round: int, fighter: int) -> Rolls:
        made_up = self.foresee(round, fighter)
        if round != self.now:
            return made_up
        shown = self.true.foresee(round, fighter)
        return shown if fighter >= self.heroes else Rolls(made_up.landing, shown.spread, shown.crit)


def _standing(future: BattleContext, hero: HeroFighter) -> float:
    """What a side has left, less what the rest of the battle will cost it."""
    own = [one for one in future.field.heroes if one.side == hero.side]
    worth = 0.0
    for one in own:
        heals = [key for key in one.skills if one.uses.get(key, 0) < future.pack.skills[key].uses]
        if not one.out:
            worth += _LIFE + one.health + _POTION * len(one.belt) + _UNUSED_HEAL * len(heals)
            worth += 0 if future.field.outcome else one.armour / one.stats.hp + (one.mp + min(one.drum, 6)) / 100
    foes = [one for one in future.fighters if one.side != hero.side]
    leaders = leaders_among(future, foes)
    left = sum([foe.hp + foe.armour for foe in leaders]) / sum([foe.stats.hp for foe in leaders])
    rank = future.pack.enemies[leaders[0].kind].rank if future.field.enemies else "elite"
    followers = len(future.foes(hero)) - sum([not foe.out for foe in leaders])
    return worth / len(own) - left * _USUAL_COST[rank] - followers * _UNUSED_HEAL / 2


class Planner(Skilled):
    """Tries the likeliest options in sampled futures, and plays on in each as `skilled` would."""

    def _try(self, context: BattleContext, hero: HeroFighter, inputs: list[Input], seed: int) -> float:
        now = context.field.round
        future = copy_of(context, _Imagined(seed, context))
        for move in inputs:
            battle.play(future, move)
        dice = Dice(seed)
        while future.field.round < now + _ROUNDS and (seats := battle.waiting_for(future)):
            other = future.field.heroes[seats[0]]
            for move in self.fight(future, other, future.hand(other), dice, battle.ally_plans(future, other)):
                battle.play(future, move)
        return _standing(future, hero)

    def turn(self, context: BattleContext, hero: HeroFighter, dice: Dice) -> list[Input]:
        hand = context.hand(hero)
        options, hurry = self.ranked(context, hero, hand, battle.ally_plans(context, hero))
        seeds = [dice.below(1 << 40) for _ in range(_FUTURES)]

        def promise(option: Option) -> float:
            inputs = inputs_for(context, hero, hand, option, hurry)
            return sum([self._try(context, hero, inputs, seed) for seed in seeds])

        return inputs_for(context, hero, hand, max(options[:_OPTIONS], key=promise), hurry)
