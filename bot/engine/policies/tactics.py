"""How the `skilled` policy fights. It prices each action in damage, from what the board shows."""

from collections.abc import Iterator

from bot.catalog.schema.heroes import Skill
from bot.catalog.schema.language import Action
from bot.catalog.schema.numbers import FULL
from bot.engine.effects.estimate import Estimate, let_through
from bot.engine.effects.registry import MEANINGS
from bot.engine.effects.runner import estimate_action
from bot.engine.effects.valuation import CARD_PRICE, LIFE_PRICE, MP_PRICE, Valuation
from bot.engine.mechanics import cards, drum
from bot.engine.mechanics.actions import ATTACK, action_of
from bot.engine.mechanics.formulas import attack_of
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter
from bot.engine.model.inputs import Input


def best_target(view: PublicView, hero: HeroFighter) -> Fighter:
    """The foe that hurts most for the HP it has left, but never at the price of a running drum."""
    foes = view.foes(hero)
    if len(foes) == 1:
        return foes[0]
    if hero.drum > 1 and hero.struck >= 0 and view.fighters[hero.struck].hp > 0:
        return view.fighters[hero.struck]
    open_foes = [foe for foe in foes if let_through(view, foe)] or foes
    return max(open_foes, key=lambda foe: (attack_of(view, foe) + 1) / (foe.hp + foe.armour))


class Evaluator:
    """Puts a worth on each of one hero's choices in one round."""

    def __init__(
        self,
        view: PublicView,
        hero: HeroFighter,
        target: Fighter,
        may_hurry: bool,
        breaks_counters: bool,
        sees_allies: bool,
    ) -> None:
        self.view = view
        self.hero = hero
        self.target = target
        self.may_hurry = may_hurry
        self.breaks_counters = breaks_counters
        self.sees_allies = sees_allies
        self.attack = estimate_action(view, hero, ATTACK, target, {})
        self.prices = Valuation(view, hero, target, self.attack)
        self.hurry_cost = drum.hurry_cost(view, hero)
        self.faces_hush = self.prices.drum_worth > 0 and self._faces_hush()

    def worth(self, choice: Input) -> float:
        """What a choice does, less what it costs."""
        action = action_of(self.view.pack, choice)
        estimate = (
            self.attack
            if action is ATTACK
            else estimate_action(self.view, self.hero, action, self.target, self.attack.strikes)
        )
        worth = -self._cost(choice, action)
        if estimate.total:
            worth += self._damage_worth(estimate)
        if not self.sees_allies:
            self._forget_allies(estimate)
        if estimate.others:
            worth = self._add_other_effects(worth, estimate)
        mp_left = self.hero.mp - (action.cost if type(action) is Skill else 0)
        return worth + self._drum_worth(action, estimate, mp_left)

    def _forget_allies(self, estimate: Estimate) -> None:
        """Count a heal as the hero's own, and nothing that an action does for others."""
        hero = self.hero
        reached = [(effect, hero if effect.to == "neediest" else who) for effect, who in estimate.others]
        estimate.others = [(effect, who) for effect, who in reached if who is hero or who.side != hero.side]

    def wants_hurry(self) -> bool:
        """Whether the drum is worth the MP that would hold it."""
        return self.may_hurry and self.prices.drum_worth > self._hurry_price()

    def _hurry_price(self) -> float:
        return self.hurry_cost * MP_PRICE * self.prices.unit

    def _damage_worth(self, estimate: Estimate) -> float:
        prices = self.prices
        worth = 0.0
        overkill = 0.0
        for index, damage in estimate.damage.items():
            foe = self.view.fighters[index]
            life = foe.hp + foe.armour
            worth += min(damage, life)
            if damage >= life:
                overkill += damage - life
                worth += prices.silenced(foe)
            elif foe.traits.mods.thorns:
                worth -= damage * foe.traits.mods.thorns / FULL * prices.hp_worth
        shots_carry_on = len(prices.foes) > 1 and self.hero.traits.mods.shots
        if shots_carry_on:
            worth += overkill / 2
        return worth * estimate.chance

    def _shielded(self, estimate: Estimate) -> Iterator[Fighter]:
        """The allies that an action's taunt or cover would shield."""
        for effect, who in estimate.others:
            grants = self.view.pack.statuses[effect.status].grants if effect.do == "status" and effect.status else None
            if grants == "taunt":
                yield from (ally for ally in self.prices.allies if ally is not self.hero)
            elif grants == "cover" and who is not self.hero:
                yield who

    def _add_other_effects(self, worth: float, estimate: Estimate) -> float:
        prices = self.prices
        spared = 0.0
        drawn = 0.0
        has_company = self.sees_allies and len(prices.allies) > 1
        for ally in self._shielded(estimate) if has_company else ():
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
                odds *= estimate.chance
            worth += MEANINGS[effect.do].worth(prices, estimate, effect, who) * odds
        prices.blows[self.hero.index] -= drawn
        return worth

    def _drum_worth(self, action: Action, estimate: Estimate, mp_left: int) -> float:
        """The chance of a beat, less the risk of losing the count."""
        prices = self.prices
        chance_to_hold = estimate.chance if action.hurts else 0
        worth = 0.0
        if estimate.total and estimate.multiplier == 1:
            worth = prices.beat_worth * chance_to_hold
        if not prices.drum_worth:
            return worth
        on_itself = [effect.do for effect, who in estimate.others if who is self.hero]
        blocks = "guard" in on_itself and prices.blows_at(self.hero)
        if blocks or "beats" in on_itself:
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
                    if effect.do == "hush" and (effect.to == "foes" or foe.intent.target == self.hero.index):
                        return True
        return False

    def _cost(self, choice: Input, action: Action) -> float:
        if type(action) is Skill:
            return self._skill_cost(action)
        if choice.verb == "item":
            return self._potion_cost()
        if self.hero.hand_size >= self.view.rules.cards.hand_limit:
            return 0
        # Attack and Guard draw a card.
        return -CARD_PRICE * self.prices.unit

    def _potion_cost(self) -> float:
        """A potion is gone for good: it is kept for the boss, or for a real need."""
        full_hp = self.hero.stats.hp * self.prices.hp_worth
        if any(self.view.pack.enemies[enemy.kind].rank == "boss" for enemy in self.view.field.enemies):
            return full_hp * 0.05
        if self.hero.health < 0.3:
            return full_hp * 0.22
        return full_hp

    def _skill_cost(self, skill: Skill) -> float:
        hero = self.hero
        unit = self.prices.unit
        mp_that_would_overflow = max(0, hero.mp + self.view.rules.cards.mp_regen - hero.stats.mp)
        cost = max(0, skill.cost - mp_that_would_overflow) * MP_PRICE * unit * self.attack.multiplier
        if skill.uses:
            cost += unit * 0.3
        is_countered = any(enemy.counter and enemy.watches == hero.index for enemy in self.view.field.enemies)
        if is_countered and self.breaks_counters and cards.fits(self.view.pack, hero.style, skill):
            cost += LIFE_PRICE * unit / 2
        return cost
