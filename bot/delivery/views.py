"""Each player's own view, which follows the game through the token of its last press.

Tokens stay in memory, and last 15 minutes. A view whose token is gone falls behind until it is pressed.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from bot.delivery.replies import NETWORK_ERRORS, deliver, translator_for
from bot.delivery.responder import Responder
from bot.delivery.shown import Shown
from bot.game.activity import Activity
from bot.game.seating import storage
from bot.game.service import Game
from bot.game.transaction import Actor
from bot.ui.boards.by_stage import own_view
from bot.ui.screen import Screen
from bot.ui.translator import Translator

log = logging.getLogger(__name__)

_TOKEN_SECONDS = 15 * 60 - 10
_EDIT_SECONDS = 5


@dataclass(slots=True)
class _View:
    """There can be thousands, so between edits one keeps neither its activity nor its screen."""

    user_id: int
    language: str = ""
    message: Shown | None = None
    expires_at: float = 0
    revision: int = -1
    """The one that it shows."""
    screen_hash: int = 0
    due: Activity | None = None
    """A later one, which it has yet to show."""
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    def take_newest(self, activity: Activity) -> Activity:
        if self.due and self.due.revision > activity.revision:
            activity = self.due
        self.due = None
        self.revision = activity.revision
        return activity

    def draw(self, tr: Translator, activity: Activity) -> Screen:
        screen = own_view(tr, activity, self.user_id)
        self.screen_hash = hash(repr(screen))
        return screen


class Views:
    """One live view for each player of an activity. As with a board, one edit is in flight, and draws the newest."""

    def __init__(self, game: Game, report: Callable[[Exception, str], object]) -> None:
        self._game = game
        self._report = report
        self._updating: set[asyncio.Task[None]] = set()
        self._views: dict[tuple[int, int], _View] = {}
        """By activity and user, the one that was pressed longest ago first."""

    def _forget_dead_tokens(self) -> None:
        now = self._game.clock()
        while self._views and (oldest := next(iter(self._views))) and self._views[oldest].expires_at <= now:
            del self._views[oldest]

    async def show(self, responder: Responder, activity: Activity, in_place: bool) -> None:
        """Answer with the presser's view: a new message, or the one that was pressed. Any earlier one goes."""
        self._forget_dead_tokens()
        key = (activity.id, responder.actor.user_id)
        view = self._views.pop(key, None) or _View(responder.actor.user_id)
        self._views[key] = view
        view.expires_at = self._game.clock() + _TOKEN_SECONDS
        async with view.turn:
            if activity.revision < view.revision:
                activity, _ = await self._game.look(Actor(), partial(storage.load, activity_id=activity.id))
            newest = view.take_newest(activity)
            earlier = view.message
            view.language = responder.language
            await (responder.replace if in_place else responder.send)(lambda tr: view.draw(tr, newest))
            view.message = responder.shown
        if activity.state.is_over:
            self._views.pop(key, None)
        if earlier and view.message and earlier.message_id != view.message.message_id:
            try:
                await earlier.delete()
            except NETWORK_ERRORS:
                log.debug("An earlier view was already gone.")

    async def _update(self, view: _View) -> None:
        # A bot with more presses than it has time for lets views fall behind, rather than answer late.
        await self._game.give_way(most_seconds=None)
        async with view.turn:
            if view.due is None:
                return
            newest = view.take_newest(view.due)
            if view.message is None:
                return
            tr = translator_for(self._game.registry, view.language)
            before = view.screen_hash
            try:
                screen = view.draw(tr, newest)
                if view.screen_hash != before:
                    async with asyncio.timeout(_EDIT_SECONDS):
                        await deliver(
                            tr, lambda tr: view.draw(tr, newest) if tr.anonymous else screen, view.message.edit
                        )
            except NETWORK_ERRORS:
                # Its player may have dismissed it. If not, their next press brings it up to date.
                view.message = None
            except Exception as error:
                self._report(error, "a view")

    def follow(self, activity: Activity) -> None:
        """Have every live view of an activity brought up to date. The press that changed it need not wait for that."""
        self._forget_dead_tokens()
        keys = [(activity.id, player.user_id) for player in activity.state.players]
        views = [self._views[key] for key in keys if key in self._views]
        for view in views:
            if activity.revision > (view.due or view).revision:
                if view.due is None:
                    update = asyncio.create_task(self._update(view))
                    self._updating.add(update)
                    update.add_done_callback(self._updating.discard)
                # What one player has missed is no news to the others.
                view.due = replace(activity, missed=None)
        for key in keys if activity.state.is_over else ():
            self._views.pop(key, None)

    def stop(self) -> None:
        """Drop the edits that still wait. No view follows its game past a restart in any case."""
        for update in self._updating:
            update.cancel()
