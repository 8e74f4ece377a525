"""Ways to play without a player: for the simulator, and `skilled` for the autopilot too.

A policy is handed the public Table and its own Hand, and so sees only what a player sees.
"""

from dataclasses import dataclass, replace

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine import expedition
from bot.engine.combat import battle
from bot.engine.combat.forecast import forecast
from bot.engine.combat.turns import action_of
from bot.engine.dice import Dice
from bot.engine.expedition import road
from bot.engine.expedition.state import TONIC, Run
from bot.engine.heroes import draft
from bot.engine.mechanics.view import PublicView
from bot.engine.model.state import Entrant, Hand, HeroFighter, Input
from bot.engine.policies import tactics


class Policy:
    """Any legal choice, evenly."""

    def fight(self, view: PublicView, hero: HeroFighter, hand: Hand, dice: Dice) -> list[Input]:
        """Any switches, then the action."""
        return [dice.choice(battle.options(view, hero, hand))]

    def pick(self, pack: Pack, run: Run, seat: int, dice: Dice) -> int:
        return dice.below(len(run.members[seat].offer))

    def path(self, run: Run, dice: Dice) -> int:
        return dice.below(len(run.paths))

    def wants(self, pack: Pack, run: Run, seat: int, ware: str, dice: Dice) -> bool:
        return dice.chance(FULL / 2)

    def decide(self, pack: Pack, run: Run, seat: int, dice: Dice) -> list[Input]:
        """The next inputs of a seat that the run is waiting for."""
        if run.stage == "battle":
            context = expedition.context_of(pack, run)
            return self.fight(context, context.field.heroes[seat], context.battle.hands[seat], dice)
        if run.stage == "pick":
            return [Input(seat, "pick", str(self.pick(pack, run, seat, dice)))]
        if run.stage == "path":
            return [Input(seat, "path", str(self.path(run, dice)))]
        if run.stage == "event":
            # Outcomes are hidden from players, so no policy knows better than chance.
            return [Input(seat, "choice", dice.choice(expedition.answers(pack, run, seat)))]
        member = run.members[seat]
        for ware in run.wares:
            possible = ware not in member.bought and road.ware_price(pack, run, ware) <= member.gold
            if possible and (ware != TONIC or member.hero.health < 1) and self.wants(pack, run, seat, ware, dice):
                return [Input(seat, "buy", ware)]
        return [Input(seat, "next")]


class Masher(Policy):
    """Only Attacks, and picks at random."""

    def fight(self, view: PublicView, hero: HeroFighter, hand: Hand, dice: Dice) -> list[Input]:
        return [Input(hero.index, "attack")]

    def wants(self, pack: Pack, run: Run, seat: int, ware: str, dice: Dice) -> bool:
        return False


class Novice(Policy):
    """Takes the biggest number shown, heals under 35% HP, never Guards, and ignores intents and the drum."""

    LOW = 0.35

    def fight(self, view: PublicView, hero: HeroFighter, hand: Hand, dice: Dice) -> list[Input]:
        def number(choice: Input) -> tuple[float, float]:
            outlook = forecast(view, hero, action_of(view.pack, choice), view.fighters[hand.target])
            return outlook.healing if hero.health < self.LOW else 0, outlook.total

        return [max((choice for choice in battle.options(view, hero, hand) if choice.verb != "guard"), key=number)]

    def pick(self, pack: Pack, run: Run, seat: int, dice: Dice) -> int:
        member = run.members[seat]
        return max(range(len(member.offer)), key=lambda at: draft.damage_with(pack, member.hero, [member.offer[at]]))

    def wants(self, pack: Pack, run: Run, seat: int, ware: str, dice: Dice) -> bool:
        return ware == TONIC and run.members[seat].hero.health < self.LOW


def build_strength(pack: Pack, hero: Entrant, extra: list[str]) -> float:
    """How strong a build is against a boss and, less, a crowd."""
    strength = draft.damage_with(pack, hero, extra) ** 0.75 * draft.damage_with(pack, hero, extra, row=3) ** 0.25
    for key in extra:
        strength *= 1 + pack.upgrades[key].worth / FULL / (1 + hero.picks.count(key) / 2)
    return float(strength)


@dataclass(frozen=True)
class Skilled(Policy):
    """Reads intents, keeps the drum, breaks counters and drafts toward a build."""

    barred: str = ""
    """A verb that it does without, to measure what that verb is worth."""
    breaks_counters: bool = True
    drafts: bool = True

    def fight(self, view: PublicView, hero: HeroFighter, hand: Hand, dice: Dice) -> list[Input]:
        inputs = []
        if (target := tactics.choose_target(view, hero).index) != hand.target:
            inputs.append(Input(hero.index, "target", str(target)))
            hand = replace(hand, target=target)
        appraisal = tactics.Appraisal(view, hero, hand, self.barred != "hurry", self.breaks_counters)
        if (hurry := appraisal.wants_hurry()) != hand.hurry:
            inputs.append(Input(hero.index, "hurry", str(int(hurry))))
        allowed = [choice for choice in battle.options(view, hero, hand) if choice.verb != self.barred]
        return [*inputs, max(allowed, key=appraisal.worth)]

    def pick(self, pack: Pack, run: Run, seat: int, dice: Dice) -> int:
        if not self.drafts:
            return super().pick(pack, run, seat, dice)
        hero, offer = run.members[seat].hero, run.members[seat].offer
        picks_to_come = run.steps - run.step + run.picks_left - 2

        def promise(key: str) -> float:
            now = build_strength(pack, hero, [key])
            unlocked = [name for name in pack.pools[hero.kind] if key in pack.upgrades[name].needs]
            if key in hero.picks or picks_to_come < 2 or not unlocked:
                return now
            return float(now * (max(build_strength(pack, hero, [key, name]) for name in unlocked) / now) ** 0.25)

        return max(range(len(offer)), key=lambda at: promise(offer[at]))

    def path(self, run: Run, dice: Dice) -> int:
        health = sum(run.members[seat].hero.health for seat in run.seats) / len(run.seats)
        liking = {"rest": 3 * (1 - health), "merchant": 0.3 + (1 - health), "event": 0.6, "fight": 0.4, "boss": 0}
        liking["elite"] = 0.7 if health > 0.8 else 0
        return max(range(len(run.paths)), key=lambda at: liking[run.paths[at].kind])

    def wants(self, pack: Pack, run: Run, seat: int, ware: str, dice: Dice) -> bool:
        hero = run.members[seat].hero
        if ware == TONIC:
            return hero.health < 0.8
        return ware == pack.zones[run.zone].potion and len(hero.belt) < pack.rules.cards.belt


POLICIES: dict[str, Policy] = {"skilled": Skilled(), "novice": Novice(), "masher": Masher(), "random": Policy()}
VARIANTS: dict[str, Policy] = {
    "no_guard": Skilled(barred="guard"),
    "no_skills": Skilled(barred="skill"),
    "no_hurry": Skilled(barred="hurry"),
    "random_picks": Skilled(drafts=False),
    "stubborn": Skilled(breaks_counters=False),
}
"""`skilled` with one thing taken away."""
