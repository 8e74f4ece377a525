"""Who an effect reaches."""

from collections.abc import Sequence

from bot.catalog.schema.effects import Recipient
from bot.engine.dice import Dice
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import Blow, EnemyFighter, Fighter


def incoming(view: PublicView, fighter: Fighter) -> float:
    """The damage that enemies have announced against this fighter, and are able to deal."""
    total = 0.0
    for enemy in view.field.enemies:
        if not enemy.out and enemy.intent and not enemy.traits.stun:
            for blow in enemy.intent.blows:
                if blow.target == fighter.index:
                    total += blow.rolled
    return total


def _most_hurt(view: PublicView, actor: Fighter) -> Sequence[Fighter]:
    allies = view.allies(actor)
    if len(allies) < 2:
        return allies
    return [min(allies, key=lambda ally: ally.health)]


def _most_endangered(view: PublicView, actor: Fighter) -> Sequence[Fighter]:
    """Of the allies that are aimed at, the one that would have least left. Alone, the actor itself."""

    def safety(ally: Fighter) -> tuple[bool, float]:
        blows = incoming(view, ally)
        return not blows, (ally.hp - blows) / ally.stats.hp

    others = [ally for ally in view.allies(actor) if ally is not actor]
    if not others:
        return view.allies(actor)
    return [min(others, key=safety)]


def _first_fallen(view: PublicView, actor: Fighter) -> Sequence[Fighter]:
    for fighter in view.fighters:
        if fighter.side == actor.side and fighter.out == "fell":
            return [fighter]
    return []


def recipients(
    view: PublicView, to: Recipient, actor: Fighter, target: Fighter, dice: Dice | None = None
) -> Sequence[Fighter]:
    """The fighters that `to` means. Without dice, a random foe is taken to be the first."""
    match to:
        case "target":
            return (target,) if not target.out else ()
        case "self":
            return (actor,) if not actor.out else ()
        case "foes":
            return view.foes(actor)
        case "allies":
            return view.allies(actor)
        case "other_foes":
            return [foe for foe in view.foes(actor) if foe is not target]
        case "other_allies":
            return [ally for ally in view.allies(actor) if ally is not actor]
        case "random_foe":
            foes = view.foes(actor)
            return (dice.choice(foes),) if dice and foes else foes[:1]
        case "neediest":
            return _most_hurt(view, actor)
        case "ward":
            return _most_endangered(view, actor)
        case "fallen":
            return _first_fallen(view, actor)


def next_standing(view: PublicView, attacker: Fighter, index: int) -> Fighter:
    """The foe at `index`, or when it has fallen the next in the row."""
    fighter = view.fighters[index]
    if not (fighter.out and (foes := view.foes(attacker))):
        return fighter
    return next((foe for foe in foes if foe.index > index), foes[0])


def protector(view: PublicView, target: Fighter) -> Fighter:
    """Who takes a blow that is aimed at `target`: a taunter, whoever covers it, or itself."""
    if "taunt" in target.traits.grants:
        return target
    for ally in view.allies(target):
        if "taunt" in ally.traits.grants:
            return ally
    if status := target.traits.grants.get("cover"):
        guardian = view.fighters[target.statuses[status].source]
        if not guardian.out and guardian.side == target.side:
            return guardian
    return target


def blows_from(foe: Fighter) -> list[Blow]:
    """The announced blows that a foe is able to deal."""
    if type(foe) is EnemyFighter and foe.intent and not foe.traits.stun:
        return foe.intent.blows
    return []
