"""Loads and saves activities. One that cannot be read is set aside, and its players are freed."""

import logging
import math

from bot.engine.expedition.state import Run
from bot.game.activity import Activity
from bot.game.calendar import day_of
from bot.game.messages import Refusal, UnreadableRecord
from bot.game.records.activity_state import ACTIVITY_CODEC, ActivityState, Closure, Player
from bot.game.records.old_games import read_activity
from bot.game.records.upgrades import Unreadable
from bot.game.transaction import Transaction
from bot.store import activities
from bot.store.activities import ActivityRow
from bot.store.connection import Connection

log = logging.getLogger(__name__)


def create(tx: Transaction, state: ActivityState, digest: str = "") -> Activity:
    """A new activity, which keeps its content to its end: today's, or that of `digest`."""
    if not digest:
        tx.registry.keep(tx.db, tx.live_pack)
        digest = tx.live_pack.digest
    activity_id = activities.create(tx.db, digest)
    for user_id in state.invited:
        activities.enrol(tx.db, user_id, activity_id)
    return Activity(activity_id, tx.registry.pack(tx.db, digest), digest, state, repost=True)


def _cannot_resume(activity_id: int, cause: str) -> UnreadableRecord:
    def set_aside(db: Connection) -> None:
        if activities.set_aside(db, activity_id, cause):
            log.warning("Activity %d cannot be read, so it was set aside and its players freed: %s", activity_id, cause)

    return UnreadableRecord("cannot_resume", set_aside)


def _read(tx: Transaction, row: ActivityRow) -> Activity:
    try:
        state, digest = read_activity(tx.db, row, tx.registry)
        pack = tx.registry.pack(tx.db, digest)
    except Unreadable as error:
        raise _cannot_resume(row.id, str(error)) from error
    return Activity(
        id=row.id,
        pinned_pack=pack,
        digest=digest,
        state=state,
        revision=row.revision,
        deadline=row.deadline,
        allowance=row.allowance,
        ended_at=row.ended_at,
        channel_id=row.channel_id,
        message_id=row.message_id,
        pressed_on=row.pressed_on,
    )


def _can_return(tx: Transaction, player: Player) -> bool:
    hero = tx.account(player.user_id).heroes.get(player.slot)
    return hero is not None and hero.uid == player.hero_id and not activities.seats_of(tx.db, player.user_id)


def _try_again(tx: Transaction, row: ActivityRow) -> Activity:
    """What was set aside may be readable to a later release. It goes on if all its players are free."""
    activity = _read(tx, row)
    state = activity.state
    if not state.is_over:
        if not (state.run and all(_can_return(tx, player) for player in state.present)):
            raise _cannot_resume(row.id, row.unreadable or "")
        for player in state.present:
            activities.sit(tx.db, player.user_id, row.id, state.is_slow)
        _empty_belts(state.run)
        state.timed = -1
    activities.take_back(tx.db, row.id)
    return save(tx, activity)


def _empty_belts(run: Run) -> None:
    """Their potions went back to the bags when the players were freed, and may be gone."""
    for member in run.members:
        member.hero.belt = []
    for hero in run.battle.field.heroes if run.battle else ():
        hero.belt = []
    for hand in run.battle.hands if run.battle else ():
        hand.choice = None


def load(tx: Transaction, activity_id: int, tries_again: bool = False) -> Activity:
    """An activity, or a refusal. Rewards are banked as they come, so one that cannot be read costs none."""
    row = activities.read(tx.db, activity_id)
    if row is None:
        raise Refusal("over")
    if not row.unreadable:
        return _read(tx, row)
    if tries_again:
        return _try_again(tx, row)
    raise _cannot_resume(activity_id, row.unreadable)


def load_or_set_aside(tx: Transaction, activity_id: int) -> Activity | None:
    """For work that must go on whether or not an activity can be read."""
    try:
        return load(tx, activity_id)
    except UnreadableRecord as refusal:
        refusal.set_aside(tx.db)
        return None


def current(tx: Transaction, user_id: int | None = None) -> Activity | None:
    """The live activity that a user is in, or the actor."""
    activity_id = activities.seated_in(tx.db, user_id or tx.user_id)
    return load(tx, activity_id) if activity_id else None


def all_current(tx: Transaction, user_id: int | None = None) -> list[Activity]:
    """That one, and then their slow expeditions."""
    return [load(tx, activity_id) for activity_id in activities.seats_of(tx.db, user_id or tx.user_id)]


def slow_runs(tx: Transaction) -> list[Activity]:
    """The actor's slow expeditions. One that cannot be read stands in nobody's way."""
    found = [load_or_set_aside(tx, activity_id) for activity_id in activities.slow_seats_of(tx.db, tx.user_id)]
    return [activity for activity in found if activity]


def check_not_locked(tx: Transaction) -> None:
    """Refuse a locked thread, where no board can be edited, and say where to go."""
    if tx.actor.is_in_locked_thread:
        raise Refusal("locked_thread", channel=f"<#{tx.actor.parent_id}>")


def place(tx: Transaction, activity: Activity, channel_id: int, message_id: int) -> None:
    """Make a message an activity's board."""
    activity.channel_id = channel_id
    activity.message_id = message_id
    activities.place(tx.db, activity.id, channel_id, message_id)


def pressed(tx: Transaction, activity_id: int) -> Activity:
    """The activity of a button. Whichever public copy was pressed is its board from now on."""
    if tx.actor.board_id:
        check_not_locked(tx)
    activity = load(tx, activity_id, tries_again=True)
    if tx.actor.board_id not in (None, activity.message_id):
        if activity.channel_id and activity.message_id:
            activity.replaces = (activity.channel_id, activity.message_id)
        place(tx, activity, tx.actor.channel_id or 0, tx.actor.board_id or 0)
    return activity


def save(tx: Transaction, activity: Activity) -> Activity:
    """Write an activity, and return it. When it has just ended, its players are freed."""
    if activity.state.is_over and activity.ended_at is None:
        activity.ended_at = tx.now
        activity.deadline = None
        activities.empty_seats(tx.db, activity.id)
    if activity.state.is_listed and (activity.state.run or activity.state.closed):
        activity.state.is_listed = False
        activities.set_listed(tx.db, activity.id, None)
    today = 0 if activity.state.is_over else day_of(tx.now)
    if activity.pressed_on != today:
        activity.pressed_on = today
        activities.set_pressed_on(tx.db, activity.id, today)
    wake_at = None
    if activity.state.is_slow and activity.deadline:
        wake_at = min(activity.deadline, activity.state.ping_at or math.inf)
        tx.set_alarm(wake_at)
    row = ActivityRow(
        id=activity.id,
        revision=activity.revision,
        digest=activity.digest,
        deadline=activity.deadline,
        allowance=activity.allowance,
        ended_at=activity.ended_at,
        channel_id=activity.channel_id,
        message_id=activity.message_id,
        data=ACTIVITY_CODEC.write(activity.state),
        pressed_on=activity.pressed_on,
        wake_at=wake_at,
        timed_by=tx.process_id if activity.deadline and not wake_at else None,
    )
    activities.write(tx.db, row)
    activity.revision += 1
    return activity


def close(tx: Transaction, activity: Activity, how: Closure) -> Activity:
    """End an activity that was not played out, and save it."""
    activity.state.closed = how
    return save(tx, activity)
