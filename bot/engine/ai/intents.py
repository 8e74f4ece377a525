"""An enemy commits to a move. Its blows are worked out now, so what the board shows is what lands."""

from collections.abc import Sequence

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.language import Action
from bot.catalog.schema.numbers import FULL
from bot.engine.ai import aiming
from bot.engine.ai.chooser import MoveChooser
from bot.engine.dice import Dice
from bot.engine.effects.blows import Damage
from bot.engine.effects.registry import MEANINGS
from bot.engine.luck import Purpose
from bot.engine.mechanics import breaking
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.formulas import amount_of, chance_to_land, crit_factor, mitigated, spread_factor
from bot.engine.mechanics.gauges import holds
from bot.engine.mechanics.targeting import recipients
from bot.engine.mechanics.view import PublicView
from bot.engine.model.decisions import Decision
from bot.engine.model.events import Warned
from bot.engine.model.fighters import Blow, EnemyFighter, Fighter, Intent


def blow_on(view: PublicView, intent: Intent, effect: Effect, source: Fighter, target: Fighter) -> float:
    """The size of one blow of an intent, were it to land on `target`."""
    power = amount_of(view, effect, source, target) * effect.hits
    if intent.copied:
        power *= view.combat.mirror_power / FULL
    return mitigated(view, source, target, power, effect.ignore_defence)


def _victims(view: PublicView, effect: Effect, enemy: EnemyFighter, target: Fighter, dice: Dice) -> Sequence[Fighter]:
    """In a large party, a blow at one hero sweeps on to the next. Else it would have to be lethal to matter."""
    reach = view.field.scale.reach
    if reach == 1 or effect.to != "target" or effect.shared:
        return recipients(view, effect.to, enemy, target, dice)
    heroes = view.foes(enemy)
    place = heroes.index(target)
    return (heroes[place:] + heroes[:place])[:reach]


def _blows(context: BattleContext, enemy: EnemyFighter, intent: Intent, action: Action, dice: Dice) -> list[Blow]:
    blows = []
    target = context.fighters[intent.target]
    for index, effect in enumerate(action.effects):
        meaning = MEANINGS[effect.do]
        if not isinstance(meaning, Damage):
            continue
        for victim in _victims(context, effect, enemy, target, dice):
            if effect.when and not holds(context, effect.when, enemy, victim):
                continue
            for source in meaning.sources(context, enemy):
                amount = blow_on(context, intent, effect, source, victim)
                if amount > 0:
                    blows.append(Blow(index, source.index, victim.index, amount))
    return blows


def _decide(context: BattleContext, enemy: EnemyFighter, chooser: MoveChooser) -> Decision | None:
    """This round's move. A move that needs a warning is announced, and another is chosen for now."""
    while True:
        decision = chooser.decide()
        if decision is None:
            return None
        if context.trace is not None:
            decision.scores = chooser.scores()
            decision.threat = context.threat()
            context.trace.append(decision)
        if decision.reason == "warning":
            del enemy.warnings[decision.move]
            return decision
        if decision.reason == "follow_up":
            enemy.follow_up = ""
        move = chooser.moves[decision.move]
        context.use_up(enemy, decision.move, move)
        if not move.warn:
            return decision
        decision.lands_in = move.warn
        enemy.warnings[decision.move] = context.field.round + move.warn
        breaking.open_to_breaking(context, enemy, decision.move)
        context.emit(Warned(enemy.index, decision.move, move.warn, decision.move in enemy.breaking))


def commit(context: BattleContext, enemy: EnemyFighter) -> None:
    """Give an enemy its intent for this round, unless it waits."""
    chooser = MoveChooser(context, enemy, context.dice(enemy, Purpose.MIND))
    decision = _decide(context, enemy, chooser)
    if decision is None:
        return
    move = chooser.moves[decision.move]
    target = chooser.target
    if move.aim and not move.mirror:
        target = aiming.choose_target(context, enemy, move.aim, chooser.dice, strictly=True)
        decision.target = target.index
    intent = Intent(decision.move, target.index, [])
    if move.mirror and (remembered := context.recent_skills(target)):
        intent.copied = remembered[-1]
    enemy.intent = intent
    enemy.follow_up = move.then or enemy.follow_up
    enemy.last_move = decision.move
    action = context.intended(enemy, intent)
    intent.defends = action.kind == "defence"
    intent.blows = _blows(context, enemy, intent, action, chooser.dice)


def roll_blows(context: BattleContext, enemy: EnemyFighter, intent: Intent) -> None:
    """Put the round's luck on an intent's blows, so that it shows what will land."""
    action = context.intended(enemy, intent)
    rolls = context.luck.foresee(context.field.round, enemy.index)
    intent.roll = spread_factor(context, rolls.spread)
    factor = intent.roll * crit_factor(context, enemy, action, rolls.crit)
    for blow in intent.blows:
        lands = rolls.landing < chance_to_land(context, enemy, context.fighters[blow.target], action.hit)
        blow.rolled = blow.amount * factor if lands else 0
