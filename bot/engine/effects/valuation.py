"""The prices by which a policy compares effects. All are in points of damage.

The constants here describe a way of playing, not the rules, so they are not content.
"""

from typing import Final

from bot.engine.effects.estimate import Estimate, let_through
from bot.engine.mechanics import order
from bot.engine.mechanics.actions import ATTACK, potency_of
from bot.engine.mechanics.fleeing import leaders_among
from bot.engine.mechanics.formulas import attack_of, mitigated
from bot.engine.mechanics.targeting import blows_from, incoming
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter

AVERAGE_ROUND: Final = 1.8
"""A round of play deals about this many Attacks, counting skills."""
MP_PRICE: Final = 0.18
"""In Attacks, as are the next two."""
CARD_PRICE: Final = 0.25
LIFE_PRICE: Final = 12


class Valuation:
    """What things are worth to one hero in one round."""

    def __init__(self, view: PublicView, hero: HeroFighter, target: Fighter, attack: Estimate) -> None:
        self.view = view
        self.hero = hero
        self.target = target
        self.healing_to_come: dict[int, int] = {}
        """What allies have already chosen to give each hero."""
        self.allies = view.allies(hero)
        self.foes = view.foes(hero)
        self.swift_foes = [foe for foe in self.foes if not order.acts_before(view, hero, ATTACK, foe)]
        self.harms: dict[tuple[int, str], float] = {}
        """Of each enemy's move that has been priced so far."""
        self.weights: dict[int, float] = {}
        """Of each follower. Its HP is not in the way of a win, so it is worth only the harm that it would do."""

        unguarded = (
            attack.total / attack.multiplier / attack.luck / potency_of(hero, ATTACK) / (let_through(view, target) or 1)
        )
        self.unit = max(unguarded, hero.stats.attack / 2)
        """The damage of one plain Attack."""
        party_pace = self.unit * AVERAGE_ROUND * attack.multiplier * len(self.allies)
        self.party_pace = party_pace
        self.leaders = leaders_among(view, self.foes)
        self.rounds_left = sum([foe.hp + foe.armour for foe in self.leaders]) / party_pace
        self.usual_blow = {foe.index: self._usual_blow(foe) for foe in self.foes}
        self.usual_blows = sum(self.usual_blow.values()) + 1
        """What all foes deal in a plain round."""

        if view.field.kind != "duel":
            # Damage shortens the battle, and each round saved is a round of blows not taken.
            self.hp_worth = party_pace / self.usual_blows
            self.blows = {ally.index: incoming(view, ally) for ally in self.allies}
        else:
            # Duellists announce nothing.
            self.hp_worth = 1.0
            self.blows = {ally.index: self.usual_blows / len(self.allies) for ally in self.allies}

        beats = view.rules.drum.beats
        self.beat_worth = self.unit * AVERAGE_ROUND * max(0, min(1, (self.rounds_left - 1) / beats))
        self.drum_worth = self.unit * AVERAGE_ROUND * max(0, min(hero.drum, beats - 1, self.rounds_left - 1))
        """What the hero would lose if its count dropped."""
        if hero.drum + self.rounds_left < beats or "steady_drum" in hero.traits.grants:
            self.drum_worth = 0.0

    def _usual_blow(self, foe: Fighter) -> float:
        """What a foe deals to the whole party in a plain round, near enough."""
        victims = min(self.view.field.scale.reach, len(self.allies))
        blow = mitigated(self.view, foe, self.hero, attack_of(self.view, foe)) * victims
        return blow / 2 if type(foe) is EnemyFighter and self.view.pack.enemies[foe.kind].alternates else blow

    def blows_at(self, ally: Fighter) -> float:
        """The damage that an ally should expect this round."""
        return self.blows.get(ally.index, 0)

    def spared(self, ally: Fighter, points: float) -> float:
        """What it is worth that an ally loses `points` fewer this round."""
        worst = self.blows_at(ally)
        worth = points * self.hp_worth
        if worst >= ally.hp + ally.armour > worst - points:
            worth += LIFE_PRICE * self.unit
        return worth

    def acts_before(self, foe: Fighter) -> bool:
        """Whether a strike of the hero's would come before a foe's action."""
        return foe not in self.swift_foes

    def weight(self, foe: Fighter) -> float:
        """What a point of damage to a foe is worth."""
        return self.weights.get(foe.index, 1.0)

    def softened(self, foe: Fighter, share: float, only: Fighter | None = None) -> float:
        """What it is worth that a foe's blows of this round lose a share, at anyone or at `only` one."""
        if type(foe) is not EnemyFighter:
            return self.usual_blows / len(self.foes) * share * self.hp_worth
        worth = 0.0
        for blow in blows_from(foe):
            if only is None or blow.target == only.index:
                worth += self.spared(self.view.fighters[blow.target], blow.rolled * share)
        return worth

    def silenced(self, foe: Fighter) -> float:
        """What it is worth that a foe loses its next action."""
        if self.acts_before(foe):
            return self.softened(foe, 1)
        return self.usual_blows / len(self.foes) * self.hp_worth

    def put_off(self, foe: Fighter) -> float:
        """The same, if it keeps its move for the next round."""
        return (self.silenced(foe) + self.usual_blows / len(self.foes) * self.hp_worth) / 2
