"""How the `skilled` policy fights. It prices each action in damage, from what the board shows."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from bot.catalog.schema.heroes import Skill
from bot.catalog.schema.language import Action
from bot.catalog.schema.numbers import FULL
from bot.engine.effects.estimate import Estimate, Strikes
from bot.engine.effects.registry import MEANINGS
from bot.engine.effects.valuation import AVERAGE_ROUND, LIFE_PRICE, Valuation
from bot.engine.mechanics import cards, drum
from bot.engine.mechanics.actions import ATTACK, is_honed
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter
from bot.engine.model.free_actions import Crash
from bot.engine.model.inputs import Input
from bot.engine.policies import aims, team_play
from bot.engine.policies.allies import Allies
from bot.engine.policies.breaks import breaking_worth, harm_of
from bot.engine.policies.estimates import estimate_action, multiplier_against

_CAUTION: Final = 1.7
"""HP is worth more than the rounds that it buys, since it has to last a whole expedition."""
_IN_NEED: Final = 0.3
_USUAL_HEAL: Final = 0.15
"""Both are shares of a hero's HP."""
_SPARE_BEAT: Final = 0.15
"""In Attacks."""


class Habits(NamedTuple):
    """What the policy thinks of. The lab takes one away to measure its worth."""

    hurries: bool = True
    breaks_moves: bool = True
    breaks_counters: bool = True
    caution: float = 1
    """What it multiplies the worth of HP by."""
    team_spirit: float = 1
    """The same, for combos, the Anthem, holds and helping up."""
    thrift: float = 0.2
    """The price of scarce MP, in Attacks."""
    horizon: float = 3
    """The rounds for which a follower that is left alone is thought to stay."""
    crash_loss: float = 1.2
    """What it multiplies the doubled rounds by that a Crash would give up."""


@dataclass(slots=True)
class Option:
    """A choice at one target, and its worth."""

    worth: float
    choice: Input
    target: int
    action: Action
    dealt: float
    """To that target."""


class Evaluator:
    """Puts a worth on each of one hero's choices in one round, against one target at a time."""

    def __init__(self, view: PublicView, hero: HeroFighter, target: Fighter, allies: Allies, habits: Habits) -> None:
        self.view = view
        self.hero = hero
        self.target = target
        self.allies = allies
        self.habits = habits
        self.strikes: Strikes = {}
        self.attack: Estimate | None = estimate_action(view, hero, ATTACK, target, self.strikes)
        """At the first target, which the prices go by."""
        self.multiplier = self.attack.multiplier
        self.prices = Valuation(view, hero, target, self.attack)
        self.prices.hp_worth *= _CAUTION * habits.caution
        self.has_company = allies.sees_them and len(view.field.heroes) > 1
        self.shared = team_play.shared_blows(self.prices) if self.has_company else []
        self._count_on_allies()
        aims.weigh_followers(self.prices, habits.horizon)
        self.is_countered = False
        self.can_break = False
        self.faces_a_boss = view.field.kind == "duel"
        """After one, or after a duel, nothing more is to come."""
        for enemy in view.field.enemies:
            self.is_countered |= bool(enemy.counter) and enemy.watches == hero.index
            self.can_break |= habits.breaks_moves and bool(enemy.breaking)
            self.faces_a_boss |= view.pack.enemies[enemy.kind].rank == "boss"
        self.hurry_cost = drum.hurry_cost(view, hero)
        self.may_hurry = habits.hurries and hero.drum >= view.rules.drum.hurry_from
        self.mp_price = self._mp_price()
        self.faces_hush = self.prices.drum_worth > 0 and self._faces_hush()

    def turn_to(self, foe: Fighter) -> None:
        """Price choices at another foe from now on. What things are worth stays as it was."""
        self.target = foe
        self.prices.target = foe
        self.attack = None
        self.multiplier = multiplier_against(self.view, self.hero, foe)
        self.mp_price = self._mp_price()

    def _count_on_allies(self) -> None:
        prices = self.prices
        prices.healing_to_come = self.allies.healing
        if len(prices.allies) > 1:
            for blow in self.shared:
                prices.blows[blow.target] = max(0, prices.blows.get(blow.target, 0) - blow.rolled)
        if self.allies.taunter:
            at_everyone = min(prices.blows.values())
            prices.blows = dict.fromkeys(prices.blows, at_everyone)

    def _mp_price(self) -> float:
        """Scarce MP is kept for when the drum doubles, and is spent before the battle ends."""
        prices = self.prices
        rules = self.view.rules
        will_double = prices.rounds_left > rules.drum.beats - self.hero.drum
        multiplier = rules.drum.multiplier if will_double else self.multiplier
        return self.habits.thrift * prices.unit * multiplier * min(1, prices.rounds_left / 2)

    def is_thinkable(self, choice: Input) -> bool:
        """A potion is not worth a thought while it is being kept, and no life is at stake."""
        if choice.verb != "item" or self._potion_cost() < self.hero.stats.hp * self.prices.hp_worth:
            return True
        return any(self.prices.blows_at(ally) >= ally.hp for ally in self.prices.allies) or self.has_fallen_ally()

    def has_fallen_ally(self) -> bool:
        """Some potions raise one."""
        return len(self.prices.allies) < len(self.view.field.heroes)

    def price(self, choice: Input, action: Action) -> Option:
        """A choice at the present target."""
        estimate = self.attack if action is ATTACK else None
        estimate = estimate or estimate_action(self.view, self.hero, action, self.target, self.strikes)
        dealt = estimate.damage.get(self.target.index, 0.0)
        return Option(self._worth(choice, action, estimate), choice, self.target.index, action, dealt)

    def _worth(self, choice: Input, action: Action, estimate: Estimate) -> float:
        """What a choice does, less what it costs."""
        worth = -self._cost(choice, action)
        if estimate.total:
            worth += self._damage_worth(estimate)
            if self.can_break:
                worth += breaking_worth(self.prices, self.allies, action, estimate)
        if not self.allies.sees_them:
            self._forget_allies(estimate)
        if estimate.others:
            worth = self._add_other_effects(worth, estimate)
        if self.has_company:
            worth += self.habits.team_spirit * team_play.team_worth(self.prices, self.allies, choice, estimate)
        if type(action) is Crash:
            return worth - self._drum_spent(estimate)
        mp_left = self.hero.mp - (action.cost if type(action) is Skill else 0)
        return worth + self._drum_worth(action, estimate, mp_left)

    def _drum_spent(self, estimate: Estimate) -> float:
        """The doubled rounds that a Crash gives up, of those that the battle will still have."""
        prices = self.prices
        rounds_after = prices.rounds_left - estimate.total / prices.party_pace
        lost_rounds = max(0, min(self.view.rules.drum.beats - 1 - estimate.beats, 2 * rounds_after))
        return self.habits.crash_loss * prices.unit * AVERAGE_ROUND * lost_rounds

    def _forget_allies(self, estimate: Estimate) -> None:
        """Count a heal as the hero's own, and nothing that an action does for others."""
        hero = self.hero
        reached = [(effect, hero if effect.to == "neediest" else who) for effect, who in estimate.others]
        estimate.others = [(effect, who) for effect, who in reached if who is hero or who.side != hero.side]

    def wants_hurry(self) -> bool:
        """Whether the drum is worth the MP that would hold it."""
        return self.habits.hurries and self.prices.drum_worth > self._hurry_price()

    def _hurry_price(self) -> float:
        return self.hurry_cost * self.mp_price / self.multiplier

    def _damage_worth(self, estimate: Estimate) -> float:
        prices = self.prices
        worth = 0.0
        overkill = 0.0
        leaders_left = len(prices.leaders)
        for index, damage in estimate.damage.items():
            foe = self.view.fighters[index]
            life = max(0, foe.hp + foe.armour - self.allies.damage[index])
            worth += min(damage, life) * prices.weight(foe)
            if damage >= life:
                overkill += damage - life
                worth += self._kill_worth(foe) if life else 0
                leaders_left -= foe in prices.leaders
            elif foe.traits.mods.thorns:
                worth -= damage * foe.traits.mods.thorns / FULL * prices.hp_worth
        if not leaders_left:
            # Nothing is gained by dragging out a battle that this would end.
            worth += 2 * prices.party_pace + sum([prices.silenced(foe) for foe in prices.foes])
        elif len(prices.foes) > 1 and self.hero.traits.mods.shots:
            worth += overkill / 3
        return worth * estimate.chance

    def _kill_worth(self, foe: Fighter) -> float:
        """Its action of this round, and the moves that it has warned of."""
        worth = self.prices.silenced(foe)
        if type(foe) is EnemyFighter:
            for move in foe.warnings:
                worth += harm_of(self.prices, foe, move) / 2
            if foe.intent and not foe.intent.blows and self.view.moves(foe)[foe.intent.move].warn:
                worth += harm_of(self.prices, foe, foe.intent.move)
        return worth

    def _add_other_effects(self, worth: float, estimate: Estimate) -> float:
        prices = self.prices
        spared = 0.0
        drawn = 0.0
        for ally in estimate.shields if self.has_company else ():
            # What everyone takes alike is aimed at nobody, and cannot be drawn off.
            aimed = max(0, prices.blows_at(ally) - min(prices.blows.values()))
            spared += prices.spared(ally, aimed)
            drawn += aimed
        worth += spared - drawn * prices.hp_worth * (1.3 - self.hero.health / 2)
        # A Guard in the same action also blocks the blows that are drawn.
        prices.blows[self.hero.index] += drawn
        for effect, who in estimate.others:
            odds = effect.chance / FULL
            if who.side != self.hero.side:
                odds *= estimate.chance * (estimate.damage.get(who.index, 0) < who.hp + who.armour)
            worth += MEANINGS[effect.do].worth(prices, estimate, effect, who) * odds
        prices.blows[self.hero.index] -= drawn
        if self.shared and estimate.guards:
            worth += sum(team_play.sharing_worth(prices, self.allies, blow) for blow in self.shared)
        return worth

    def _drum_worth(self, action: Action, estimate: Estimate, mp_left: int) -> float:
        """The chance of a beat, less the risk of losing the count."""
        prices = self.prices
        chance_to_hold = estimate.chance if action.hurts else 0
        worth = 0.0
        if action.hurts and estimate.total and estimate.multiplier == 1:
            worth = prices.beat_worth * chance_to_hold
        if not prices.drum_worth:
            return worth
        if action.hurts and estimate.total and drum.is_switch(self.view, self.hero, self.target.index):
            return worth - prices.drum_worth
        blocks = self.hero.index in estimate.guards and (prices.blows_at(self.hero) or self.shared)
        if blocks or estimate.beats or drum.holds_on_miss(self.view, self.hero, action):
            chance_to_hold = 1
        if self.faces_hush and not blocks:
            return worth - prices.drum_worth
        loss = prices.drum_worth
        if self.may_hurry and mp_left >= self.hurry_cost:
            loss = min(loss, self._hurry_price())
        return worth - (1 - chance_to_hold) * loss

    def _faces_hush(self) -> bool:
        for foe in self.prices.foes:
            if type(foe) is EnemyFighter and foe.intent and not foe.traits.stun:
                for effect in self.view.intended(foe, foe.intent).effects:
                    if MEANINGS[effect.do].drops_drum and (effect.to == "foes" or foe.intent.target == self.hero.index):
                        return True
        return False

    def _cost(self, choice: Input, action: Action) -> float:
        if type(action) is Skill:
            return self._skill_cost(action)
        return self._potion_cost() if choice.verb == "item" else 0

    def _potion_cost(self) -> float:
        """A potion is gone for good: it is kept for the boss, or for a real need."""
        full_hp = self.hero.stats.hp * self.prices.hp_worth
        if self.faces_a_boss:
            return full_hp * 0.05
        if self.hero.health < _IN_NEED:
            return full_hp * 0.22
        return full_hp

    def _is_anyone_in_need(self) -> bool:
        known = self.prices.allies if self.allies.sees_them else [self.hero]
        return any(ally.health <= _IN_NEED for ally in known)

    def _beats_cost(self, beats: int) -> float:
        """The later rounds that will not be doubled for want of these beats."""
        undoubled = self.view.rules.drum.beats - 2 - self.hero.drum
        lost_rounds = min(max(0, undoubled + beats), self.prices.rounds_left - 1) - max(0, undoubled)
        return self.prices.unit * (AVERAGE_ROUND * max(0.0, lost_rounds) + _SPARE_BEAT * beats)

    def _skill_cost(self, skill: Skill) -> float:
        hero = self.hero
        unit = self.prices.unit
        mp_that_would_overflow = max(0, hero.mp + self.view.rules.cards.mp_regen - hero.stats.mp)
        cost = max(0, skill.cost - mp_that_would_overflow) * self.mp_price
        if hero.honed and is_honed(self.view.pack, hero, skill):
            cost -= self.view.rules.expedition.hone_mp * self.mp_price
        if skill.beats:
            cost += self._beats_cost(skill.beats)
        if skill.uses and not self.faces_a_boss and not self._is_anyone_in_need():
            # A heal that is left unused is cast for nothing after the battle.
            cost += hero.stats.hp * self.prices.hp_worth * _USUAL_HEAL
        if self.is_countered and self.habits.breaks_counters and cards.fits(self.view.pack, hero.style, skill):
            cost += LIFE_PRICE * unit / 2
        return cost
