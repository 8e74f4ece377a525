"""The tutorial: one battle at level 1, with a lesson under each round."""

from bot.catalog.schema.world import Kit
from bot.engine.combat import battle, threats
from bot.engine.combat.encounters import opposition_of
from bot.engine.expedition import setups
from bot.engine.expedition.state import BattleResult, Run
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.formulas import has_penalty
from bot.engine.model.fighters import HeroFighter
from bot.game.activity import Activity
from bot.game.messages import Message, say
from bot.game.modes import parties
from bot.game.modes.base import Mode, Plan
from bot.game.modes.expedition import plan_expedition
from bot.game.modes.fight import plan_fight
from bot.game.records.activity_state import ActivityState, Player
from bot.game.rewards import statistics
from bot.game.transaction import Transaction

TUTORIAL = "tutorial"
"""Among the lessons of a player who has begun it."""


def plan_tutorial(tx: Transaction) -> Plan:
    """Content that has no tutorial gives an ordinary fight."""
    encounters = tx.live_pack.encounters_for("tutorial")
    if not encounters:
        return plan_fight(tx)
    return Plan(
        "tutorial", zone=tx.live_pack.encounters[encounters[0]].zone, difficulty="easy", encounter=encounters[0]
    )


def offers_tutorial(activity: Activity) -> bool:
    """Whether this is the first board of a lone newcomer's first run."""
    run = None if activity.state.is_slow else activity.state.run
    return run is not None and activity.state.offers_tutorial and run.stage == "pick" and not run.step


def _sure_strike(context: BattleContext, hero: HeroFighter) -> str | None:
    skills = {key: context.pack.skills[key] for key in battle.playable_skills(context, hero, context.hand(hero))}
    return next((key for key, skill in skills.items() if skill.hurts and not has_penalty(hero, skill)), None)


class TutorialMode(Mode):
    """It pays only a hero that has won nothing yet, and grants no achievement."""

    name = "tutorial"
    again_label = "explore"
    has_own_lessons = True
    finishes_battles = False

    def lesson(self, context: BattleContext) -> Message:
        hero = context.field.heroes[0]
        beats = context.rules.drum.beats
        if threats.faces_heavy_blow(context, hero):
            return say("tutorial.guard")
        if any(enemy.warnings for enemy in context.field.enemies):
            return say("tutorial.warning")
        if context.field.round == 1:
            return say("tutorial.intent")
        # Rounds set the pace, and not beats, because a Drummer starts with some.
        if not hero.tally.skills and context.field.round < beats and (skill := _sure_strike(context, hero)):
            return say("tutorial.try_skill", skill=skill)
        if hero.drum < beats - 1 or context.field.round <= beats:
            return say("tutorial.drum")
        has_doubled_twice = hero.drum > beats and context.field.round > beats + 2
        return say("lesson.crash" if has_doubled_twice else "tutorial.doubled")

    def new_run(self, tx: Transaction, activity: Activity, seed: int) -> Run:
        state = activity.state
        (member,) = parties.members_of(tx, activity, Kit(level=1))
        member.hero.belt = []
        lessons = tx.account().profile.lessons
        if TUTORIAL not in lessons:
            lessons.append(TUTORIAL)
        member.earns = not tx.hero_of(state.players[0]).battles_won
        foes = opposition_of(activity.pinned_pack, state.encounter, state.difficulty)
        run = setups.single_fight(activity.pinned_pack, seed, state.zone, state.difficulty, [member], foes)
        return parties.with_mercy(tx, activity, run)

    def again(self, tx: Transaction, past: ActivityState, player: Player) -> Plan:
        return plan_expedition(tx)

    def count_battle(self, tx: Transaction, activity: Activity, fought: BattleResult, seat: int) -> None:
        player = activity.state.players[seat]
        statistics.count_outcome(tx.hero_of(player), fought)
        statistics.record_drum(tx, activity, player, fought.tallies[seat].drum)
