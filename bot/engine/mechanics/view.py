"""The two ways to hold a battle: the Table, which is public, and the Arena, which has the secrets too.

Enemies and policies are handed a Table, so the type checker keeps hands and pending choices from them.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.catalog.schema.conditions import COMPARISONS, Condition
from bot.catalog.schema.enemies import Move
from bot.catalog.schema.language import Action, Moment
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.mechanics.traits import Hook, Traits, refresh
from bot.engine.model.events import Decision, Event, Note, NoteKind
from bot.engine.model.state import Battlefield, BattleState, Blow, EnemyFighter, Fighter, HeroFighter, Intent

MAX_TRIGGER_DEPTH = 2


class PublicView:
    __slots__ = ("combat", "enemies", "field", "fighters", "pack", "rules", "standing")

    def __init__(self, pack: Pack, field: Battlefield) -> None:
        self.pack = pack
        self.rules = pack.rules
        self.combat = pack.rules.combat
        self.enemies = pack.enemies
        self.field = field
        self.fighters: list[Fighter] = [*field.heroes, *field.enemies]
        for fighter in self.fighters:
            if fighter.traits is None:
                refresh(pack, fighter)
        self.recount()

    def recount(self) -> None:
        """Call when a fighter falls, rises or arrives. The lists are replaced, so loops over them stay safe."""
        self.standing: tuple[list[Fighter], list[Fighter]] = ([], [])
        for fighter in self.fighters:
            if fighter.hp > 0:
                self.standing[fighter.side].append(fighter)

    @staticmethod
    def traits(fighter: Fighter) -> Traits:
        traits: Traits = fighter.traits
        return traits

    def foes(self, fighter: Fighter) -> list[Fighter]:
        return self.standing[1 - fighter.side]

    def allies(self, fighter: Fighter) -> list[Fighter]:
        return self.standing[fighter.side]

    def moves(self, enemy: EnemyFighter) -> dict[str, Move]:
        own = self.enemies[enemy.kind].moves
        return own | self.pack.counters[enemy.counter].moves if enemy.counter else own

    def intended(self, enemy: EnemyFighter, intent: Intent) -> Action:
        """What an intent will do: the move, or the skill that it plays back."""
        return self.pack.skills[intent.copied] if intent.copied else self.moves(enemy)[intent.move]

    def is_ready(self, fighter: Fighter, key: str, action: Action) -> bool:
        if action.cooldown and fighter.ready_at.get(key, 0) > self.field.round:
            return False
        return not action.uses or fighter.uses.get(key, 0) < action.uses

    def use_up(self, fighter: Fighter, key: str, action: Action) -> None:
        if action.cooldown:
            fighter.ready_at[key] = self.field.round + action.cooldown + 1
        if action.uses:
            fighter.uses[key] = fighter.uses.get(key, 0) + 1

    def threat(self) -> float:
        return max([hero.last_dealt for hero in self.field.heroes]) / self.field.par * self.rules.minds.par

    def recent_skills(self, fighter: Fighter) -> list[str]:
        """What a learner can play back: last round's skill, and the attacks among those before it."""
        recent = fighter.history[-self.rules.minds.memory :] if isinstance(fighter, HeroFighter) else []
        skills = [(place, play[6:]) for place, play in enumerate(recent, 1) if play.startswith("skill:")]
        return [skill for place, skill in skills if place == len(recent) or self.pack.skills[skill].hurts]

    def gauge(self, fighter: Fighter, name: str) -> float:
        match name:
            case "hp":
                return fighter.hp * FULL / fighter.stats.hp
            case "armour":
                # An enemy's rules are written in its base figures. Armour is rounded when it is gained.
                return (
                    round(fighter.armour / self.field.scale.hp, 1) if type(fighter) is EnemyFighter else fighter.armour
                )
            case "hand":
                return getattr(fighter, "hand_size", 0)
            case "mp" | "drum":
                return getattr(fighter, name, 0)
            case "phase":
                return getattr(fighter, "phase", 0) + 1
            case "allies":
                return len(self.allies(fighter)) - (fighter.hp > 0)
            case "guarding":
                return fighter.guard > 0
            case "recent_skills":
                return len(self.recent_skills(fighter))
        held = fighter.statuses.get(name)
        return held.stacks if held else 0

    def read(self, subject: str, name: str, owner: Fighter, target: Fighter) -> float:
        if subject != "battle":
            return self.gauge(owner if subject == "self" else target, name)
        if name == "round":
            return self.field.round
        return self.threat() if name == "threat" else len(self.foes(owner))

    def holds(self, conditions: Iterable[Condition], owner: Fighter, target: Fighter) -> bool:
        for condition in conditions:
            subject, name = condition.subject, condition.gauge
            if subject == "self" or subject == "target":
                value = self.gauge(owner if subject == "self" else target, name)
                is_met = COMPARISONS[condition.comparison](value, condition.figure)
            elif subject == "battle":
                is_met = condition.accepts(self.read(subject, name, owner, target))
            else:
                group = self.foes(owner) if subject == "any_foe" else self.allies(owner)
                is_met = any(condition.accepts(self.gauge(one, name)) for one in group)
            if not is_met:
                return False
        return True


@dataclass(slots=True)
class Cast:
    """One action or trigger while it runs, with the rolls that it made."""

    actor: Fighter
    target: Fighter
    is_action: bool = False
    luck: float = -1
    """The roll to land. Below 0 it cannot miss."""
    aim: int = 0
    spread: float = 1
    crit: float = 1
    school: str = ""
    aimed_at: int = -1
    blows: list[Blow] | None = None
    multiplier: int = 1
    landed: bool = False
    last_hit: int = 0
    kills: int = 0
    extra_shots: int = 0


class BattleContext(PublicView):
    __slots__ = ("battle", "depth", "events", "pending", "trace")

    def __init__(self, pack: Pack, battle: BattleState, trace: list[Decision] | None = None) -> None:
        PublicView.__init__(self, pack, battle.field)
        self.battle = battle
        self.events: list[Event] = []
        self.trace = trace
        self.pending: list[tuple[Hook, Fighter, Fighter, int, int]] = []
        self.depth = 0

    def note(self, kind: NoteKind, who: Fighter, ref: str = "", amount: int = 0, by: int = -1) -> None:
        self.events.append(Note(kind, who.index, ref, amount, by))

    def signal(self, moment: Moment, owner: Fighter, other: Fighter, amount: int = 0) -> None:
        """Queue `owner`'s triggers for this moment. They run in this order once the action is over."""
        hooks = owner.traits.hooks
        if moment in hooks and self.depth < MAX_TRIGGER_DEPTH:
            self.pending += [(hook, owner, other, amount, self.depth + 1) for hook in hooks[moment]]
