"""The buttons of a run."""

from bot.engine.expedition.state import Run
from bot.engine.model.inputs import IllegalMove, Input
from bot.game.activity import Activity
from bot.game.messages import Refusal, as_refusal
from bot.game.modes.registry import mode_of
from bot.game.play import pacing, running, visits
from bot.game.records.activity_state import Player, leg_of
from bot.game.records.scenes import Scene
from bot.game.seating import seats, storage
from bot.game.transaction import Transaction


def _break_camp(tx: Transaction, activity: Activity, first_back: Player) -> None:
    """Where missing a deadline would forfeit, the others are called, and the camp holds until they come."""
    for other in activity.state.present:
        if mode_of(activity).has_autopilot:
            other.wants_camp = False
        elif first_back.wants_camp and other.wants_camp and other is not first_back:
            seats.ping(tx, activity, "rival_back", other.user_id)


def wake(tx: Transaction, activity: Activity, seat: int) -> bool:
    """Any press brings a player back, and breaks camp. Returns whether they were away."""
    player = activity.state.players[seat]
    was_away = player.wants_camp or player.misses > 0 or seats.is_played_for(activity, seat)
    if activity.state.camped:
        _break_camp(tx, activity, player)
    if player.autopilot:
        activity.run.members[seat].earns = True
    player.autopilot = False
    player.wants_camp = False
    player.misses = 0
    player.owed_ping = ""
    if activity.state.is_slow:
        activity.state.pressed_leg = leg_of(activity.run)
        activity.run.members[seat].earns = True
        player.missed_leg = -1
        player.carries_on &= activity.run.stage != "battle"
    return was_away


def _input_of(run: Run, seat: int, verb: str, ref: str) -> Input:
    """A shared button means the presser's own: the skill in that slot, or the first potion on the belt."""
    if verb == "skill":
        skills = run.members[seat].hero.skills
        if not (ref.isdecimal() and int(ref) < len(skills)):
            raise IllegalMove("empty_slot")
        ref = skills[int(ref)]
    elif verb == "item" and not ref:
        belt = run.battle.field.heroes[seat].belt if run.battle else []
        if not belt:
            raise IllegalMove("empty_belt")
        ref = belt[0]
    return Input(seat, verb, ref)


def press(tx: Transaction, activity_id: int, decision: int, verb: str, ref: str = "") -> Activity:
    """Play one button. A press on an earlier decision changes nothing, but still brings its player back."""
    activity = storage.pressed(tx, activity_id)
    seat = seats.seat_in(tx, activity)
    run = activity.run
    if activity.state.is_over:
        activity.told = Refusal("over").message
        return activity
    visits.welcome_back(tx, activity)
    came_back = wake(tx, activity, seat)
    if decision != run.decision:
        activity.told = Refusal("stale").message
        return pacing.carry_on(tx, activity) if came_back else activity
    try:
        running.play(tx, activity, _input_of(run, seat, verb, ref))
        activity.state.players[seat].ahead = []
        if verb == "hurry":
            tx.account().profile.hurry = ref == "1"
    except IllegalMove as error:
        # The engine refuses before it changes anything, but a full bag is only found afterwards.
        if not came_back or verb == "buy":
            raise
        activity.told = as_refusal(error).message
    return pacing.carry_on(tx, activity)


def set_hurry(tx: Transaction, activity_id: int, is_on: bool) -> Activity:
    """The switch means the same in every round, so it names none."""
    return press(tx, activity_id, storage.load(tx, activity_id).state.decision, "hurry", str(int(is_on)))


def open_view(tx: Transaction, activity_id: int) -> Activity:
    """A player asks for their own view. In a slow expedition they are told what they have missed."""
    activity = peek(tx, activity_id)
    seats.seat_in(tx, activity)
    visits.welcome_back(tx, activity)
    return activity


def peek(tx: Transaction, activity_id: int) -> Activity:
    """A press that only opens a private view. Bystanders may look too."""
    activity = storage.load(tx, activity_id)
    seat = activity.state.seat_of(tx.user_id)
    if activity.run.outcome or seat is None or not activity.state.players[seat].autopilot:
        activity.changed = False
        return activity
    wake(tx, activity, seat)
    return pacing.carry_on(tx, activity)


def read_log(tx: Transaction, activity_id: int) -> tuple[Activity, list[Scene]]:
    """An activity, with all that has happened in its battle."""
    activity = storage.load(tx, activity_id)
    return activity, running.scenes_of(tx, activity)
