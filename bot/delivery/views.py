"""Each player's own view, which follows the game through the token of its last press.

Tokens stay in memory, and last 15 minutes. A view whose token is gone falls behind until it is pressed.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from bot.delivery.payload import BadScreen
from bot.delivery.replies import NETWORK_ERRORS, deliver, translator_for
from bot.delivery.responder import Responder, Shown
from bot.game.activity import Activity
from bot.game.service import Game
from bot.ui.activity.boards import own_view
from bot.ui.screen import Screen
from bot.ui.translator import Translator

log = logging.getLogger(__name__)

_TOKEN_SECONDS = 15 * 60 - 10
_EDIT_SECONDS = 5


@dataclass(slots=True)
class _View:
    user_id: int
    newest: Activity
    language: str = ""
    message: Shown | None = None
    expires_at: float = 0
    revision: int = -1
    """The one that it shows."""
    screen: Screen | None = None
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    def offer(self, activity: Activity) -> None:
        if activity.revision >= self.newest.revision:
            self.newest = activity

    def draw(self, tr: Translator) -> Screen:
        self.revision = self.newest.revision
        self.screen = own_view(tr, self.newest, self.user_id)
        return self.screen


class Views:
    """One live view for each player of an activity. As with a board, one edit is in flight, and draws the newest."""

    def __init__(self, game: Game, report: Callable[[Exception, str], object]) -> None:
        self._game = game
        self._report = report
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
        view = self._views.pop(key, None) or _View(responder.actor.user_id, activity)
        self._views[key] = view
        view.expires_at = self._game.clock() + _TOKEN_SECONDS
        view.offer(activity)
        async with view.turn:
            earlier = view.message
            view.language = responder.language
            await (responder.replace if in_place else responder.send)(view.draw)
            view.message = responder.shown
        if activity.state.is_over:
            self._views.pop(key, None)
        if earlier and view.message and earlier.message_id != view.message.message_id:
            try:
                await earlier.delete()
            except NETWORK_ERRORS:
                log.debug("An earlier view was already gone.")

    async def _update(self, view: _View) -> None:
        async with view.turn:
            if view.message is None or view.revision >= view.newest.revision:
                return
            tr = translator_for(self._game.registry, view.language)
            before = view.screen
            try:
                if (screen := view.draw(tr)) != before:
                    async with asyncio.timeout(_EDIT_SECONDS):
                        await deliver(tr, lambda tr: view.draw(tr) if tr.anonymous else screen, view.message.edit)
            except NETWORK_ERRORS:
                # Its player may have dismissed it. If not, their next press brings it up to date.
                view.message = None
            except BadScreen as error:
                self._report(error, "a view")

    async def follow(self, activity: Activity) -> None:
        """Bring every live view of an activity up to date."""
        self._forget_dead_tokens()
        keys = [(activity.id, player.user_id) for player in activity.state.players]
        views = [self._views[key] for key in keys if key in self._views]
        for view in views:
            if activity.revision > view.newest.revision:
                # What one player has missed is no news to the others.
                view.newest = replace(activity, missed=None)
        for key in keys if activity.state.is_over else ():
            self._views.pop(key, None)
        await asyncio.gather(*map(self._update, views))
