"""How enemies change at the close of a round: phases and counters."""

from bot.catalog.schema.numbers import FULL
from bot.engine.effects.runner import run_effects
from bot.engine.mechanics import statuses
from bot.engine.mechanics.damage import heal
from bot.engine.mechanics.traits import refresh
from bot.engine.mechanics.view import BattleContext, Cast
from bot.engine.model.state import EnemyFighter


def advance_phases(context: BattleContext, enemy: EnemyFighter) -> None:
    spec, before = context.enemies[enemy.kind], enemy.phase
    if before == len(spec.phases):
        return
    while enemy.phase < len(spec.phases) and enemy.hp * FULL < spec.phases[enemy.phase].below * enemy.stats.hp:
        enemy.phase, enemy.cycle = enemy.phase + 1, 0
        refresh(context.pack, enemy)
        context.note("phase", enemy, amount=enemy.phase)
        run_effects(context, Cast(enemy, context.field.heroes[0]), spec.phases[enemy.phase - 1].effects)
    if spec.rank == "boss" and enemy.phase > before:
        share = context.rules.difficulties[context.field.difficulty].phase_heal * (enemy.phase - before)
        heal(context, enemy, enemy, round(enemy.stats.hp * share / FULL))


def update_counter(context: BattleContext, enemy: EnemyFighter) -> None:
    if context.enemies[enemy.kind].rank == "normal":
        return
    pack, minds, field = context.pack, context.rules.minds, context.field
    if enemy.counter:
        hero = field.heroes[enemy.watches]
        if hero.misfits >= minds.counter_breaks or hero.hp <= 0 or not field.tendencies.counters:
            statuses.clear(context, enemy, [pack.counters[enemy.counter].status], quietly=True)
            earned = hero.misfits >= minds.counter_breaks
            context.note("counter_broken", enemy, enemy.counter, int(earned), hero.index)
            hero.tally.counters_broken += earned
            own = pack.enemies[enemy.kind].moves
            enemy.warnings = {key: at for key, at in enemy.warnings.items() if key in own}
            enemy.counter, enemy.follow_up = "", enemy.follow_up if enemy.follow_up in own else ""
    elif enemy.watches < 0 and field.tendencies.counters:
        hero = max(field.heroes, key=lambda one: (one.hp > 0, one.last_dealt))
        answers = (key for key, counter in pack.counters.items() if counter.against == hero.style)
        if hero.fits >= minds.counter_after and (key := next(answers, "")):
            counter = pack.counters[key]
            enemy.counter, enemy.watches, hero.misfits = key, hero.index, 0
            context.note("countered", enemy, key, by=hero.index)
            statuses.give(context, enemy, enemy, counter.status, counter.stacks)
            run_effects(context, Cast(enemy, hero), counter.effects)
