"""The steps of a round: open, resolve and close. Choosing comes between the first two."""

from bot.catalog.schema.language import Moment
from bot.engine.ai import intents
from bot.engine.combat import reactions, teamwork, turns
from bot.engine.effects.runner import run_triggers
from bot.engine.luck import Purpose
from bot.engine.mechanics import breaking, cards, damage, drum, fleeing, order, statuses
from bot.engine.mechanics.actions import action_of, jab_of
from bot.engine.mechanics.context import BattleContext, Cast
from bot.engine.mechanics.formulas import speed_of, spread_factor
from bot.engine.mechanics.targeting import next_standing
from bot.engine.model.events import BattleEnded, Hurried, RoundOpened
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter
from bot.engine.model.state import Outcome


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
    if context.judged is context.standing:
        return False
    fleeing.scatter_followers(context)
    context.judged = context.standing
    first_side, second_side = context.standing
    if first_side and second_side:
        return False
    if first_side:
        _end(context, "won")
    elif second_side or context.field.kind != "duel":
        _end(context, "lost")
    else:
        _end(context, "drawn")
    return True


def signal_all(context: BattleContext, moment: Moment) -> None:
    """Run everyone's triggers for a moment of the round."""
    for fighter in context.fighters:
        if moment in fighter.traits.hooks and not fighter.out and (foes := context.foes(fighter)):
            aimed_at = context.hand(fighter).target if type(fighter) is HeroFighter else foes[0].index
            context.signal(moment, fighter, next_standing(context, fighter, aimed_at))
    if context.pending:
        run_triggers(context)


def _draw_order(context: BattleContext) -> list[int]:
    combat = context.combat
    paces = []
    for fighter in context.fighters:
        if not fighter.out:
            dice = context.luck.dice(context.field.round, fighter.index, Purpose.ORDER)
            pace = speed_of(context, fighter) * dice.around_one(combat.order_spread)
            paces.append((-pace * combat.hero_pace if type(fighter) is HeroFighter else -pace, fighter.index))
    paces.sort()
    return [index for _, index in paces]


def draw_luck(context: BattleContext) -> None:
    """Make the round's luck known: who is quickest, and how hard each fighter will hit. A gamble stays unknown."""
    field = context.field
    field.order = _draw_order(context)
    for hero in field.heroes:
        rolls = context.luck.foresee(field.round, hero.index)
        hero.roll = spread_factor(context, rolls.spread)
        hero.crit_roll = rolls.crit
    for enemy in field.enemies:
        if enemy.intent and enemy.intent.blows:
            intents.roll_blows(context, enemy, enemy.intent)


def open_round(context: BattleContext) -> None:
    """Run opening triggers, then let enemies announce their moves, then draw the luck."""
    field = context.field
    field.round += 1
    context.emit(RoundOpened(field.round))
    signal_all(context, "round_start")
    if end_if_decided(context):
        return
    for hero in field.heroes:
        hand = context.hand(hero)
        hand.choice = None
        if field.round > 1 and not hero.out:
            cards.draw(context, hero, context.rules.cards.round_draw)
        hand.target = next_standing(context, hero, hand.target).index
    for enemy in field.enemies:
        enemy.intent = None
        if enemy.breaking:
            breaking.forget_round(enemy)
        if not enemy.out:
            intents.commit(context, enemy)
    draw_luck(context)


def acting_order(context: BattleContext) -> list[Fighter]:
    """Those who have a turn in this round, given the choices so far."""
    waves: tuple[list[Fighter], list[Fighter], list[Fighter]] = ([], [], [])
    for index in context.field.order:
        fighter = context.fighters[index]
        choice = context.battle.hands[index].choice if type(fighter) is HeroFighter else None
        waves[order.wave_of(fighter, action_of(context.pack, choice) if choice else None)].append(fighter)
    return waves[0] + waves[1] + waves[2]


def _take_turn(context: BattleContext, fighter: Fighter) -> None:
    """Let one fighter act, and run the triggers that this sets off."""
    standing = context.standing
    if type(fighter) is EnemyFighter:
        turns.enemy_turn(context, fighter)
    elif type(fighter) is HeroFighter:
        turns.hero_turn(context, fighter)
    if context.pending:
        run_triggers(context)
    if context.standing is not standing:
        fleeing.scatter_followers(context)


def _prepare(context: BattleContext) -> None:
    """What comes before any turn: skills are paid for, the fallen cheer, and an Anthem sounds."""
    for hero in context.field.heroes:
        if not hero.out:
            turns.pay_for_skill(context, hero)
        else:
            teamwork.cheer(context, hero)
    if len(context.field.heroes) > 1:
        context.halves = []
        teamwork.sound_anthems(context)


def _hurry(context: BattleContext, hero: HeroFighter, cost: int) -> None:
    hero.mp -= cost
    hero.tally.hurries += 1
    context.emit(Hurried(hero.index, cost))
    aimed_at = hero.struck if hero.struck >= 0 else context.hand(hero).target
    target = next_standing(context, hero, aimed_at)
    damage.strike(context, Cast(hero, target), hero, jab_of(context.rules.drum.jab), target)


def _close_drum(context: BattleContext, hero: HeroFighter) -> None:
    if hero.drum and not hero.beat and "steady_drum" not in hero.traits.grants:
        cost = drum.hurry_cost(context, hero)
        if not context.hand(hero).hurry or hero.drum < context.rules.drum.hurry_from:
            drum.drop(context, hero, "no_hit")
        elif hero.mp < cost:
            drum.drop(context, hero, "no_mp")
        else:
            _hurry(context, hero, cost)
    if hero.drum and hero.history and hero.history[-1].verb == "crash":
        # Or an Anthem's head start and one more beat would sound an Anthem in every round.
        hero.drum = min(hero.drum, context.rules.drum.beats - 1)
    hero.beat = False


def _close_round(context: BattleContext) -> None:
    """Damage over time, durations, the drum, thresholds and phases, then MP. Cooldowns count by round number."""
    field = context.field
    for fighter in context.fighters:
        fighter.guard = 0
        fighter.blunted = 0
        fighter.evades = -1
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
        if not enemy.out:
            reactions.react(context, enemy)
    for hero in field.heroes:
        mp = hero.mp + context.rules.cards.mp_regen + hero.traits.mods.mp_regen
        hero.mp = hero.stats.mp if mp > hero.stats.mp else max(0, mp)
    if field.round >= field.last_round and not end_if_decided(context):
        _end(context, "lost" if field.kind == "fight" else "drawn")


def play_out(context: BattleContext) -> None:
    """Let everyone act, and close the round. A forecast calls this too."""
    _prepare(context)
    for fighter in acting_order(context):
        began = len(context.events)
        _take_turn(context, fighter)
        context.turns[fighter.index] = slice(began, len(context.events))
    if not end_if_decided(context):
        _close_round(context)
        end_if_decided(context)
