"""Removes a user from all that the bot holds."""

import json

from bot.game.activities import storage
from bot.game.activities.activity import Activity
from bot.game.messages import Refusal
from bot.game.modes.registry import mode_of
from bot.game.play import leaving
from bot.game.records.activity import NO_NAME, NO_USER
from bot.game.transaction import Transaction
from bot.store import activities, personal


def deletion_token(tx: Transaction) -> int:
    """What the confirming button carries, so that it cannot delete a later account."""
    account = tx.account()
    return account.profile.token if account.stored else 0


def _remove_from(tx: Transaction, activity: Activity) -> None:
    state = activity.state
    if state.invited.pop(tx.user_id, None) is not None and not (state.run or state.closed):
        state.closed = "cancelled" if mode_of(activity).sides > 1 else ""
    state.kicked = [user_id for user_id in state.kicked if user_id != tx.user_id]
    for player in state.players:
        if player.user_id == tx.user_id:
            player.user_id = NO_USER
            player.name = NO_NAME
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


def delete_data(tx: Transaction, token: int) -> Activity | None:
    """Delete the actor. Returns the activity that they were taken out of, so that its board can be redrawn."""
    if token != deletion_token(tx):
        raise Refusal("already_done")
    left = leaving.force_out(tx, tx.user_id)
    for activity_id in activities.naming(tx.db, tx.user_id):
        activity = storage.load_or_set_aside(tx, activity_id)
        if activity is None:
            _remove_from_unreadable(tx, activity_id)
            continue
        _remove_from(tx, activity)
        if left and left.id == activity_id:
            left = activity
    tx.accounts.pop(tx.user_id, None)
    personal.forget(tx.db, tx.user_id)
    return left
