"""A battle as everyone may see it.

Enemies and policies are handed a PublicView, so the type checker keeps hands and pending choices from them.
"""

from bot.catalog.schema.enemies import Move
from bot.catalog.schema.language import Action
from bot.catalog.schema.pack import Pack
from bot.engine.mechanics.traits import refresh_traits
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter, Intent
from bot.engine.model.state import Battlefield


class PublicView:
    """A battlefield with its content, and the questions that can be asked of it."""

    __slots__ = ("combat", "field", "fighters", "pack", "rules", "standing")

    def __init__(self, pack: Pack, field: Battlefield) -> None:
        self.pack = pack
        self.rules = pack.rules
        self.combat = pack.rules.combat
        self.field = field
        self.fighters: list[Fighter] = [*field.heroes, *field.enemies]
        for fighter in self.fighters:
            if not hasattr(fighter, "traits"):
                refresh_traits(pack, fighter)
        self.recount()

    def recount(self) -> None:
        """Call when a fighter falls, rises or arrives. The lists are replaced, so loops over them stay safe."""
        self.standing: tuple[list[Fighter], list[Fighter]] = ([], [])
        for fighter in self.fighters:
            if not fighter.out:
                self.standing[fighter.side].append(fighter)

    def foes(self, fighter: Fighter) -> list[Fighter]:
        """Those who stand on the other side."""
        return self.standing[1 - fighter.side]

    def allies(self, fighter: Fighter) -> list[Fighter]:
        """Those who stand on its side, itself included."""
        return self.standing[fighter.side]

    def moves(self, enemy: EnemyFighter) -> dict[str, Move]:
        """An enemy's own moves, and those of its counter."""
        own = self.pack.enemies[enemy.kind].moves
        if enemy.counter:
            return own | self.pack.counters[enemy.counter].moves
        return own

    def intended(self, enemy: EnemyFighter, intent: Intent) -> Action:
        """What an intent will do: the move, or the skill that it plays back."""
        if intent.copied:
            return self.pack.skills[intent.copied]
        return self.moves(enemy)[intent.move]

    def is_ready(self, fighter: Fighter, key: str, action: Action) -> bool:
        """Whether an action is past its cooldown and has a use left."""
        if action.cooldown and fighter.ready_at.get(key, 0) > self.field.round:
            return False
        return not action.uses or fighter.uses.get(key, 0) < action.uses

    def threat(self) -> float:
        """The most that one hero dealt last round, against what is expected."""
        return max([hero.last_dealt for hero in self.field.heroes]) / self.field.par * self.rules.minds.par

    def recent_skills(self, fighter: Fighter) -> list[str]:
        """What a learner can play back: last round's skill, and the attacks among those before it."""
        if not isinstance(fighter, HeroFighter):
            return []
        recent = fighter.history[-self.rules.minds.memory :]
        skills = []
        for place, (verb, skill) in enumerate(recent, 1):
            if verb == "skill" and (place == len(recent) or self.pack.skills[skill].hurts):
                skills.append(skill)
        return skills
