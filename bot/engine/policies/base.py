"""What a policy is. It is handed the public view and its own hand, and so sees only what a player sees."""

from collections.abc import Sequence

from mypy_extensions import mypyc_attr

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine import expedition
from bot.engine.combat import battle
from bot.engine.combat.teamwork import AllyPlan
from bot.engine.dice import Dice
from bot.engine.expedition import merchant
from bot.engine.expedition.state import Run
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import HeroFighter
from bot.engine.model.inputs import Input
from bot.engine.model.state import Hand


@mypyc_attr(allow_interpreted_subclasses=True)
class Policy:
    """Makes any legal choice, evenly. Other policies replace some of its choices."""

    def fight(
        self, view: PublicView, hero: HeroFighter, hand: Hand, dice: Dice, plans: Sequence[AllyPlan] = ()
    ) -> list[Input]:
        """Any switches, then the action."""
        return [dice.choice(battle.options(view, hero, hand))]

    def turn(self, context: BattleContext, hero: HeroFighter, dice: Dice) -> list[Input]:
        """A hero's inputs for the round. A policy that reads forecasts replaces this, since they need the battle."""
        return self.fight(context, hero, context.hand(hero), dice, battle.ally_plans(context, hero))

    def cheer(self, view: PublicView, hero: HeroFighter) -> Input:
        """The press of a hero who has fallen."""
        return Input(hero.index, "attack")

    def pick(self, pack: Pack, run: Run, seat: int, dice: Dice) -> int:
        """The place in the offer of the upgrade that it takes."""
        return dice.below(len(run.members[seat].offer))

    def path(self, run: Run, dice: Dice) -> int:
        """The place of the path that it votes for."""
        return dice.below(len(run.paths))

    def rest(self, pack: Pack, run: Run, seat: int, dice: Dice) -> str:
        """What it does at a rest."""
        return dice.choice(expedition.answers(pack, run, seat))

    def wants(self, pack: Pack, run: Run, seat: int, ware: str, dice: Dice) -> bool:
        """Whether it buys a ware that it can afford."""
        return dice.chance(FULL / 2)

    def decide(self, pack: Pack, run: Run, seat: int, dice: Dice) -> list[Input]:
        """The next inputs of a seat that the run is waiting for."""
        if run.stage == "battle":
            context = expedition.context_of(pack, run)
            hero = context.field.heroes[seat]
            if hero.out:
                return [self.cheer(context, hero)]
            return self.turn(context, hero, dice)
        if run.stage == "pick":
            return [Input(seat, "pick", str(self.pick(pack, run, seat, dice)))]
        if run.stage == "path":
            return [Input(seat, "path", str(self.path(run, dice)))]
        if run.stage == "rest":
            return [Input(seat, "choice", self.rest(pack, run, seat, dice))]
        if run.stage == "event":
            # Outcomes are hidden from players, so no policy knows better than chance.
            return [Input(seat, "choice", dice.choice(expedition.answers(pack, run, seat)))]
        for ware in run.wares:
            if not merchant.why_not_buy(pack, run, run.members[seat], ware) and self.wants(pack, run, seat, ware, dice):
                return [Input(seat, "buy", ware)]
        return [Input(seat, "next")]


def aimed(hand: Hand, choice: Input, target: int) -> list[Input]:
    """A choice, after the change of target that it needs."""
    return [choice] if target == hand.target else [Input(choice.seat, "target", str(target)), choice]
