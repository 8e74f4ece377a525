"""An enemy commits to a move. Its blows are worked out now, so what the board shows is what lands."""

from bot.catalog.language import BLOWS, Action, Effect
from bot.catalog.values import FULL
from bot.engine.formulas import amount_of, mitigated
from bot.engine.minds import Mind, choose_target
from bot.engine.state import Blow, EnemyFighter, Fighter, Intent
from bot.engine.table import Arena, Table
from bot.engine.targeting import recipients


def blow_on(table: Table, intent: Intent, effect: Effect, source: Fighter, target: Fighter) -> float:
    power = amount_of(table, effect, source, target) * effect.hits
    if intent.copied:
        power *= table.combat.mirror_power / FULL
    return mitigated(table, source, target, power, effect.ignore_defence)


def _add_blows(arena: Arena, enemy: EnemyFighter, intent: Intent, action: Action, target: Fighter) -> None:
    for index, effect in enumerate(action.effects):
        if effect.do not in BLOWS:
            continue
        sources: list[Fighter] = [enemy]
        if effect.do == "echo":
            sources = [ally for ally in arena.allies(enemy) if ally is not enemy and ally.kind == enemy.kind]
        for victim in recipients(arena, effect.to, enemy, target, arena.battle.mind_dice):
            if not effect.when or arena.holds(effect.when, enemy, victim):
                for source in sources:
                    if (amount := blow_on(arena, intent, effect, source, victim)) > 0:
                        intent.blows.append(Blow(index, source.index, victim.index, amount))


def commit(arena: Arena, enemy: EnemyFighter) -> None:
    """Decide this round's move. A move that needs a warning is announced, and another is chosen for now."""
    mind = Mind(arena, enemy, arena.battle.mind_dice)
    while True:
        decision = mind.decide()
        key, move = decision.move, mind.moves[decision.move]
        if arena.trace is not None:
            decision.scores, decision.threat = mind.scores(), arena.threat()
            arena.trace.append(decision)
        if decision.reason == "warning":
            del enemy.warnings[key]
            break
        if decision.reason == "follow_up":
            enemy.follow_up = ""
        arena.use_up(enemy, key, move)
        if not move.warn:
            break
        enemy.warnings[key] = arena.field.round + move.warn
        arena.note("warned", enemy, key, move.warn)
    target = mind.target
    if move.aim and not move.mirror:
        target = choose_target(arena, enemy, move.aim, mind.dice, strictly=True)
    decision.target = target.index
    enemy.follow_up = move.then or enemy.follow_up
    enemy.history = [key]
    enemy.intent = Intent(key, target.index, [])
    if move.mirror and (remembered := arena.recent_skills(target)):
        enemy.intent.copied = remembered[-1]
    action = arena.pack.skills[enemy.intent.copied] if enemy.intent.copied else move
    enemy.intent.defends = action.kind == "defence"
    _add_blows(arena, enemy, enemy.intent, action, target)
