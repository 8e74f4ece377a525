"""Reads the gauges that conditions and `per` name."""

from collections.abc import Iterable

from bot.catalog.schema.conditions import Condition
from bot.catalog.schema.effects import Effect
from bot.catalog.schema.enemies import RANKS
from bot.catalog.schema.numbers import FULL
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter


def fighter_gauge(view: PublicView, fighter: Fighter, name: str) -> float:
    """One gauge of a fighter. The id of a status gives its stacks."""
    if name == "hp":
        return fighter.hp * FULL / fighter.stats.hp
    if name in view.pack.statuses:
        status = fighter.statuses.get(name)
        return status.stacks if status else 0
    match name:
        case "hand":
            return getattr(fighter, "hand_size", 0)
        case "armour" if type(fighter) is EnemyFighter:
            # An enemy's rules are written in its base figures. Armour is rounded when it is gained.
            return round(fighter.armour / view.field.scale.hp, 1)
        case "armour":
            return fighter.armour
        case "mp" | "drum":
            return getattr(fighter, name, 0)
        case "phase":
            return getattr(fighter, "phase", 0) + 1
        case "allies":
            return len(view.allies(fighter)) - (not fighter.out)
        case "guarding":
            return int(fighter.guard > 0)
        case "recent_skills":
            return len(view.recent_skills(fighter))
    return _rarer_gauge(view, fighter, name)


def _rarer_gauge(view: PublicView, fighter: Fighter, name: str) -> float:
    if name == "curses":
        return sum(path.startswith("curses.") for path in fighter.carries)
    if type(fighter) is not EnemyFighter:
        return 0
    if name == "rank":
        return RANKS.index(view.pack.enemies[fighter.kind].rank)
    if name == "striking":
        return int(bool(fighter.intent and fighter.intent.blows))
    return len(fighter.warnings.keys() | fighter.breaking.keys())


def read_gauge(view: PublicView, subject: str, name: str, owner: Fighter, target: Fighter) -> float:
    """A gauge of `self`, `target` or `battle`."""
    if subject == "self":
        return fighter_gauge(view, owner, name)
    if subject == "target":
        return fighter_gauge(view, target, name)
    if name == "round":
        return view.field.round
    if name == "threat":
        return view.threat()
    return len(view.foes(owner))


def holds(view: PublicView, conditions: tuple[Condition, ...], owner: Fighter, target: Fighter) -> bool:
    """Whether all the conditions hold for `owner`, as it acts on `target`."""
    for condition in conditions:
        subject = condition.subject
        if subject == "self":
            is_met = condition.compare(fighter_gauge(view, owner, condition.gauge), condition.figure)
        elif subject == "target":
            is_met = condition.compare(fighter_gauge(view, target, condition.gauge), condition.figure)
        elif subject == "battle":
            is_met = condition.accepts(read_gauge(view, subject, condition.gauge, owner, target))
        else:
            is_met = _holds_for_any(view, condition, view.foes(owner) if subject == "any_foe" else view.allies(owner))
        if not is_met:
            return False
    return True


def _holds_for_any(view: PublicView, condition: Condition, group: Iterable[Fighter]) -> bool:
    return any(condition.accepts(fighter_gauge(view, fighter, condition.gauge)) for fighter in group)


def applies_to(view: PublicView, effect: Effect, actor: Fighter, target: Fighter, recipient: Fighter) -> bool:
    """Whether an effect's conditions hold. Their `target` is the foe that it reaches, or else the action's."""
    if recipient.side != actor.side:
        target = recipient
    return holds(view, effect.when, actor, target)
