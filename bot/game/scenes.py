"""An activity while a transaction works on it, and as it is then handed over to be drawn."""

from dataclasses import dataclass, field

from pydantic import ValidationError

from bot.catalog.pack import Pack
from bot.engine.hero import Hero
from bot.game.messages import Message, Refusal
from bot.game.records import Activity, Player
from bot.game.session import Session
from bot.store import activities, community, profiles


@dataclass(slots=True)
class Scene:
    id: int
    pack: Pack
    digest: str
    activity: Activity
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


def create(session: Session, activity: Activity) -> Scene:
    session.library.keep(session.db, session.pack)
    scene = Scene(
        activities.create(session.db, session.pack.digest), session.pack, session.pack.digest, activity, repost=True
    )
    for user_id in activity.invited:
        activities.enrol(session.db, user_id, scene.id)
    return scene


def load(session: Session, activity_id: int) -> Scene:
    """An activity that this release cannot read is ended. Its rewards were banked as they came, so none is lost."""
    row = activities.read(session.db, activity_id)
    if row is None:
        raise Refusal("over")
    try:
        pack, activity = session.library.pack(session.db, row.digest), Activity.model_validate_json(row.data)
    except ValidationError:
        activities.delete(session.db, activity_id)
        refusal = Refusal("cannot_resume")
        refusal.keeps_changes = True
        raise refusal from None
    return Scene(
        row.id,
        pack,
        row.digest,
        activity,
        row.revision,
        row.deadline,
        row.allowance,
        row.ended_at,
        row.channel_id,
        row.message_id,
    )


def current(session: Session, user_id: int | None = None) -> Scene | None:
    activity_id = activities.seat_of(session.db, session.user_id if user_id is None else user_id)
    return load(session, activity_id) if activity_id else None


def pressed(session: Session, activity_id: int) -> Scene:
    """The activity of a button. Whichever public copy was pressed is its board from now on."""
    scene = load(session, activity_id)
    if session.actor.board_id:
        scene.channel_id, scene.message_id = session.actor.channel_id, session.actor.board_id
    return scene


def seat_in(session: Session, scene: Scene) -> int:
    seat = scene.activity.seat_of(session.user_id)
    if seat is None:
        raise Refusal("over" if scene.activity.is_over else "not_yours")
    return seat


def save(session: Session, scene: Scene) -> Scene:
    if scene.activity.is_over and scene.ended_at is None:
        scene.ended_at, scene.deadline = session.now, None
        activities.empty_seats(session.db, scene.id)
    data = scene.activity.model_dump_json(exclude_defaults=True).encode()
    place = (scene.deadline, scene.allowance, scene.ended_at, scene.channel_id, scene.message_id)
    activities.write(session.db, activities.Row(scene.id, scene.revision, scene.digest, *place, data))
    scene.revision += 1
    return scene


def check_free(session: Session) -> None:
    if scene := current(session):
        raise Refusal("busy", what=f"mode.{scene.activity.mode}")


def check_place(session: Session) -> None:
    """Whether a board may be posted here."""
    actor, allowed = session.actor, session.server.channels
    if allowed and actor.channel_id not in allowed and actor.parent_id not in allowed:
        raise Refusal("wrong_channel", channels=" ".join(f"<#{channel}>" for channel in allowed))


def check_permissions(session: Session) -> None:
    if session.actor.missing:
        raise Refusal("permission", permissions=session.actor.missing)


def take_seat(session: Session, scene: Scene, side: int = 0) -> Player:
    hero = session.hero()
    check_free(session)
    if hero.kind not in scene.pack.classes:
        raise Refusal("class_missing", name=hero.name)
    activities.sit(session.db, session.user_id, scene.id)
    if session.actor.guild_id:
        community.see_member(session.db, session.user_id, session.actor.guild_id, session.now)
    player = Player(
        session.user_id, hero.name, session.account().profile.slot, hero.kind, hero.level, session.language, side
    )
    scene.activity.players.append(player)
    return player


def hero_of(session: Session, player: Player) -> Hero:
    return session.account(player.user_id).heroes[player.slot]


def ping(session: Session, scene: Scene, reason: str, player: Player) -> None:
    if session.account(player.user_id).profile.pings:
        scene.pings.append((reason, player.user_id))


def claim(session: Session, user_id: int, key: str) -> bool:
    return profiles.claim(session.db, user_id, key, session.now)


def set_clock(session: Session, scene: Scene, seconds: float) -> None:
    scene.deadline, scene.allowance, scene.activity.timed = session.now + seconds, seconds, scene.activity.decision
