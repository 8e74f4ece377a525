"""The steps of a round: open, resolve and close. Choosing comes between the first two."""

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.language import Moment
from bot.engine.ai import intents
from bot.engine.combat import reactions, teamwork, turns
from bot.engine.effects.runner import run_triggers
from bot.engine.mechanics import breaking, cards, damage, drum, statuses
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.context import BattleContext, Cast
from bot.engine.mechanics.formulas import speed_of
from bot.engine.mechanics.targeting import next_standing
from bot.engine.model.events import BattleEnded, Hurried, RoundOpened
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter
from bot.engine.model.state import Outcome

_DEFENCE, _CRASH, _OTHER = range(3)


def _end(context: BattleContext, outcome: Outcome) -> None:
    context.field.outcome = outcome
    context.emit(BattleEnded(outcome))
    for hero in context.field.heroes:
        hero.tally.dealt += hero.dealt
        hero.dealt = 0
        hero.drum = 0


def end_if_decided(context: BattleContext) -> bool:
    """End the battle if a side has fallen. Returns whether it is over."""
    if context.field.outcome:
        return True
    first_side, second_side = context.standing
    if first_side and second_side:
        return False
    if first_side:
        _end(context, "won")
    elif second_side or context.field.enemies:
        _end(context, "lost")
    else:
        _end(context, "drawn")
    return True


def signal_all(context: BattleContext, moment: Moment) -> None:
    """Run everyone's triggers for a moment of the round."""
    for fighter in context.fighters:
        if moment in fighter.traits.hooks and fighter.hp > 0 and (foes := context.foes(fighter)):
            aimed_at = context.hand(fighter).target if type(fighter) is HeroFighter else foes[0].index
            context.signal(moment, fighter, next_standing(context, fighter, aimed_at))
    run_triggers(context)


def _roll_order(context: BattleContext) -> list[int]:
    """The fastest first. Of equals, the lower index."""
    dice = context.battle.order_dice
    paces = [
        (-speed_of(context, fighter) * dice.around_one(context.combat.order_spread), fighter.index)
        for fighter in context.fighters
        if fighter.hp > 0
    ]
    return [index for _, index in sorted(paces)]


def open_round(context: BattleContext) -> None:
    """Run opening triggers, then let enemies announce their moves, then roll the order."""
    field = context.field
    field.round += 1
    context.emit(RoundOpened(field.round))
    signal_all(context, "round_start")
    if end_if_decided(context):
        return
    for hero in field.heroes:
        hand = context.hand(hero)
        hand.choice = None
        if field.round > 1 and hero.hp > 0:
            cards.draw(hero, hand, context.rules.cards.round_draw, context.rules.cards.hand_limit)
        hand.target = next_standing(context, hero, hand.target).index
    for enemy in field.enemies:
        enemy.intent = None
        if enemy.breaking:
            breaking.forget_round(enemy)
        if enemy.hp > 0:
            intents.commit(context, enemy)
    field.order = _roll_order(context)


def _precedence(context: BattleContext, fighter: Fighter) -> int:
    if type(fighter) is EnemyFighter:
        return _DEFENCE if fighter.intent and fighter.intent.defends else _OTHER
    choice = context.hand(fighter).choice
    if choice is None:
        return _OTHER
    if choice.verb == "crash":
        return _CRASH
    return _DEFENCE if action_of(context.pack, choice).kind == "defence" else _OTHER


def acting_order(context: BattleContext) -> list[Fighter]:
    """Defensive moves of both sides first, then Crashes, then the rest, each in the round's order."""
    groups: list[list[Fighter]] = [[], [], []]
    for index in context.field.order:
        fighter = context.fighters[index]
        groups[_precedence(context, fighter)].append(fighter)
    return groups[_DEFENCE] + groups[_CRASH] + groups[_OTHER]


def take_turn(context: BattleContext, fighter: Fighter) -> None:
    """Let one fighter act, and run the triggers that this sets off."""
    if type(fighter) is EnemyFighter:
        turns.enemy_turn(context, fighter)
    elif type(fighter) is HeroFighter:
        turns.hero_turn(context, fighter)
    if context.pending:
        run_triggers(context)


def prepare(context: BattleContext) -> None:
    """What comes before any turn: skills are paid for, the fallen cheer, and an Anthem sounds."""
    context.halves = []
    for hero in context.field.heroes:
        if hero.hp > 0:
            turns.pay_for_skill(context, hero)
        else:
            teamwork.cheer(context, hero)
    if len(context.field.heroes) > 1:
        teamwork.sound_anthems(context)


def resolve(context: BattleContext) -> None:
    """Let everyone act."""
    prepare(context)
    for fighter in acting_order(context):
        take_turn(context, fighter)


def _hurry(context: BattleContext, hero: HeroFighter, cost: int) -> None:
    hero.mp -= cost
    hero.tally.hurries += 1
    context.emit(Hurried(hero.index, cost))
    aimed_at = hero.struck if hero.struck >= 0 else context.hand(hero).target
    target = next_standing(context, hero, aimed_at)
    jab = Effect.model_construct(do="strike", power=context.rules.drum.jab)
    damage.strike(context, Cast(hero, target), hero, jab, target)


def _close_drum(context: BattleContext, hero: HeroFighter) -> None:
    if hero.drum and not hero.beat and "steady_drum" not in hero.traits.grants:
        cost = drum.hurry_cost(context, hero)
        if not context.hand(hero).hurry or hero.drum < context.rules.drum.hurry_from:
            drum.drop(context, hero, "no_hit")
        elif hero.mp < cost:
            drum.drop(context, hero, "no_mp")
        else:
            _hurry(context, hero, cost)
    if hero.drum and hero.history[-1:] == ["crash"]:
        # Or an Anthem's head start and one more beat would sound an Anthem in every round.
        hero.drum = min(hero.drum, context.rules.drum.beats - 1)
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
    if end_if_decided(context):
        return
    for hero in field.heroes:
        hero.tally.dealt += hero.dealt
        hero.last_dealt = hero.dealt
        hero.dealt = 0
    for enemy in field.enemies:
        if enemy.hp > 0:
            reactions.advance_phases(context, enemy)
            reactions.update_counter(context, enemy)
    for hero in field.heroes:
        regained = context.rules.cards.mp_regen + hero.traits.mods.mp_regen
        hero.mp = max(0, min(hero.stats.mp, hero.mp + regained))
    if field.round >= field.last_round and not end_if_decided(context):
        _end(context, field.at_limit)
