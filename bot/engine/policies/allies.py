"""What the allies' choices so far mean for one hero's round."""

from collections.abc import Sequence
from typing import Final

from bot.engine.combat.teamwork import AllyPlan
from bot.engine.mechanics import drum
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import Fighter, HeroFighter
from bot.engine.policies.estimates import estimate_action

_WILL_JOIN: Final = 0.8
"""The chance that an ally who holds the other half answers an offer."""


class Allies:
    """With no plans it expects nothing of anyone, as a hero who is alone does."""

    def __init__(self, view: PublicView, plans: Sequence[AllyPlan], sees_them: bool) -> None:
        self.view = view
        self.sees_them = sees_them
        plans = plans if sees_them else ()
        self.plans = plans
        self.damage = [0] * len(view.fighters)
        """What each enemy will take, by its index."""
        self.healing: dict[int, int] = {}
        self.guarding: set[int] = set()
        self.taunter: HeroFighter | None = None
        for plan in plans:
            if plan.choice:
                self._expect(plan)
        self.open_halves = self._open_halves() if plans else []
        """The allies who have chosen a skill that no other ally completes yet."""

    def _expect(self, plan: AllyPlan) -> None:
        assert plan.choice is not None
        view = self.view
        estimate = estimate_action(view, plan.hero, action_of(view.pack, plan.choice), view.fighters[plan.target], {})
        for index, damage in estimate.damage.items():
            self.damage[index] += round(damage * estimate.chance)
        for index, points in estimate.healing.items():
            self.healing[index] = self.healing.get(index, 0) + points
        self.guarding.update(estimate.guards)
        if estimate.taunts:
            self.taunter = plan.hero

    def have_chosen(self, verb: str) -> list[AllyPlan]:
        """The allies who have chosen this verb."""
        return [plan for plan in self.plans if plan.choice and plan.choice.verb == verb]

    def _open_halves(self) -> list[AllyPlan]:
        unpaired: list[AllyPlan] = []
        for plan in self.have_chosen("skill"):
            partner = next((other for other in unpaired if self._combo_between(other, plan)), None)
            if partner:
                unpaired.remove(partner)
            else:
                unpaired.append(plan)
        return unpaired

    def _combo_between(self, first: AllyPlan, second: AllyPlan) -> bool:
        assert first.choice is not None
        assert second.choice is not None
        return first.target == second.target and (first.choice.ref, second.choice.ref) in self.view.pack.combo_of

    def combo_with(self, skill: str, target: Fighter) -> tuple[str, float]:
        """The combo that a skill on this target could set off, and the chance that an ally does its part."""
        combo_of = self.view.pack.combo_of
        for plan in self.open_halves:
            if plan.choice and plan.target == target.index and (plan.choice.ref, skill) in combo_of:
                return combo_of[plan.choice.ref, skill], 1
        for plan in self.plans:
            is_free = plan.hero.drum < 2 or not drum.is_switch(self.view, plan.hero, target.index)
            for other in plan.playable if is_free else ():
                if (other, skill) in combo_of:
                    return combo_of[other, skill], _WILL_JOIN
        return "", 0
