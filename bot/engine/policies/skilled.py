"""The policy that the game is balanced for, which is also the autopilot."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Literal

from bot.catalog.schema.pack import Pack
from bot.engine.combat import battle, threats
from bot.engine.combat.teamwork import AllyPlan
from bot.engine.dice import Dice
from bot.engine.expedition import merchant
from bot.engine.expedition.merchant import TONIC
from bot.engine.expedition.state import Run
from bot.engine.heroes import draft
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import HeroFighter, Play
from bot.engine.model.inputs import Input
from bot.engine.model.state import Hand
from bot.engine.policies import aims, drafting, routes, tactics
from bot.engine.policies.allies import Allies
from bot.engine.policies.base import Policy
from bot.engine.policies.tactics import Habits


@dataclass(frozen=True)
class Skilled(Policy):
    """Reads intents, keeps the drum, breaks counters and drafts toward a build."""

    barred: str = ""
    """A verb that it does without, to measure what that verb is worth."""
    habits: Habits = field(default_factory=Habits)
    sees_allies: bool = True
    drafts: Literal["toward_a_build", "greedily", "at_random"] = "toward_a_build"

    def fight(
        self, view: PublicView, hero: HeroFighter, hand: Hand, dice: Dice, plans: Sequence[AllyPlan] = ()
    ) -> list[Input]:
        allies = Allies(view, plans, self.sees_allies)
        choices = [choice for choice in battle.options(view, hero, hand) if choice.verb != self.barred]
        if hero.history[-2:] == [Play("guard")] * 2 and not threats.faces_heavy_blow(view, hero):
            # A weak Attack can be worth less than a Guard in every round, but Guards alone win nothing.
            choices = [choice for choice in choices if choice.verb != "guard"]
        usual = tactics.Evaluator(view, hero, aims.best_target(view, hero, allies), allies, self.habits)
        options = [(usual.worth(choice), choice, usual.target) for choice in choices if usual.is_thinkable(choice)]
        for target in aims.other_targets(view, hero, allies, self.habits.breaks_moves):
            if target is not usual.target:
                other = tactics.Evaluator(view, hero, target, allies, self.habits, usual.prices)
                strikes = [choice for choice in choices if action_of(view.pack, choice).hurts]
                options += [(other.worth(choice), choice, target) for choice in strikes]
        _, best, target = max(options, key=itemgetter(0))
        inputs = []
        if target.index != hand.target:
            inputs.append(Input(hero.index, "target", str(target.index)))
        hurry = usual.wants_hurry()
        if hurry != hand.hurry and hero.drum >= view.rules.drum.hurry_from - 1:
            inputs.append(Input(hero.index, "hurry", str(int(hurry))))
        return [*inputs, best]

    def cheer(self, view: PublicView, hero: HeroFighter) -> Input:
        is_needed = self.sees_allies and any(threats.faces_heavy_blow(view, ally) for ally in view.allies(hero))
        return Input(hero.index, "guard" if is_needed else "attack")

    def pick(self, pack: Pack, run: Run, seat: int, dice: Dice) -> int:
        member = run.members[seat]
        if self.drafts == "at_random":
            return super().pick(pack, run, seat, dice)
        if self.drafts == "greedily":
            return draft.biggest_figure(pack, member.hero, member.offer, run.totems_left > 0)
        promise = drafting.totem_promise if run.totems_left else drafting.upgrade_promise
        promises = [promise(pack, run, member.hero, key) for key in member.offer]
        return promises.index(max(promises))

    def path(self, run: Run, dice: Dice) -> int:
        return routes.best_path(run)

    def rest(self, pack: Pack, run: Run, seat: int, dice: Dice) -> str:
        return drafting.rest_answer(pack, run, run.members[seat].hero)

    def wants(self, pack: Pack, run: Run, seat: int, ware: str, dice: Dice) -> bool:
        hero = run.members[seat].hero
        if ware == TONIC:
            return hero.health < routes.HEALTHY
        if ware == merchant.TOTEM:
            return drafting.totem_promise(pack, run, hero, run.totem_on_sale) > 1
        if ware == merchant.LIFT:
            return True
        return ware == pack.zones[run.zone].potion and len(hero.belt) < pack.rules.cards.belt
