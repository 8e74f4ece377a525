"""Policies that play as a careless or a new player does."""

from collections.abc import Sequence
from typing import Final

from bot.catalog.schema.pack import Pack
from bot.engine.combat.teamwork import AllyPlan
from bot.engine.dice import Dice
from bot.engine.expedition import rests
from bot.engine.expedition.merchant import TONIC
from bot.engine.expedition.offers import paths_on_offer
from bot.engine.expedition.state import Run
from bot.engine.heroes import draft
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import HeroFighter
from bot.engine.model.inputs import Input
from bot.engine.model.state import Hand
from bot.engine.policies import readings
from bot.engine.policies.base import Policy

_LOW_HEALTH: Final = 0.35
_ALARMING: Final = 0.25


class Masher(Policy):
    """Only Attacks, and picks at random."""

    def fight(
        self, view: PublicView, hero: HeroFighter, hand: Hand, dice: Dice, plans: Sequence[AllyPlan] = ()
    ) -> list[Input]:
        return [Input(hero.index, "attack")]

    def wants(self, pack: Pack, run: Run, seat: int, ware: str, dice: Dice) -> bool:
        return False


class Novice(Policy):
    """Takes the biggest number shown, heals when it is low, defends only when alarmed, and ignores the drum."""

    def turn(self, context: BattleContext, hero: HeroFighter, dice: Dice) -> list[Input]:
        lines = readings.at_target(context, hero)
        best = max(lines, key=lambda line: line.dealt)
        heals = [line for line in lines if line.healed > line.dealt and not line.falls]
        if hero.health < _LOW_HEALTH and heals and not best.wins:
            best = max(heals, key=lambda line: line.healed)
        elif best.falls or best.lost >= _ALARMING:
            defences = [line for line in lines if action_of(context.pack, line.choice).kind == "defence"]
            best = min(defences, key=lambda line: line.lost)
        return [best.choice]

    def pick(self, pack: Pack, run: Run, seat: int, dice: Dice) -> int:
        member = run.members[seat]
        return draft.biggest_figure(pack, member.hero, paths_on_offer(run, member))

    def rest(self, pack: Pack, run: Run, seat: int, dice: Dice) -> str:
        return rests.HEAL

    def wants(self, pack: Pack, run: Run, seat: int, ware: str, dice: Dice) -> bool:
        return ware == TONIC and run.members[seat].hero.health < _LOW_HEALTH
