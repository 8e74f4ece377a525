"""What an admin does to a player. Every act is recorded."""

import math
import re
from typing import NamedTuple, NoReturn

from bot.engine.heroes.hero import Hero
from bot.game import names
from bot.game.calendar import DAY
from bot.game.messages import Message, Question, Refusal, say
from bot.game.play import leaving
from bot.game.privacy.deletion import deletion_token
from bot.game.seating import storage
from bot.game.transaction import Transaction
from bot.store import activities, meta, moderation, personal, replays, scores, turnout
from bot.store.meta import Census
from bot.store.moderation import AdminAct
from bot.store.turnout import Turnout

_LONGEST_REASON = 200
_ACTS_ON_A_PAGE = 10


def record_act(tx: Transaction, act: str, detail: str = "", user_id: int | None = None) -> None:
    """Add to the log of admins' acts."""
    moderation.add_act(tx.db, AdminAct(tx.now, tx.user_id, user_id, act, detail))


def hero_of(tx: Transaction, user_id: int) -> Hero:
    """The hero that a player is playing, or a refusal."""
    hero = tx.account(user_id).hero
    if hero is None:
        raise Refusal("they_have_no_hero")
    return hero


def rename(tx: Transaction, user_id: int, name: str) -> Message:
    """Rename a player's hero, on its rankings, replays and live board too. They can choose no name for a while."""
    hero = hero_of(tx, user_id)
    old = hero.name
    hero.name = names.hero_name(name)
    tx.account(user_id).profile.unnamed_until = round(tx.now + tx.live_pack.rules.life.rename_days * DAY)
    scores.rename(tx.db, user_id, old, hero.name)
    replays.rename(tx.db, user_id, old, hero.name)
    record_act(tx, "rename", f"{old} -> {hero.name}", user_id)
    for activity in storage.all_current(tx, user_id):
        player = activity.state.players[activity.state.seat_of(user_id) or 0]
        player.name = tx.hero_of(player).name
        tx.other_boards.append(storage.save(tx, activity))
    return say("admin.renamed", name=hero.name)


def unstick(tx: Transaction, user_id: int) -> Message:
    """Take a player out of all their activities."""
    if not activities.seats_of(tx.db, user_id):
        raise Refusal("not_stuck")
    record_act(tx, "unstick", user_id=user_id)
    tx.other_boards += leaving.force_out_of_all(tx, user_id, is_excused=True)
    tx.account(user_id).profile.leave_notice("notice.unstuck")
    return say("admin.unstuck")


def ban(tx: Transaction, user_id: int, reason: str) -> Message:
    """Ban a player. It destroys nothing: they leave only the activities in which others could wait for them."""
    if user_id == tx.user_id:
        raise Refusal("bad_guest")
    reason = names.tidy(reason)[:_LONGEST_REASON]
    moderation.ban(tx.db, user_id, tx.now, reason)
    record_act(tx, "ban", reason, user_id)
    for activity_id in activities.seats_of(tx.db, user_id):
        activity = storage.load_or_set_aside(tx, activity_id)
        is_alone = activity and activity.state.run and len(activity.state.present) == 1
        if not is_alone and (left := leaving.force_out(tx, user_id, activity_id, is_excused=True)):
            tx.other_boards.append(left)
    return say("admin.banned")


def unban(tx: Transaction, user_id: int) -> Message:
    """Lift a ban."""
    if not moderation.unban(tx.db, user_id):
        raise Refusal("not_banned")
    record_act(tx, "unban", user_id=user_id)
    return say("admin.unbanned")


def known_user(tx: Transaction, typed: str) -> int:
    """The user whom an id or a mention means, though they may have left Discord. Something must be held on them."""
    found = re.fullmatch(r"(?:<@!?)?(\d{1,19})>?", names.tidy(typed))
    if not found or not 0 < int(found[1]) < 2**63:
        raise Refusal("bad_user_id", word=typed)
    user_id = int(found[1])
    if not (tx.account(user_id).stored or any(personal.rows_about(tx.db, user_id).values())):
        raise Refusal("nothing_held")
    return user_id


def allow_export(tx: Transaction, typed: str) -> int:
    """Record that an admin takes out a user's data, and return that user."""
    user_id = known_user(tx, typed)
    record_act(tx, "export", user_id=user_id)
    return user_id


def ask_to_delete(tx: Transaction, typed: str) -> NoReturn:
    """A deletion is always asked about first."""
    user_id = known_user(tx, typed)
    confirm = ("erase_user", user_id, deletion_token(tx, user_id))
    raise Question("erase_user", label="erase_user", confirm=confirm, user=user_id)


class AuditPage(NamedTuple):
    """A page of the log. The first has the newest acts."""

    acts: list[AdminAct]
    number: int
    pages: int


def audit_log(tx: Transaction, number: int = 0) -> AuditPage:
    """One page of what admins have done."""
    pages = max(1, math.ceil(moderation.count_acts(tx.db) / _ACTS_ON_A_PAGE))
    number = min(number, pages - 1)
    return AuditPage(moderation.latest_acts(tx.db, number * _ACTS_ON_A_PAGE, _ACTS_ON_A_PAGE), number, pages)


def take_census(tx: Transaction) -> Census:
    """What is under way and what is stored."""
    return meta.census(tx.db)


def read_turnout(tx: Transaction) -> list[Turnout]:
    """How many have played in each zone on each day."""
    return turnout.read_all(tx.db)
