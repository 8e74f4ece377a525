"""How enemies change with what heroes do: broken moves, phases and counters."""

from bot.catalog.schema.numbers import FULL
from bot.engine.effects.runner import run_effects
from bot.engine.mechanics import breaking, damage, statuses
from bot.engine.mechanics.context import BattleContext, Cast
from bot.engine.mechanics.traits import refresh_traits
from bot.engine.model.events import Countered, CounterEnded, Hit, PhaseBegan
from bot.engine.model.fighters import EnemyFighter, HeroFighter


def advance_phases(context: BattleContext, enemy: EnemyFighter) -> None:
    """Enter each phase whose threshold the enemy has fallen below."""
    definition = context.pack.enemies[enemy.kind]
    entered = 0
    for phase in definition.phases[enemy.phase :]:
        if enemy.hp * FULL >= phase.below * enemy.stats.hp:
            break
        entered += 1
        enemy.phase += 1
        enemy.cycle = 0
        refresh_traits(context.pack, enemy)
        context.emit(PhaseBegan(enemy.index, enemy.phase))
        run_effects(context, Cast(enemy, context.field.heroes[0], occasion=-enemy.phase << 16), phase.effects)
    if entered and definition.rank == "boss":
        rate = context.rules.difficulties[context.field.difficulty].phase_heal * entered
        damage.heal(context, enemy, enemy, round(enemy.stats.hp * rate / FULL))


def feel_blows(context: BattleContext, cast: Cast, hero: HeroFighter, first_event: int) -> None:
    """Count a hero's action, with its combo, toward breaking the moves of the enemies that it hit."""
    for enemy in context.field.enemies:
        if not enemy.breaking or enemy.out:
            continue
        happened = context.events[first_event:]
        hits = [event.amount for event in happened if type(event) is Hit and event.who == enemy.index]
        is_broken = hits and breaking.count_action(context, cast, hero, enemy, sum(hits))
        if is_broken and context.combat.broken_status:
            statuses.give(context, hero, enemy, context.combat.broken_status, rounds=context.combat.broken_rounds)


def _begin_counter(context: BattleContext, enemy: EnemyFighter) -> None:
    """It reads the deck of whoever hit hardest last round."""
    hero = max(context.field.heroes, key=lambda hero: (not hero.out, hero.last_dealt))
    if hero.fits < context.rules.minds.counter_after:
        return
    for key, counter in context.pack.counters.items():
        if counter.against == hero.style:
            enemy.counter = key
            enemy.watches = hero.index
            hero.misfits = 0
            context.emit(Countered(enemy.index, key, hero.index))
            statuses.give(context, enemy, enemy, counter.status, counter.stacks)
            run_effects(context, Cast(enemy, hero), counter.effects)
            return


def _end_counter_if_due(context: BattleContext, enemy: EnemyFighter) -> None:
    hero = context.field.heroes[enemy.watches]
    is_broken = hero.misfits >= context.rules.minds.counter_breaks
    if not is_broken and not hero.out and context.field.tendencies.counters:
        return
    statuses.clear(context, enemy, [context.pack.counters[enemy.counter].status], quietly=True)
    context.emit(CounterEnded(enemy.index, enemy.counter, hero.index, is_broken))
    if is_broken:
        hero.tally.counters_broken += 1
    enemy.counter = ""
    # The counter's moves go with it.
    own_moves = context.moves(enemy)
    enemy.warnings = {key: due for key, due in enemy.warnings.items() if key in own_moves}
    enemy.breaking = {key: damage for key, damage in enemy.breaking.items() if key in own_moves}
    if enemy.follow_up not in own_moves:
        enemy.follow_up = ""


def react(context: BattleContext, enemy: EnemyFighter) -> None:
    """As a round closes: phases begin, and an elite or a boss counters one hero's deck, once in a battle."""
    definition = context.pack.enemies[enemy.kind]
    if enemy.phase < len(definition.phases):
        advance_phases(context, enemy)
    if definition.rank == "normal":
        return
    if enemy.counter:
        _end_counter_if_due(context, enemy)
    elif enemy.watches < 0 and context.field.tendencies.counters:
        _begin_counter(context, enemy)
