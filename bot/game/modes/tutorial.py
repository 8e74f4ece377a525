"""The tutorial: one battle at level 1, with a lesson under each round."""

from bot.catalog.schema.world import Kit
from bot.engine.combat import battle, threats
from bot.engine.combat.encounters import opposition_of
from bot.engine.expedition import setups
from bot.engine.expedition.state import BattleResult, Run
from bot.engine.mechanics import drum
from bot.engine.mechanics.context import BattleContext
from bot.game.activities import statistics
from bot.game.activity import Activity
from bot.game.messages import Message, say
from bot.game.modes import parties
from bot.game.modes.base import Mode, Plan
from bot.game.modes.expedition import plan_expedition
from bot.game.modes.fight import plan_fight
from bot.game.records.activity import ActivityState, Player
from bot.game.transaction import Transaction


def plan_tutorial(tx: Transaction) -> Plan:
    """Content that has no tutorial gives an ordinary fight."""
    encounters = tx.pack.encounters_for("tutorial")
    if not encounters:
        return plan_fight(tx)
    return Plan("tutorial", zone=tx.pack.encounters[encounters[0]].zone, difficulty="easy", encounter=encounters[0])


def offers_tutorial(activity: Activity) -> bool:
    """Whether this is the first board of a lone newcomer's first run."""
    run = None if activity.state.is_slow else activity.state.run
    return run is not None and run.first_battle and run.stage == "pick" and not run.step and len(run.members) == 1


class TutorialMode(Mode):
    """It pays only a hero that has won nothing yet, and grants no achievement."""

    name = "tutorial"
    again_label = "explore"

    def lesson(self, context: BattleContext) -> Message:
        hero = context.field.heroes[0]
        if any(threats.is_heavy(context, enemy) for enemy in context.field.enemies):
            return say("tutorial.guard")
        if drum.can_crash(context, hero) and hero.drum > context.rules.drum.beats:
            return say("lesson.crash")
        if hero.drum == context.rules.drum.hurry_from and context.rules.drum.hurry_starts_on:
            return say("tutorial.hurry")
        if hero.drum >= context.rules.drum.beats - 1:
            return say("tutorial.doubled")
        if context.field.round == 1:
            return say("tutorial.intent")
        if all(battle.obstacle(context, hero, context.hand(hero), key) for key in hero.skills[:2]):
            return say("tutorial.cards")
        return say("tutorial.drum" if hero.tally.skills else "tutorial.skill")

    def new_run(self, tx: Transaction, activity: Activity, seed: int) -> Run:
        state = activity.state
        (member,) = parties.members_of(tx, activity, Kit(level=1))
        member.hero.belt = []
        member.earns = not tx.hero_of(state.players[0]).battles_won
        foes = opposition_of(activity.pack, state.encounter, state.difficulty)
        run = setups.single_fight(activity.pack, seed, state.zone, state.difficulty, [member], foes)
        return parties.with_mercy(tx, activity, run)

    def again(self, tx: Transaction, past: ActivityState, player: Player) -> Plan:
        return plan_expedition(tx)

    def count_battle(self, tx: Transaction, activity: Activity, fought: BattleResult, seat: int) -> None:
        player = activity.state.players[seat]
        statistics.count_outcome(tx.hero_of(player), fought)
        statistics.record_drum(tx, activity, player, fought.tallies[seat].drum)
