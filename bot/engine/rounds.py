"""The steps of a round: open, resolve and close. Choosing comes between the first two."""

from bot.catalog.language import Effect, Moment
from bot.engine import damage, drum, intents, reactions, statuses, turns
from bot.engine.effects import run_triggers
from bot.engine.events import Note
from bot.engine.formulas import multiplier
from bot.engine.state import EnemyFighter, Fighter, HeroFighter, Outcome
from bot.engine.table import Arena, Cast
from bot.engine.targeting import next_standing


def _end(arena: Arena, outcome: Outcome) -> None:
    arena.field.outcome = outcome
    arena.events.append(Note("ended", -1, outcome))
    for hero in arena.field.heroes:
        hero.tally.dealt += hero.dealt
        hero.drum = hero.dealt = 0


def is_over(arena: Arena) -> bool:
    """End the battle if a side has fallen."""
    first, second = arena.standing
    if not (first and second) and arena.field.outcome is None:
        together: Outcome = "lost" if arena.field.enemies else "drawn"
        _end(arena, "won" if first else "lost" if second else together)
    return arena.field.outcome is not None


def signal_all(arena: Arena, moment: Moment) -> None:
    for fighter in arena.fighters:
        if moment in fighter.traits.hooks and fighter.hp > 0 and (foes := arena.foes(fighter)):
            aimed = arena.battle.hands[fighter.index].target if type(fighter) is HeroFighter else foes[0].index
            arena.signal(moment, fighter, next_standing(arena, fighter, aimed))
    if arena.pending:
        run_triggers(arena)


def open_round(arena: Arena) -> None:
    field, battle = arena.field, arena.battle
    field.round += 1
    arena.events.append(Note("round", -1, amount=field.round))
    signal_all(arena, "round_start")
    if is_over(arena):
        return
    for hero, hand in zip(field.heroes, battle.hands, strict=True):
        hand.choice = None
        if arena.fighters[hand.target].hp <= 0:
            hand.target = next_standing(arena, hero, hand.target).index
    for enemy in field.enemies:
        enemy.intent = None
        if enemy.hp > 0:
            intents.commit(arena, enemy)
    spread, pace = arena.combat.order_spread, []
    for fighter in arena.fighters:
        if fighter.hp > 0:
            haste = fighter.traits.mods.speed
            speed = fighter.stats.speed * multiplier(arena, haste) if haste else fighter.stats.speed
            pace.append((-speed * battle.order_dice.around_one(spread), fighter.index))
    field.order = [index for _, index in sorted(pace)]


def _is_defending(arena: Arena, fighter: Fighter) -> bool:
    if type(fighter) is EnemyFighter:
        return fighter.intent is not None and fighter.intent.defends
    choice = arena.battle.hands[fighter.index].choice
    return choice is not None and choice.verb != "attack" and turns.action_of(arena.pack, choice).kind == "defence"


def _hero_acts(arena: Arena, hero: HeroFighter) -> None:
    choice = arena.battle.hands[hero.index].choice
    if choice and hero.hp > 0 and not hero.traits.stun:
        turns.hero_turn(arena, hero, choice)
        return
    if choice and choice.verb == "skill":
        turns.refund(arena, hero, choice)
    hero.history.append("wait")
    if hero.traits.stun:
        statuses.lose_action(arena, hero)


def resolve(arena: Arena) -> None:
    """Defensive moves of both sides first, then the rest in order."""
    for hero, hand in zip(arena.field.heroes, arena.battle.hands, strict=True):
        if hand.choice and hand.choice.verb == "skill":
            turns.pay(arena, hero, hand.choice)
    first: list[Fighter] = []
    rest: list[Fighter] = []
    for index in arena.field.order:
        fighter = arena.fighters[index]
        (first if _is_defending(arena, fighter) else rest).append(fighter)
    for fighter in first + rest:
        if type(fighter) is EnemyFighter and fighter.intent:
            if arena.standing[0] or fighter.hp <= 0:
                turns.enemy_turn(arena, fighter, fighter.intent)
            else:
                arena.note("prevented", fighter, "no_target")
        elif type(fighter) is HeroFighter and arena.foes(fighter):
            _hero_acts(arena, fighter)
        if arena.pending:
            run_triggers(arena)


def _close_drum(arena: Arena, hero: HeroFighter) -> None:
    if hero.drum and not hero.beat and "steady_drum" not in hero.traits.grants:
        hand, cost = arena.battle.hands[hero.index], drum.hurry_cost(arena, hero)
        if hand.hurry and hero.mp >= cost:
            hero.mp -= cost
            hero.tally.hurries += 1
            arena.note("hurried", hero, amount=cost)
            target = next_standing(arena, hero, hero.struck if hero.struck >= 0 else hand.target)
            jab = Effect.model_construct(do="strike", power=arena.rules.drum.jab)
            damage.strike(arena, Cast(hero, target), hero, jab, target)
        else:
            drum.drop(arena, hero, "no_mp" if hand.hurry else "no_hit")
    hero.beat = False


def close_round(arena: Arena) -> None:
    """Damage over time, durations, the drum, thresholds and phases, then MP. Cooldowns count by round number."""
    field = arena.field
    for fighter in arena.fighters:
        fighter.guard = 0
        if fighter.statuses:
            statuses.tick(arena, fighter)
            statuses.run_down(arena, fighter)
    for hero in field.heroes:
        _close_drum(arena, hero)
    signal_all(arena, "round_end")
    if is_over(arena):
        return
    for hero in field.heroes:
        hero.tally.dealt += hero.dealt
        hero.last_dealt, hero.dealt = hero.dealt, 0
    for enemy in field.enemies:
        if enemy.hp > 0:
            reactions.advance_phases(arena, enemy)
            reactions.update_counter(arena, enemy)
    for hero in field.heroes:
        hero.mp = max(0, min(hero.stats.mp, hero.mp + arena.rules.cards.mp_regen + hero.traits.mods.mp_regen))
    if field.round >= field.last_round and not is_over(arena):
        _end(arena, field.at_limit)
