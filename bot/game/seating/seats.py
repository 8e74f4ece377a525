"""Who may be in an activity, and where its board may stand."""

from typing import NamedTuple

from bot.engine import expedition
from bot.game.activity import Activity, Ping
from bot.game.messages import NeedsServer, Refusal
from bot.game.records.activity_state import Player, leg_of
from bot.game.seating import storage
from bot.game.transaction import Transaction
from bot.store import activities, profiles, servers


class Guest(NamedTuple):
    """A user whom a command names."""

    user_id: int
    is_bot: bool = False


def check_guest(tx: Transaction, guest: Guest) -> None:
    """Refuse a guest who could never accept."""
    if guest.is_bot or guest.user_id == tx.user_id:
        raise Refusal("bad_guest")


def check_free(tx: Transaction) -> None:
    """Refuse an actor who is in a live activity."""
    if activity := storage.current(tx):
        raise Refusal("busy", what=f"mode.{activity.state.mode}")


def check_has_room(tx: Transaction, is_slow: bool) -> None:
    """Refuse an actor who cannot be in one more activity of this pace."""
    most = tx.live_pack.rules.life.slow.at_once
    if not is_slow:
        check_free(tx)
    elif len(activities.slow_seats_of(tx.db, tx.user_id)) >= most:
        raise Refusal("too_many_slow", most=most)


def is_played_for(activity: Activity, seat: int) -> bool:
    """Whether the open decision is answered for a seat: by the autopilot, or by orders."""
    player = activity.state.players[seat]
    run = activity.run
    is_on_orders = player.missed_leg == leg_of(run) or (player.carries_on and run.stage == "battle")
    return player.autopilot or player.hire is not None or is_on_orders


def awaited(activity: Activity) -> list[int]:
    """The seats whose players the run is waiting for."""
    return [
        seat for seat in expedition.waiting_for(activity.pinned_pack, activity.run) if not is_played_for(activity, seat)
    ]


def check_channel(tx: Transaction) -> None:
    """Refuse a channel that the server keeps boards out of, or where Discord would let none be played."""
    storage.check_not_locked(tx)
    settings = tx.server
    here = {tx.actor.channel_id, tx.actor.parent_id}
    is_listed = not settings.channels or not here.isdisjoint(settings.channels)
    if is_listed and here.isdisjoint(settings.closed_channels):
        return
    if settings.open_channels:
        raise Refusal("wrong_channel", channels=" ".join(f"<#{channel}>" for channel in settings.open_channels))
    raise Refusal("closed_channel")


def check_can_host(tx: Transaction, size: int, is_slow: bool) -> None:
    """Refuse company outside a server, and a timer where the bot can only answer."""
    if (size > 1 and tx.actor.guild_id is None) or (is_slow and tx.actor.is_abroad):
        raise NeedsServer


def check_permissions(tx: Transaction) -> None:
    """Refuse a channel in which the bot could not keep a board up to date."""
    if tx.actor.missing:
        raise Refusal("permission", permissions=tx.actor.missing)


def seat_in(tx: Transaction, activity: Activity) -> int:
    """The actor's seat, or a refusal."""
    seat = activity.state.seat_of(tx.user_id)
    if seat is None:
        raise Refusal("over" if activity.state.is_over else "not_yours")
    return seat


def take_seat(tx: Transaction, activity: Activity, side: int = 0) -> Player:
    """Seat the actor, with the hero that they are playing."""
    hero = tx.hero()
    check_has_room(tx, activity.state.is_slow)
    if hero.kind not in activity.pinned_pack.classes:
        raise Refusal("class_missing", name=hero.name)
    activities.sit(tx.db, tx.user_id, activity.id, activity.state.is_slow)
    if tx.actor.guild_id:
        servers.see_member(tx.db, tx.user_id, tx.actor.guild_id, tx.now)
    player = Player(tx.user_id, hero.name, tx.account().profile.slot, hero.kind, hero.level, tx.language, side)
    player.hero_id = hero.uid
    player.title = profiles.title_of(tx.db, tx.user_id)
    activity.state.players.append(player)
    return player


def ping_now(tx: Transaction, activity: Activity, reason: str, user_id: int) -> None:
    """Call a user to the board, in their own language, unless they have turned pings off."""
    if tx.account(user_id).profile.pings:
        activity.pings.append(Ping(reason, user_id, tx.language_of(user_id, activity.state.guild_id)))


def ping(tx: Transaction, activity: Activity, reason: str, user_id: int) -> None:
    """The same, but in a slow expedition the ping is left for `pacing`, which holds it to the user's limit."""
    seat = activity.state.seat_of(user_id)
    if activity.state.is_slow and seat is not None:
        activity.state.players[seat].owed_ping = reason
    else:
        ping_now(tx, activity, reason, user_id)
