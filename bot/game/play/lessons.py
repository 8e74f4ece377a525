"""Teaches each of some rules with one line, the first time that it is possible."""

from bot.engine import expedition
from bot.engine.combat import battle
from bot.engine.mechanics import drum
from bot.engine.mechanics.context import BattleContext
from bot.engine.model.fighters import HeroFighter
from bot.game.activity import Activity
from bot.game.modes.registry import mode_of
from bot.game.seating.seats import is_played_for
from bot.game.transaction import Transaction


def _can_combine(context: BattleContext, hero: HeroFighter) -> bool:
    own = battle.playable_skills(context, hero, context.hand(hero))
    theirs = [skill for plan in battle.ally_plans(context, hero) for skill in plan.playable]
    return any((first, second) in context.pack.combo_of for first in own for second in theirs)


def _possible(context: BattleContext, hero: HeroFighter) -> list[str]:
    is_possible = {
        "target": len(context.foes(hero)) > 1,
        "breaking": any(enemy.breaking for enemy in context.field.enemies if not enemy.out),
        "followers": any(enemy.is_follower for enemy in context.field.enemies if not enemy.out),
        "cards": any(skill not in context.hand(hero).cards for skill in hero.skills),
        "fleeing": any(one.is_follower and 0 < one.health < 1 / 2 for one in context.field.enemies),
        "drum": hero.drum > 1,
        "hurry": context.hand(hero).hurry and hero.drum >= context.rules.drum.hurry_from,
        "crash": drum.can_crash(context, hero),
        "combo": _can_combine(context, hero),
    }
    return [lesson for lesson, is_so in is_possible.items() if is_so]


def choose_lesson(tx: Transaction, activity: Activity) -> None:
    """A board is about to be shown. It teaches one thing that is new to someone, and all who are there learn it."""
    state = activity.state
    if state.taught == state.decision:
        return
    state.taught = state.decision
    state.lesson = ""
    if activity.run.stage != "battle" or mode_of(activity).has_own_lessons:
        return
    context = expedition.context_of(activity.pinned_pack, activity.run)
    seats = [seat for seat in state.player_seats if not is_played_for(activity, seat)]
    known = {seat: tx.account(state.players[seat].user_id).profile.lessons for seat in seats}
    new = [one for seat in seats for one in _possible(context, context.field.heroes[seat]) if one not in known[seat]]
    if new:
        state.lesson = new[0]
        for lessons in known.values():
            if state.lesson not in lessons:
                lessons.append(state.lesson)
