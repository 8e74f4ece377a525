"""The policy that the game is balanced for, which is also the autopilot."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Final, Literal, NamedTuple

from bot.catalog.schema.pack import Pack
from bot.engine.combat import battle, threats
from bot.engine.combat.teamwork import AllyPlan
from bot.engine.dice import Dice
from bot.engine.expedition import merchant
from bot.engine.expedition.merchant import TONIC
from bot.engine.expedition.offers import paths_on_offer
from bot.engine.expedition.state import Run
from bot.engine.heroes import draft
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.targeting import blows_from
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import HeroFighter, Play
from bot.engine.model.inputs import Input
from bot.engine.model.state import Hand
from bot.engine.policies import aims, drafting, routes, tactics
from bot.engine.policies.allies import Allies
from bot.engine.policies.base import Policy, aimed
from bot.engine.policies.tactics import Habits, Option

_MORE_ELSEWHERE: Final = 1.3
"""A strike may deal this much more to another foe than to the usual one."""
_TWO_GUARDS: Final = [Play("guard"), Play("guard")]


class Ranking(NamedTuple):
    """What the policy makes of a round."""

    options: list[Option]
    hurry: bool


def inputs_for(view: PublicView, hero: HeroFighter, hand: Hand, option: Option, hurry: bool) -> list[Input]:
    """The switches that an option needs, and then its action."""
    inputs = aimed(hand, option.choice, option.target)
    if hurry != hand.hurry and hero.drum >= view.rules.drum.hurry_from - 1:
        inputs.insert(0, Input(hero.index, "hurry", str(int(hurry))))
    return inputs


@dataclass(frozen=True)
class Skilled(Policy):
    """Reads intents, keeps the drum, breaks counters and drafts toward a build."""

    barred: str = ""
    """A verb that it does without, to measure what that verb is worth."""
    habits: Habits = field(default_factory=Habits)
    sees_allies: bool = True
    drafts: Literal["toward_a_build", "greedily", "at_random"] = "toward_a_build"

    def ranked(self, view: PublicView, hero: HeroFighter, hand: Hand, plans: Sequence[AllyPlan]) -> Ranking:
        """The options that are worth a thought, the best first."""
        allies = Allies(view, plans, self.sees_allies)
        choices = [choice for choice in battle.options(view, hero, hand) if choice.verb != self.barred]
        if hero.history[-2:] == _TWO_GUARDS and not threats.faces_heavy_blow(view, hero):
            # A weak Attack can be worth less than a Guard in every round, but Guards alone win nothing.
            choices = [choice for choice in choices if choice.verb != "guard"]
        target = aims.best_target(view, hero, allies)
        evaluator = tactics.Evaluator(view, hero, target, allies, self.habits)
        usual = [evaluator.price(one, action_of(view.pack, one)) for one in choices if evaluator.is_thinkable(one)]
        hurry = evaluator.wants_hurry()
        options = usual + self._at_other_foes(evaluator, usual)
        options.sort(key=attrgetter("worth"), reverse=True)
        return Ranking(options, hurry)

    def _at_other_foes(self, evaluator: tactics.Evaluator, usual: list[Option]) -> list[Option]:
        """Those of the choices, once priced at the usual target, that might be worth more at another."""
        view = evaluator.view
        others = [foe for foe in evaluator.prices.foes if foe is not evaluator.target]
        if not others:
            return []
        wanted = aims.wanted_targets(evaluator.prices, evaluator.allies, self.habits.breaks_moves)
        hindering = [aims.hinders(view, option.action) for option in usual]
        options = []
        for foe in others:
            life = foe.hp + foe.armour - evaluator.allies.damage[foe.index]
            is_striking = bool(blows_from(foe))
            for option, hinders in zip(usual, hindering, strict=True):
                might_fell = _MORE_ELSEWHERE * option.dealt >= life > 0
                if might_fell or (hinders and is_striking) or (foe.index in wanted and option.action.hurts):
                    if evaluator.target is not foe:
                        evaluator.turn_to(foe)
                    options.append(evaluator.price(option.choice, option.action))
        return options

    def fight(
        self, view: PublicView, hero: HeroFighter, hand: Hand, dice: Dice, plans: Sequence[AllyPlan] = ()
    ) -> list[Input]:
        options, hurry = self.ranked(view, hero, hand, plans)
        return inputs_for(view, hero, hand, options[0], hurry)

    def cheer(self, view: PublicView, hero: HeroFighter) -> Input:
        is_needed = self.sees_allies and any(threats.faces_heavy_blow(view, ally) for ally in view.allies(hero))
        return Input(hero.index, "guard" if is_needed else "attack")

    def pick(self, pack: Pack, run: Run, seat: int, dice: Dice) -> int:
        member = run.members[seat]
        paths = paths_on_offer(run, member)
        if self.drafts == "at_random":
            return dice.below(len(paths))
        if self.drafts == "greedily":
            return draft.biggest_figure(pack, member.hero, paths)
        promises = [drafting.promise(pack, run, member, path) for path in paths]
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
