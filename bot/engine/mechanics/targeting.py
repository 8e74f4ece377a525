"""Who an effect reaches."""

from collections.abc import Sequence

from bot.catalog.schema.effects import Recipient
from bot.engine.dice import Dice
from bot.engine.mechanics.view import PublicView
from bot.engine.model.state import Fighter


def incoming(view: PublicView, fighter: Fighter) -> float:
    """The damage that enemies have announced against this fighter, and are able to deal."""
    total = 0.0
    for enemy in view.field.enemies:
        if enemy.hp > 0 and enemy.intent and not enemy.traits.stun:
            for blow in enemy.intent.blows:
                if blow.target == fighter.index:
                    total += blow.amount
    return total


def _neediest(view: PublicView, among: Sequence[Fighter], blows_count: bool) -> Fighter:
    def outlook(ally: Fighter) -> tuple[bool, float]:
        blows = incoming(view, ally)
        return blows_count and not blows, (ally.hp - (blows if blows_count else 0)) / ally.stats.hp

    return among[0] if len(among) == 1 else min(among, key=outlook)


def recipients(
    view: PublicView, whom: Recipient, actor: Fighter, target: Fighter, dice: Dice | None = None
) -> Sequence[Fighter]:
    """Without dice, as in a preview, a random foe is taken to be the first."""
    match whom:
        case "target":
            return (target,) if target.hp > 0 else ()
        case "self":
            return (actor,) if actor.hp > 0 else ()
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
        case "fallen":
            down = (one for one in view.fighters if one.side == actor.side and one.hp <= 0)
            return [one for one in down if not getattr(one, "gone", False)][:1]
    allies = view.allies(actor)
    if whom == "ward":
        allies = [ally for ally in allies if ally is not actor] or allies
    return (_neediest(view, allies, blows_count=whom == "ward"),) if allies else ()


def next_standing(view: PublicView, attacker: Fighter, index: int) -> Fighter:
    """The foe at `index`, or when it has fallen the next in the row."""
    fighter = view.fighters[index]
    foes = view.foes(attacker)
    if fighter.hp > 0 or not foes:
        return fighter
    return next((foe for foe in foes if foe.index > index), foes[0])


def protector(view: PublicView, target: Fighter) -> Fighter:
    """Who takes a blow that is aimed at `target`: a taunter, whoever covers it, or itself."""
    if "taunt" in target.traits.grants:
        return target
    for ally in view.standing[target.side]:
        if "taunt" in ally.traits.grants:
            return ally
    if status := target.traits.grants.get("cover"):
        guardian = view.fighters[target.statuses[status].source]
        if guardian.hp > 0 and guardian.side == target.side:
            return guardian
    return target
