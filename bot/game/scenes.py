"""An activity while a transaction works on it, and as it is then handed over to be drawn."""

from dataclasses import dataclass, field

from pydantic import ValidationError

from bot.catalog.schema.pack import Pack
from bot.engine.heroes.hero import Hero
from bot.game.messages import Message, Refusal
from bot.game.records import ActivityState, Player
from bot.game.transaction import Transaction
from bot.store import activities, community, profiles


@dataclass(slots=True)
class Activity:
    id: int
    pack: Pack
    digest: str
    state: ActivityState
    revision: int = 0
    deadline: float | None = None
    allowance: float = 0
    ended_at: float | None = None
    channel_id: int | None = None
    message_id: int | None = None
    # The rest is for whoever shows it, and is not saved.
    repost: bool = False
    in_thread: bool = False
    changed: bool = True
    told: Message | None = None
    """A private word for the player who asked."""
    pings: list[tuple[str, int]] = field(default_factory=list)
    """A reason and a user id."""


def create(tx: Transaction, state: ActivityState) -> Activity:
    tx.registry.keep(tx.db, tx.pack)
    activity = Activity(activities.create(tx.db, tx.pack.digest), tx.pack, tx.pack.digest, state, repost=True)
    for user_id in state.invited:
        activities.enrol(tx.db, user_id, activity.id)
    return activity


def load(tx: Transaction, activity_id: int) -> Activity:
    """An activity that this release cannot read is ended. Its rewards were banked as they came, so none is lost."""
    row = activities.read(tx.db, activity_id)
    if row is None:
        raise Refusal("over")
    try:
        pack, state = tx.registry.pack(tx.db, row.digest), ActivityState.model_validate_json(row.data)
    except ValidationError:
        activities.delete(tx.db, activity_id)
        refusal = Refusal("cannot_resume")
        refusal.keeps_changes = True
        raise refusal from None
    return Activity(
        row.id,
        pack,
        row.digest,
        state,
        row.revision,
        row.deadline,
        row.allowance,
        row.ended_at,
        row.channel_id,
        row.message_id,
    )


def current(tx: Transaction, user_id: int | None = None) -> Activity | None:
    activity_id = activities.seat_of(tx.db, tx.user_id if user_id is None else user_id)
    return load(tx, activity_id) if activity_id else None


def pressed(tx: Transaction, activity_id: int) -> Activity:
    """The activity of a button. Whichever public copy was pressed is its board from now on."""
    activity = load(tx, activity_id)
    if tx.actor.board_id:
        activity.channel_id, activity.message_id = tx.actor.channel_id, tx.actor.board_id
    return activity


def seat_in(tx: Transaction, activity: Activity) -> int:
    seat = activity.state.seat_of(tx.user_id)
    if seat is None:
        raise Refusal("over" if activity.state.is_over else "not_yours")
    return seat


def save(tx: Transaction, activity: Activity) -> Activity:
    if activity.state.is_over and activity.ended_at is None:
        activity.ended_at, activity.deadline = tx.now, None
        activities.empty_seats(tx.db, activity.id)
    data = activity.state.model_dump_json(exclude_defaults=True).encode()
    place = (activity.deadline, activity.allowance, activity.ended_at, activity.channel_id, activity.message_id)
    activities.write(tx.db, activities.Row(activity.id, activity.revision, activity.digest, *place, data))
    activity.revision += 1
    return activity


def check_free(tx: Transaction) -> None:
    if activity := current(tx):
        raise Refusal("busy", what=f"mode.{activity.state.mode}")


def check_place(tx: Transaction) -> None:
    """Whether a board may be posted here."""
    actor, allowed = tx.actor, tx.server.channels
    if allowed and actor.channel_id not in allowed and actor.parent_id not in allowed:
        raise Refusal("wrong_channel", channels=" ".join(f"<#{channel}>" for channel in allowed))


def check_permissions(tx: Transaction) -> None:
    if tx.actor.missing:
        raise Refusal("permission", permissions=tx.actor.missing)


def take_seat(tx: Transaction, activity: Activity, side: int = 0) -> Player:
    hero = tx.hero()
    check_free(tx)
    if hero.kind not in activity.pack.classes:
        raise Refusal("class_missing", name=hero.name)
    activities.sit(tx.db, tx.user_id, activity.id)
    if tx.actor.guild_id:
        community.see_member(tx.db, tx.user_id, tx.actor.guild_id, tx.now)
    player = Player(tx.user_id, hero.name, tx.account().profile.slot, hero.kind, hero.level, tx.language, side)
    activity.state.players.append(player)
    return player


def hero_of(tx: Transaction, player: Player) -> Hero:
    return tx.account(player.user_id).heroes[player.slot]


def ping(tx: Transaction, activity: Activity, reason: str, player: Player) -> None:
    if tx.account(player.user_id).profile.pings:
        activity.pings.append((reason, player.user_id))


def claim(tx: Transaction, user_id: int, key: str) -> bool:
    return profiles.claim(tx.db, user_id, key, tx.now)


def set_clock(tx: Transaction, activity: Activity, seconds: float) -> None:
    activity.deadline, activity.allowance, activity.state.timed = tx.now + seconds, seconds, activity.state.decision
