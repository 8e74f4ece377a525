"""The steps of a round: open, resolve and close. Choosing comes between the first two."""

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.language import Moment
from bot.engine.ai import intents
from bot.engine.combat import reactions, turns
from bot.engine.effects.runner import run_triggers
from bot.engine.mechanics import damage, drum, statuses
from bot.engine.mechanics.formulas import multiplier
from bot.engine.mechanics.targeting import next_standing
from bot.engine.mechanics.view import BattleContext, Cast
from bot.engine.model.events import Note
from bot.engine.model.state import EnemyFighter, Fighter, HeroFighter, Outcome


def _end(context: BattleContext, outcome: Outcome) -> None:
    context.field.outcome = outcome
    context.events.append(Note("ended", -1, outcome))
    for hero in context.field.heroes:
        hero.tally.dealt += hero.dealt
        hero.drum = hero.dealt = 0


def is_over(context: BattleContext) -> bool:
    """End the battle if a side has fallen."""
    first, second = context.standing
    if not (first and second) and context.field.outcome is None:
        together: Outcome = "lost" if context.field.enemies else "drawn"
        _end(context, "won" if first else "lost" if second else together)
    return context.field.outcome is not None


def signal_all(context: BattleContext, moment: Moment) -> None:
    for fighter in context.fighters:
        if moment in fighter.traits.hooks and fighter.hp > 0 and (foes := context.foes(fighter)):
            aimed = context.battle.hands[fighter.index].target if type(fighter) is HeroFighter else foes[0].index
            context.signal(moment, fighter, next_standing(context, fighter, aimed))
    if context.pending:
        run_triggers(context)


def open_round(context: BattleContext) -> None:
    field, battle = context.field, context.battle
    field.round += 1
    context.events.append(Note("round", -1, amount=field.round))
    signal_all(context, "round_start")
    if is_over(context):
        return
    for hero, hand in zip(field.heroes, battle.hands, strict=True):
        hand.choice = None
        if context.fighters[hand.target].hp <= 0:
            hand.target = next_standing(context, hero, hand.target).index
    for enemy in field.enemies:
        enemy.intent = None
        if enemy.hp > 0:
            intents.commit(context, enemy)
    spread, pace = context.combat.order_spread, []
    for fighter in context.fighters:
        if fighter.hp > 0:
            haste = fighter.traits.mods.speed
            speed = fighter.stats.speed * multiplier(context, haste) if haste else fighter.stats.speed
            pace.append((-speed * battle.order_dice.around_one(spread), fighter.index))
    field.order = [index for _, index in sorted(pace)]


def _is_defending(context: BattleContext, fighter: Fighter) -> bool:
    if type(fighter) is EnemyFighter:
        return fighter.intent is not None and fighter.intent.defends
    choice = context.battle.hands[fighter.index].choice
    return choice is not None and choice.verb != "attack" and turns.action_of(context.pack, choice).kind == "defence"


def _hero_acts(context: BattleContext, hero: HeroFighter) -> None:
    choice = context.battle.hands[hero.index].choice
    if choice and hero.hp > 0 and not hero.traits.stun:
        turns.hero_turn(context, hero, choice)
        return
    if choice and choice.verb == "skill":
        turns.refund(context, hero, choice)
    hero.history.append("wait")
    if hero.traits.stun:
        statuses.lose_action(context, hero)


def resolve(context: BattleContext) -> None:
    """Defensive moves of both sides first, then the rest in order."""
    for hero, hand in zip(context.field.heroes, context.battle.hands, strict=True):
        if hand.choice and hand.choice.verb == "skill":
            turns.pay(context, hero, hand.choice)
    first: list[Fighter] = []
    rest: list[Fighter] = []
    for index in context.field.order:
        fighter = context.fighters[index]
        (first if _is_defending(context, fighter) else rest).append(fighter)
    for fighter in first + rest:
        if type(fighter) is EnemyFighter and fighter.intent:
            if context.standing[0] or fighter.hp <= 0:
                turns.enemy_turn(context, fighter, fighter.intent)
            else:
                context.note("prevented", fighter, "no_target")
        elif type(fighter) is HeroFighter and context.foes(fighter):
            _hero_acts(context, fighter)
        if context.pending:
            run_triggers(context)


def _close_drum(context: BattleContext, hero: HeroFighter) -> None:
    if hero.drum and not hero.beat and "steady_drum" not in hero.traits.grants:
        hand, cost = context.battle.hands[hero.index], drum.hurry_cost(context, hero)
        if hand.hurry and hero.mp >= cost:
            hero.mp -= cost
            hero.tally.hurries += 1
            context.note("hurried", hero, amount=cost)
            target = next_standing(context, hero, hero.struck if hero.struck >= 0 else hand.target)
            jab = Effect.model_construct(do="strike", power=context.rules.drum.jab)
            damage.strike(context, Cast(hero, target), hero, jab, target)
        else:
            drum.drop(context, hero, "no_mp" if hand.hurry else "no_hit")
    hero.beat = False


def close_round(context: BattleContext) -> None:
    """Damage over time, durations, the drum, thresholds and phases, then MP. Cooldowns count by round number."""
    field = context.field
    for fighter in context.fighters:
        fighter.guard = 0
        if fighter.statuses:
            statuses.tick(context, fighter)
            statuses.run_down(context, fighter)
    for hero in field.heroes:
        _close_drum(context, hero)
    signal_all(context, "round_end")
    if is_over(context):
        return
    for hero in field.heroes:
        hero.tally.dealt += hero.dealt
        hero.last_dealt, hero.dealt = hero.dealt, 0
    for enemy in field.enemies:
        if enemy.hp > 0:
            reactions.advance_phases(context, enemy)
            reactions.update_counter(context, enemy)
    for hero in field.heroes:
        hero.mp = max(0, min(hero.stats.mp, hero.mp + context.rules.cards.mp_regen + hero.traits.mods.mp_regen))
    if field.round >= field.last_round and not is_over(context):
        _end(context, field.at_limit)
