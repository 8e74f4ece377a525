"""Removes a user from all that the bot holds. A long history is deleted a little at a time."""

import json
from copy import copy

from bot.game.activity import Activity
from bot.game.messages import Refusal
from bot.game.modes.registry import mode_of
from bot.game.play import leaving
from bot.game.privacy import spent_limits
from bot.game.records.activity_state import NO_NAME, NO_USER
from bot.game.rewards import band_goals
from bot.game.seating import storage
from bot.game.transaction import Transaction
from bot.store import activities, deletions, personal

_ACTIVITIES_AT_A_TIME = 10


def deletion_token(tx: Transaction, user_id: int | None = None) -> int:
    """What the confirming button carries, so that it cannot delete a later account."""
    account = tx.account(user_id)
    return account.profile.token if account.stored else 0


def _remove_from(tx: Transaction, activity: Activity) -> None:
    state = activity.state
    was_invited = state.invited.pop(tx.user_id, None) is not None
    if was_invited and mode_of(activity).sides > 1 and not (state.run or state.closed):
        state.closed = "cancelled"
    state.kicked = [user_id for user_id in state.kicked if user_id != tx.user_id]
    if state.slain_by == tx.user_id:
        state.slain_by = NO_USER
    for player in state.players:
        if player.hire and player.hire.owner_id == tx.user_id:
            player.hire.owner_id = NO_USER
            player.name = NO_NAME
        if player.user_id == tx.user_id:
            player.user_id = NO_USER
            player.name = NO_NAME
            player.title = ""
            player.left = True
    storage.save(tx, activity)
    if all(player.user_id == NO_USER for player in state.players):
        activities.delete(tx.db, activity.id)


def _remove_from_unreadable(tx: Transaction, activity_id: int) -> None:
    """What was set aside is kept for its other players. The user's id and heroes' names are struck out as text."""
    row = activities.read(tx.db, activity_id)
    if row is None or activities.roster(tx.db, activity_id) == [tx.user_id]:
        activities.delete(tx.db, activity_id)
        return
    data = row.data.replace(b"%d" % tx.user_id, b"%d" % NO_USER)
    for hero in tx.account().heroes.values():
        data = data.replace(json.dumps(hero.name, ensure_ascii=False).encode(), json.dumps(NO_NAME).encode())
    activities.write(tx.db, row._replace(data=data))


def _leave_some_activities(tx: Transaction, boards: list[Activity]) -> bool:
    some = activities.naming(tx.db, tx.user_id)[:_ACTIVITIES_AT_A_TIME]
    for activity_id in some:
        if activity := storage.load_or_set_aside(tx, activity_id):
            _remove_from(tx, activity)
            boards.append(activity)
        else:
            _remove_from_unreadable(tx, activity_id)
        activities.strike_off(tx.db, tx.user_id, activity_id)
    return bool(some)


def _delete_some(tx: Transaction, boards: list[Activity]) -> bool:
    """Returns whether any is left. The boards that showed the actor's name are added to `boards`."""
    leaving.force_out_of_all(tx, tx.user_id)
    if _leave_some_activities(tx, boards) or personal.forget_some_battles(tx.db, tx.user_id):
        return True
    band_goals.leave_every_band(tx, tx.user_id)
    spent_limits.keep(tx)
    tx.accounts.pop(tx.user_id, None)
    personal.forget(tx.db, tx.user_id)
    return False


def delete_again(tx: Transaction) -> None:
    """Delete all at once an actor whom a restored backup has brought back."""
    while _delete_some(tx, boards=[]):
        pass
    tx.write_back()


class Deletion:
    """A job in parts. The last deletes the account."""

    def __init__(self, token: int) -> None:
        self.token = token
        self.boards: list[Activity] = []
        """Those that showed the user's name, to be drawn again."""
        self._has_begun = False

    def copy(self) -> "Deletion":
        """One that can go on without changing this."""
        twin = copy(self)
        twin.boards = list(self.boards)
        return twin

    def do_more(self, tx: Transaction) -> bool:
        """Delete one more part. Returns whether any is left."""
        if not self._has_begun and self.token != deletion_token(tx):
            raise Refusal("already_done")
        self._has_begun = True
        if _delete_some(tx, self.boards):
            return True
        deletions.record(tx.db, tx.user_id, tx.now)
        return False
