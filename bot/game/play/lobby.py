"""Opens an activity, gathers its players and launches its run."""

from contextlib import suppress
from dataclasses import replace

from bot.game import companions, seeds
from bot.game.activity import Activity, RolePing
from bot.game.messages import Refusal, say
from bot.game.modes.base import Plan
from bot.game.modes.registry import mode_of
from bot.game.modes.tutorial import TUTORIAL
from bot.game.play import pacing, running
from bot.game.records.activity_state import NO_USER, ActivityState, Player
from bot.game.seating import seats, storage
from bot.game.transaction import Transaction
from bot.store import activities


def launch(tx: Transaction, activity: Activity) -> Activity:
    """Begin the run with those who are seated, and ping all but the actor."""
    state = activity.state
    mode = mode_of(activity)
    state.run = mode.new_run(tx, activity, seeds.new_seed())
    state.run.decision = state.version
    activity.deadline = None
    for player, member in zip(state.players, state.run.members, strict=True):
        is_switched_off = not player.hire and tx.account(player.user_id).profile.hurry is False
        member.hero.hurry = activity.pinned_pack.rules.drum.hurry_starts_on and not is_switched_off
        if player.user_id not in (tx.user_id, NO_USER):
            seats.ping(tx, activity, mode.start_ping, player.user_id)
    is_newcomer = state.run.first_battle and len(state.players) == 1
    state.offers_tutorial = is_newcomer and TUTORIAL not in tx.account(state.players[0].user_id).profile.lessons
    running.begin(tx, activity)
    return pacing.carry_on(tx, activity)


def _ask_first(tx: Transaction, activity: Activity, unasked: tuple[object, ...]) -> None:
    """Say before setting out what the leader would be sorry to learn afterwards."""
    if unasked and mode_of(activity).takes_companions:
        companions.warn(tx, activity, unasked)


def _make_known(tx: Transaction, activity: Activity, guild_id: int) -> None:
    """List a lobby that anyone may join, and call the server's role unless that was done lately."""
    activity.state.is_listed = True
    activities.set_listed(tx.db, activity.id, guild_id)
    settings = tx.server
    if settings.lobby_role and tx.now >= settings.role_pinged_at + tx.live_pack.rules.life.lobby_ping_minutes * 60:
        settings.role_pinged_at = tx.now
        tx.save_settings(guild_id)
        activity.role_ping = RolePing(settings.lobby_role, tx.actor.channel_id or 0)


def open_activity(tx: Transaction, plan: Plan) -> Activity:
    """Seat the actor in a new activity. With a size of one it starts at once."""
    seats.check_can_host(tx, plan.size, plan.is_slow)
    tx.hero()
    seats.check_has_room(tx, plan.is_slow)
    seats.check_channel(tx)
    is_private = plan.size == 1 and tx.server.private_solo
    if not is_private:
        seats.check_permissions(tx)
    state = ActivityState(
        mode=plan.mode,
        language=tx.language,
        zone=plan.zone,
        difficulty=plan.difficulty,
        omen=plan.omen,
        is_slow=plan.is_slow,
        ref=plan.ref,
        encounter=plan.encounter,
        guild_id=tx.actor.guild_id,
        private=is_private,
        size=plan.size,
        invited=dict(plan.invited),
    )
    activity = storage.create(tx, state, plan.digest)
    mode = mode_of(activity)
    activity.in_thread = mode.may_use_thread and tx.server.threads and not (is_private or tx.actor.parent_id)
    seats.take_seat(tx, activity, plan.side).offer = plan.offer
    if plan.size == 1:
        _ask_first(tx, activity, plan.unasked)
        return launch(tx, activity)
    if mode.invite_ping:
        for user_id in plan.invited:
            seats.ping(tx, activity, mode.invite_ping, user_id)
    if state.guild_id and not plan.invited:
        _make_known(tx, activity, state.guild_id)
    activity.set_clock(tx.now, mode.lobby_seconds(tx.live_pack, plan.is_slow))
    return storage.save(tx, activity)


def _open_lobby(tx: Transaction, activity_id: int) -> Activity:
    activity = storage.pressed(tx, activity_id)
    if activity.state.is_over:
        raise Refusal("over")
    if activity.state.run:
        raise Refusal("already_begun")
    return activity


def _own_lobby(tx: Transaction, activity_id: int) -> Activity:
    activity = _open_lobby(tx, activity_id)
    if seats.seat_in(tx, activity) != 0:
        raise Refusal("leader_only", name=activity.state.players[0].name)
    return activity


def _has_room(activity: Activity, user_id: int, side: int) -> bool:
    """Places that were promised to others are not free."""
    state = activity.state
    sides = state.invited | {player.user_id: player.side for player in state.players}
    taken = sum(its_side == side for other, its_side in sides.items() if other != user_id)
    return taken < state.size // mode_of(activity).sides


def admit(tx: Transaction, activity: Activity, side: int) -> Activity:
    """Seat the actor in a lobby: on the side that they were invited to, or else the one that they ask for."""
    state = activity.state
    mode = mode_of(activity)
    if state.seat_of(tx.user_id) is not None:
        raise Refusal("already_joined")
    if tx.user_id in state.kicked:
        raise Refusal("kicked")
    side = state.invited.get(tx.user_id, min(side, mode.sides - 1))
    if not _has_room(activity, tx.user_id, side):
        if state.invited:
            raise Refusal("not_invited")
        raise Refusal("side_full" if len(state.players) < state.size else "full")
    mode.check_can_join(tx)
    player = seats.take_seat(tx, activity, side)
    activity.told = mode.joining_note(tx, activity, player) or activity.told
    if mode.after_join(tx, activity):
        return launch(tx, activity)
    return storage.save(tx, activity)


def join(tx: Transaction, activity_id: int, side: int = 0) -> Activity:
    """A lobby's Join or Accept button."""
    activity = _open_lobby(tx, activity_id)
    if tx.actor.board_id is None and activity.channel_id:
        activity.told = say("notice.joined_there", channel=f"<#{activity.channel_id}>")
    return admit(tx, activity, side)


def set_out(tx: Transaction, activity_id: int, is_sure: bool = False) -> Activity:
    """The leader begins with those who have come."""
    activity = _own_lobby(tx, activity_id)
    if mode_of(activity).sides > 1:
        raise Refusal("unknown_choice")
    _ask_first(tx, activity, () if is_sure else ("begin", activity.id, True))
    return launch(tx, activity)


def step_out(tx: Transaction, activity: Activity, player: Player) -> None:
    """Take a player out of a lobby. The next in line leads."""
    state = activity.state
    if mode_of(activity).is_called_off(state, player):
        state.closed = "cancelled"
        return
    state.players.remove(player)
    state.invited.pop(player.user_id, None)
    state.language = state.players[0].language
    activities.stand(tx.db, player.user_id, activity.id)


def kick(tx: Transaction, activity_id: int, user_id: int) -> Activity:
    """The leader removes another player, who cannot join again."""
    activity = _own_lobby(tx, activity_id)
    seat = activity.state.seat_of(user_id)
    if seat is None or seat == 0:
        raise Refusal("stale")
    step_out(tx, activity, activity.state.players[seat])
    activity.state.kicked.append(user_id)
    return storage.save(tx, activity)


def decline(tx: Transaction, activity_id: int) -> Activity:
    """An invited player says no."""
    activity = _open_lobby(tx, activity_id)
    if tx.user_id not in activity.state.invited:
        raise Refusal("not_invited")
    return storage.close(tx, activity, "declined")


def expire(tx: Transaction, activity: Activity) -> Activity:
    """A lobby's time is up. A party that has gathered sets out, and anything else lapses."""
    if mode_of(activity).sides == 1 and len(activity.state.players) > 1:
        with suppress(Refusal):
            return launch(tx, activity)
    return storage.close(tx, activity, "expired")


def _waiting_sequel(tx: Transaction, past: ActivityState) -> Activity | None:
    row = activities.read(tx.db, past.sequel)
    if row is None or row.ended_at is not None or row.unreadable:
        return None
    sequel = storage.load(tx, past.sequel)
    return None if sequel.state.run else sequel


def again(tx: Transaction, activity_id: int, is_sure: bool = False) -> Activity:
    """The first to press opens a lobby for the same party, and it sets out when the rest have pressed too."""
    ended = storage.load(tx, activity_id)
    past = ended.state
    player = next((player for player in past.players if player.user_id == tx.user_id), None)
    if player is None:
        raise Refusal("not_yours")
    if not past.is_over:
        raise Refusal("stale")
    if sequel := _waiting_sequel(tx, past):
        sequel.told = say("notice.joined")
        return admit(tx, sequel, player.side)
    plan = mode_of(ended).again(tx, past, player)
    sequel = open_activity(tx, replace(plan, unasked=() if is_sure else ("again", ended.id, True)))
    past.sequel = sequel.id
    storage.save(tx, ended)
    return sequel
