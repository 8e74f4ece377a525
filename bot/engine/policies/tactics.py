"""How the `skilled` policy fights. It prices each action in damage, from what the board shows.

The constants here describe a way of playing, not the rules, so they are not content.
"""

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.language import Action
from bot.catalog.schema.numbers import FULL
from bot.engine.combat.forecast import Forecast, forecast, let_through
from bot.engine.combat.turns import ATTACK, action_of
from bot.engine.mechanics import cards, drum
from bot.engine.mechanics.formulas import amount_of, attack_of, mitigated, support_amount
from bot.engine.mechanics.statuses import STUNS, left_to_tick, resists
from bot.engine.mechanics.targeting import incoming
from bot.engine.mechanics.view import PublicView
from bot.engine.model.state import EnemyFighter, Fighter, Hand, HeroFighter, Input

AVERAGE_ROUND = 1.8
"""A round of play deals about this many Attacks, counting skills."""
MP_PRICE = 0.18
CARD_PRICE = 0.25
LIFE = 12
"""Attacks that staying alive is worth."""


def choose_target(view: PublicView, hero: HeroFighter) -> Fighter:
    """The foe that hurts most for the HP it has left, but never at the price of a running drum."""
    foes = view.foes(hero)
    if len(foes) == 1:
        return foes[0]
    if hero.drum > 1 and hero.struck >= 0 and view.fighters[hero.struck].hp > 0:
        return view.fighters[hero.struck]
    open_foes = [foe for foe in foes if let_through(view, foe)] or foes
    return max(open_foes, key=lambda foe: (attack_of(view, foe) + 1) / (foe.hp + foe.armour))


class Appraisal:
    """One hero's reading of one round."""

    def __init__(self, view: PublicView, hero: HeroFighter, hand: Hand, may_hurry: bool, breaks_counters: bool) -> None:
        self.view, self.hero, self.hand = view, hero, hand
        self.may_hurry, self.breaks_counters = may_hurry, breaks_counters
        self.target = view.fighters[hand.target]
        self.allies, self.foes = view.allies(hero), view.foes(hero)
        self.attack = forecast(view, hero, ATTACK, self.target)
        through = let_through(view, self.target)
        self.unit = max(self.attack.total / self.attack.multiplier / (through or 1), hero.stats.attack / 2)
        pace = self.unit * AVERAGE_ROUND * self.attack.multiplier
        self.rounds_left = sum([foe.hp + foe.armour for foe in self.foes]) / (pace * len(self.allies))
        self.usual = sum([mitigated(view, foe, hero, attack_of(view, foe)) for foe in self.foes]) + 1
        # Damage shortens the battle, and each round saved is a round of blows not taken.
        self.hp_worth = pace * len(self.allies) / self.usual
        self.is_duel = not view.field.enemies
        if self.is_duel:
            self.hp_worth = 1.0
        self.blows = {ally.index: self._expected_blows(ally) for ally in self.allies}
        beats = view.rules.drum.beats
        self.beat_worth = self.unit * AVERAGE_ROUND * max(0, min(1, (self.rounds_left - 1) / beats))
        self.drum_worth = self.unit * AVERAGE_ROUND * max(0, min(hero.drum, beats - 1, self.rounds_left - 1))
        if hero.drum + self.rounds_left < beats or "steady_drum" in hero.traits.grants:
            self.drum_worth = 0.0

    def _expected_blows(self, ally: Fighter) -> float:
        if self.is_duel:
            return self.usual / len(self.allies)
        return incoming(self.view, ally)

    def _spared(self, ally: Fighter, points: float) -> float:
        """What it is worth that an ally loses `points` fewer this round."""
        blows, life = self.blows.get(ally.index, 0), ally.hp + ally.armour
        saves_life = blows * 1.1 >= life > blows * 1.1 - points
        return points * self.hp_worth + (LIFE * self.unit if saves_life else 0)

    def _acts_before(self, foe: Fighter) -> bool:
        order = self.view.field.order
        return foe.index not in order or order.index(self.hero.index) < order.index(foe.index)

    def _silenced(self, foe: Fighter) -> float:
        """What it is worth that a foe loses its next action."""
        if type(foe) is EnemyFighter and foe.intent and not foe.traits.stun and self._acts_before(foe):
            return sum([self._spared(self.view.fighters[blow.target], blow.amount) for blow in foe.intent.blows])
        return self.usual / len(self.foes) * self.hp_worth

    def _damage(self, outlook: Forecast) -> float:
        worth = spill = 0.0
        for index, damage in outlook.damage.items():
            foe = self.view.fighters[index]
            life = foe.hp + foe.armour
            worth += min(damage, life)
            spill += max(0, damage - life)
            if damage >= life:
                worth += self._silenced(foe)
            elif foe.traits.mods.thorns:
                worth -= damage * foe.traits.mods.thorns / FULL * self.hp_worth
        if len(self.foes) > 1 and self.hero.traits.mods.shots:
            worth += spill / 2
        return worth * outlook.chance

    def _status(self, effect: Effect, who: Fighter) -> float:
        name = effect.status or ""
        status, held = self.view.pack.statuses[name], who.statuses.get(name)
        rounds = min(effect.rounds or 99, self.rounds_left)
        if held and held.stacks >= status.max_stacks:
            rounds = max(0, rounds - (held.rounds or 99))
        stacks = min(effect.stacks, status.max_stacks)
        worth = status.worth / FULL * self.unit * stacks * rounds
        if status.ticks:
            ticked = amount_of(self.view, effect, self.hero, who, round(self.unit * 2)) * stacks * rounds
            worth += ticked if status.ticks == "damage" else min(ticked, who.stats.hp - who.hp) * self.hp_worth
        if status.grants in STUNS:
            worth += 0 if resists(self.view, who, name) else self._silenced(who)
        elif status.grants == "invulnerable":
            worth += self._spared(who, self.blows.get(who.index, 0))
        return worth if status.harmful == (who.side != self.hero.side) else -worth

    def _drawn_off(self, outlook: Forecast) -> tuple[float, float]:
        """What a taunt or cover spares the others, and the blows that it brings on this hero."""
        spared = drawn = 0.0
        for effect, who in outlook.others:
            grant = self.view.pack.statuses[effect.status].grants if effect.do == "status" and effect.status else None
            for ally in self.allies if grant == "taunt" else [who] if grant == "cover" else []:
                if ally is not self.hero:
                    aimed = max(0, self.blows.get(ally.index, 0) - min(self.blows.values()))
                    spared += self._spared(ally, aimed)
                    drawn += aimed
        return spared, drawn

    def _other(self, effect: Effect, who: Fighter, outlook: Forecast) -> float:
        view, hero, unit = self.view, self.hero, self.unit
        match effect.do:
            case "heal":
                points = min(support_amount(view, effect, hero, who, round(outlook.total)), who.stats.hp - who.hp)
                in_time = all(self._acts_before(foe) for foe in self.foes)
                return self._spared(who, points) if in_time else points * self.hp_worth
            case "armour":
                points = support_amount(view, effect, hero, who, round(outlook.total))
                used = min(points, self.blows.get(who.index, 0))
                later = min(points - used, self.usual / len(self.allies) * max(0, self.rounds_left - 1) - who.armour)
                return self._spared(who, used) + max(0, later) * self.hp_worth * 0.8
            case "guard":
                return self._spared(who, self.blows.get(who.index, 0) * effect.power / FULL)
            case "status":
                return self._status(effect, who)
            case "revive":
                return LIFE * unit
            case "recoil":
                points = round(amount_of(view, effect, hero, who, round(outlook.total)))
                return -points * self.hp_worth - (LIFE * unit if points + self.blows[hero.index] >= hero.hp else 0)
            case "shatter":
                return who.armour if who.side != hero.side else -who.armour * self.hp_worth
            case "cleanse" | "dispel":
                known = view.pack.statuses
                found = [(known[n], h) for n, h in who.statuses.items() if known[n].harmful == (effect.do == "cleanse")]
                return sum(left_to_tick(h) * self.hp_worth + s.worth / FULL * unit * h.rounds for s, h in found)
            case "draw" | "steal":
                return CARD_PRICE * unit * effect.count
            case "mp":
                return 2 * MP_PRICE * unit * (min(effect.count, who.stats.mp - who.mp) if effect.count > 0 else 1)
            case "beats":
                return self.beat_worth * max(0, min(effect.count, view.rules.drum.beats - 1 - getattr(who, "drum", 0)))
            case "hush":
                return -self.drum_worth if who is hero else unit * min(getattr(who, "drum", 0), 4)
        return 0

    def _drum(self, action: Action, outlook: Forecast, mp_left: int) -> float:
        """The chance of a beat, less the risk of losing the count."""
        hero, holds = self.hero, outlook.chance if action.hurts else 0
        worth = self.beat_worth * holds if outlook.total and outlook.multiplier == 1 else 0
        guards = False
        for effect, who in outlook.others:
            if who is hero and effect.do == "beats":
                holds = 1
            elif who is hero and effect.do == "guard" and self.blows[hero.index]:
                guards, holds = True, 1
        if self.drum_worth and not guards and self._faces_hush():
            return worth - self.drum_worth
        cost = drum.hurry_cost(self.view, hero)
        loss = self.drum_worth
        if self.may_hurry and mp_left >= cost:
            loss = min(loss, cost * MP_PRICE * self.unit)
        return worth - (1 - holds) * loss

    def _faces_hush(self) -> bool:
        for foe in self.foes:
            if type(foe) is EnemyFighter and foe.intent and not foe.traits.stun:
                for effect in self.view.intended(foe, foe.intent).effects:
                    if effect.do == "hush" and (effect.to == "foes" or foe.intent.target == self.hero.index):
                        return True
        return False

    def _price(self, choice: Input, action: Action) -> float:
        hero, unit = self.hero, self.unit
        if choice.verb == "item":
            # A potion is gone for good: it is kept for the boss, or for a real need.
            last_stand = any(self.view.pack.enemies[e.kind].rank == "boss" for e in self.view.field.enemies)
            return hero.stats.hp * self.hp_worth * (0.05 if last_stand else 0.22 if hero.health < 0.3 else 1)
        if choice.verb != "skill":
            return 0 if hero.hand_size >= self.view.rules.cards.hand_limit else -CARD_PRICE * unit
        skill = self.view.pack.skills[choice.ref]
        overflow = max(0, hero.mp + self.view.rules.cards.mp_regen - hero.stats.mp)
        price = max(0, skill.cost - overflow) * MP_PRICE * unit * self.attack.multiplier
        if action.uses:
            price += unit * 0.3
        countered = any(enemy.counter and enemy.watches == hero.index for enemy in self.view.field.enemies)
        if countered and self.breaks_counters and cards.fits(self.view.pack, hero.style, skill):
            price += LIFE * unit / 2
        return price

    def worth(self, choice: Input) -> float:
        action = action_of(self.view.pack, choice)
        outlook = self.attack if action is ATTACK else forecast(self.view, self.hero, action, self.target)
        worth = self._damage(outlook) - self._price(choice, action)
        if outlook.others:
            spared, drawn = self._drawn_off(outlook)
            own = self.hero.index
            worth += spared - drawn * self.hp_worth * (1.3 - self.hero.health / 2)
            self.blows[own] += drawn
            for effect, who in outlook.others:
                odds = effect.chance / FULL * (outlook.chance if who.side != self.hero.side else 1)
                worth += self._other(effect, who, outlook) * odds
            self.blows[own] -= drawn
        cost = self.view.pack.skills[choice.ref].cost if choice.verb == "skill" else 0
        return worth + self._drum(action, outlook, self.hero.mp - cost)

    def wants_hurry(self) -> bool:
        return self.may_hurry and self.drum_worth > drum.hurry_cost(self.view, self.hero) * MP_PRICE * self.unit
