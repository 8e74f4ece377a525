"""The policy that the game is balanced for, which is also the autopilot."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Literal

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.combat import battle, threats
from bot.engine.combat.teamwork import AllyPlan
from bot.engine.dice import Dice
from bot.engine.expedition.merchant import TONIC
from bot.engine.expedition.state import Run
from bot.engine.heroes import draft
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import HeroFighter
from bot.engine.model.inputs import Input
from bot.engine.model.setup import Entrant
from bot.engine.model.state import Hand
from bot.engine.policies import aims, tactics
from bot.engine.policies.allies import Allies
from bot.engine.policies.base import Policy
from bot.engine.policies.tactics import Habits

_HEALTHY = 0.8


def build_strength(pack: Pack, hero: Entrant, extra: list[str]) -> float:
    """How strong a build is against a boss and, less, a crowd."""
    strength = draft.damage_with(pack, hero, extra) ** 0.75 * draft.damage_with(pack, hero, extra, row=3) ** 0.25
    for key in extra:
        strength *= 1 + pack.upgrades[key].worth / FULL / (1 + hero.picks.count(key) / 2)
    return float(strength)


def _promise(pack: Pack, hero: Entrant, key: str, picks_to_come: int) -> float:
    """The strength that an upgrade gives, with some credit for those that it unlocks."""
    now = build_strength(pack, hero, [key])
    unlocked = [name for name in pack.pools[hero.kind] if key in pack.upgrades[name].needs]
    if key in hero.picks or picks_to_come < 2 or not unlocked:
        return now
    later = max(build_strength(pack, hero, [key, name]) for name in unlocked)
    return float(now * (later / now) ** 0.25)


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
        usual = tactics.Evaluator(view, hero, aims.best_target(view, hero, allies), allies, self.habits)
        options = [(usual.worth(choice), choice, usual.target) for choice in choices]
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
            return draft.biggest_figure(pack, member.hero, member.offer)
        picks_to_come = run.steps - run.step + run.picks_left - 2
        promises = [_promise(pack, member.hero, key, picks_to_come) for key in member.offer]
        return promises.index(max(promises))

    def path(self, run: Run, dice: Dice) -> int:
        health = sum(member.hero.health for member in run.party) / len(run.party)
        liking = {
            "rest": 3 * (1 - health),
            "merchant": 0.3 + (1 - health),
            "elite": 0.7 if health > _HEALTHY else 0,
            "event": 0.6,
            "fight": 0.4,
            "boss": 0,
        }
        likings = [liking[path.kind] for path in run.paths]
        return likings.index(max(likings))

    def wants(self, pack: Pack, run: Run, seat: int, ware: str, dice: Dice) -> bool:
        hero = run.members[seat].hero
        if ware == TONIC:
            return hero.health < _HEALTHY
        return ware == pack.zones[run.zone].potion and len(hero.belt) < pack.rules.cards.belt
