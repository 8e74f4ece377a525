"""A sensible player who does not think ahead. How far `skilled` is above it says how much thinking pays."""

from collections.abc import Sequence

from bot.catalog.schema.heroes import Skill
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.combat import battle, threats
from bot.engine.combat.teamwork import AllyPlan
from bot.engine.dice import Dice
from bot.engine.effects.estimate import Estimate, Strikes
from bot.engine.expedition.state import Run
from bot.engine.heroes import draft
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.targeting import incoming
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import HeroFighter
from bot.engine.model.inputs import Input
from bot.engine.model.state import Hand
from bot.engine.policies.estimates import estimate_action
from bot.engine.policies.skilled import Skilled

_HEAL_UNDER = 0.6
_DRINK_UNDER = 0.3


class _Rules:
    """Each method is one rule of thumb, and gives a choice if it applies."""

    def __init__(self, view: PublicView, hero: HeroFighter, hand: Hand) -> None:
        self.view = view
        self.hero = hero
        self.target = view.fighters[hand.target]
        strikes: Strikes = {}
        self.estimates = {
            choice: estimate_action(view, hero, action_of(view.pack, choice), self.target, strikes)
            for choice in battle.options(view, hero, hand)
        }

    def _blocked(self, estimate: Estimate) -> float:
        """How much of this round's blows a choice keeps off the hero."""
        return incoming(self.view, self.hero) * estimate.guards.get(self.hero.index, 0) / FULL + estimate.armour

    def defend(self) -> Input | None:
        if not threats.faces_heavy_blow(self.view, self.hero):
            return None
        defences = [choice for choice in self.estimates if action_of(self.view.pack, choice).kind == "defence"]
        return max(defences, key=lambda choice: self._blocked(self.estimates[choice]))

    def _best_heal(self, verb: str) -> Input | None:
        heals = [choice for choice, estimate in self.estimates.items() if choice.verb == verb and estimate.healing]
        return max(heals, key=lambda choice: sum(self.estimates[choice].healing.values()), default=None)

    def heal(self) -> Input | None:
        is_needed = any(ally.health < _HEAL_UNDER for ally in self.view.allies(self.hero))
        return self._best_heal("skill") if is_needed else None

    def drink(self) -> Input | None:
        return self._best_heal("item") if self.hero.health < _DRINK_UNDER else None

    def help_up(self) -> Input | None:
        return next((choice for choice in self.estimates if choice.verb == "help_up"), None)

    def crash(self) -> Input | None:
        """Only to break a move, or for a kill that no plain Attack would make."""
        choice = Input(self.hero.index, "crash")
        if choice not in self.estimates:
            return None
        life = self.target.hp + self.target.armour
        attack, crash = (
            self.estimates[one].damage.get(self.target.index, 0) for one in (choice._replace(verb="attack"), choice)
        )
        is_last = len(self.view.foes(self.hero)) == 1
        kills = crash >= life and (is_last or attack < life)
        return choice if kills or getattr(self.target, "breaking", None) else None

    def strike(self) -> Input:
        """The biggest expected figure. Of those that are enough to kill, or are equal, the cheapest."""
        life = sum(foe.hp + foe.armour for foe in self.view.foes(self.hero))

        def appeal(choice: Input) -> tuple[float, int]:
            estimate = self.estimates[choice]
            action = action_of(self.view.pack, choice)
            return min(estimate.total, life) * estimate.chance, -action.cost if isinstance(action, Skill) else 0

        return max((choice for choice in self.estimates if choice.verb in ("attack", "skill")), key=appeal)


class Thumb(Skilled):
    """Keeps its target, drafts the biggest figure, and takes the paths that `skilled` takes."""

    def fight(
        self, view: PublicView, hero: HeroFighter, hand: Hand, dice: Dice, plans: Sequence[AllyPlan] = ()
    ) -> list[Input]:
        rules = _Rules(view, hero, hand)
        choice = rules.crash() or rules.defend() or rules.heal() or rules.drink() or rules.help_up() or rules.strike()
        return [choice]

    def pick(self, pack: Pack, run: Run, seat: int, dice: Dice) -> int:
        member = run.members[seat]
        return draft.biggest_figure(pack, member.hero, member.offer, run.totems_left > 0)
