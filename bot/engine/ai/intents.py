"""An enemy commits to a move. Its blows are worked out now, so what the board shows is what lands."""

from bot.catalog.schema.effects import BLOWS, Effect
from bot.catalog.schema.language import Action
from bot.catalog.schema.numbers import FULL
from bot.engine.ai.chooser import Mind, choose_target
from bot.engine.mechanics.formulas import amount_of, mitigated
from bot.engine.mechanics.targeting import recipients
from bot.engine.mechanics.view import BattleContext, PublicView
from bot.engine.model.state import Blow, EnemyFighter, Fighter, Intent


def blow_on(view: PublicView, intent: Intent, effect: Effect, source: Fighter, target: Fighter) -> float:
    power = amount_of(view, effect, source, target) * effect.hits
    if intent.copied:
        power *= view.combat.mirror_power / FULL
    return mitigated(view, source, target, power, effect.ignore_defence)


def _add_blows(context: BattleContext, enemy: EnemyFighter, intent: Intent, action: Action, target: Fighter) -> None:
    for index, effect in enumerate(action.effects):
        if effect.do not in BLOWS:
            continue
        sources: list[Fighter] = [enemy]
        if effect.do == "echo":
            sources = [ally for ally in context.allies(enemy) if ally is not enemy and ally.kind == enemy.kind]
        for victim in recipients(context, effect.to, enemy, target, context.battle.mind_dice):
            if not effect.when or context.holds(effect.when, enemy, victim):
                for source in sources:
                    if (amount := blow_on(context, intent, effect, source, victim)) > 0:
                        intent.blows.append(Blow(index, source.index, victim.index, amount))


def commit(context: BattleContext, enemy: EnemyFighter) -> None:
    """Decide this round's move. A move that needs a warning is announced, and another is chosen for now."""
    mind = Mind(context, enemy, context.battle.mind_dice)
    while True:
        decision = mind.decide()
        key, move = decision.move, mind.moves[decision.move]
        if context.trace is not None:
            decision.scores, decision.threat = mind.scores(), context.threat()
            context.trace.append(decision)
        if decision.reason == "warning":
            del enemy.warnings[key]
            break
        if decision.reason == "follow_up":
            enemy.follow_up = ""
        context.use_up(enemy, key, move)
        if not move.warn:
            break
        enemy.warnings[key] = context.field.round + move.warn
        context.note("warned", enemy, key, move.warn)
    target = mind.target
    if move.aim and not move.mirror:
        target = choose_target(context, enemy, move.aim, mind.dice, strictly=True)
    decision.target = target.index
    enemy.follow_up = move.then or enemy.follow_up
    enemy.history = [key]
    enemy.intent = Intent(key, target.index, [])
    if move.mirror and (remembered := context.recent_skills(target)):
        enemy.intent.copied = remembered[-1]
    action = context.pack.skills[enemy.intent.copied] if enemy.intent.copied else move
    enemy.intent.defends = action.kind == "defence"
    _add_blows(context, enemy, enemy.intent, action, target)
