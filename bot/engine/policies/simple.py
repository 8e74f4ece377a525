"""Policies that play as a careless or a new player does."""

from collections.abc import Sequence

from bot.catalog.schema.pack import Pack
from bot.engine.combat import battle
from bot.engine.combat.teamwork import AllyPlan
from bot.engine.dice import Dice
from bot.engine.effects.estimate import Strikes
from bot.engine.expedition import rests
from bot.engine.expedition.merchant import TONIC
from bot.engine.expedition.state import Run
from bot.engine.heroes import draft
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import HeroFighter
from bot.engine.model.inputs import Input
from bot.engine.model.state import Hand
from bot.engine.policies.base import Policy
from bot.engine.policies.estimates import estimate_action

_LOW_HEALTH = 0.35


class Masher(Policy):
    """Only Attacks, and picks at random."""

    def fight(
        self, view: PublicView, hero: HeroFighter, hand: Hand, dice: Dice, plans: Sequence[AllyPlan] = ()
    ) -> list[Input]:
        return [Input(hero.index, "attack")]

    def wants(self, pack: Pack, run: Run, seat: int, ware: str, dice: Dice) -> bool:
        return False


class Novice(Policy):
    """Takes the biggest number shown, heals when it is low, never Guards, and ignores intents and the drum."""

    def fight(
        self, view: PublicView, hero: HeroFighter, hand: Hand, dice: Dice, plans: Sequence[AllyPlan] = ()
    ) -> list[Input]:
        strikes: Strikes = {}

        def appeal(choice: Input) -> tuple[float, float]:
            estimate = estimate_action(view, hero, action_of(view.pack, choice), view.fighters[hand.target], strikes)
            needed_healing = sum(estimate.healing.values()) if hero.health < _LOW_HEALTH else 0
            return needed_healing, estimate.total

        choices = [choice for choice in battle.options(view, hero, hand) if choice.verb != "guard"]
        return [max(choices, key=appeal)]

    def pick(self, pack: Pack, run: Run, seat: int, dice: Dice) -> int:
        member = run.members[seat]
        return draft.biggest_figure(pack, member.hero, member.offer, run.totems_left > 0)

    def rest(self, pack: Pack, run: Run, seat: int, dice: Dice) -> str:
        return rests.HEAL

    def wants(self, pack: Pack, run: Run, seat: int, ware: str, dice: Dice) -> bool:
        return ware == TONIC and run.members[seat].hero.health < _LOW_HEALTH
