"""The way of every interaction: through the limiter, to its handler, and back as an answer or a refusal."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

import discord

from bot.delivery.boards import Boards
from bot.delivery.buttons import pressed_id
from bot.delivery.health import Health
from bot.delivery.invites import server_link
from bot.delivery.limiter import ConcurrencyLimiter
from bot.delivery.repeats import Repeats
from bot.delivery.replies import NETWORK_ERRORS
from bot.delivery.responder import Responder
from bot.delivery.timers import Sleep
from bot.game.messages import NeedsHero, NeedsServer, Question, Refusal, say
from bot.game.seating.choosing import WhichActivity
from bot.game.service import Game
from bot.store.database import Unavailable
from bot.ui.boards.which_screen import which_screen
from bot.ui.common.frame import question_screen
from bot.ui.town.hero_screens import class_picker

Handler = Callable[[Responder], Awaitable[object]]
log = logging.getLogger(__name__)


class Dispatcher:
    """Owns what every answer needs."""

    def __init__(self, client: discord.Client, game: Game, health: Health, sleep: Sleep) -> None:
        self.game = game
        self.health = health
        self.limiter = ConcurrencyLimiter()
        self.boards = Boards(client, game, self.health, sleep)
        self.repeats = Repeats()
        self.busy: set[asyncio.Task[object]] = set()
        self.closing = False

    async def _refuse(self, responder: Responder, refusal: Refusal, then: str) -> None:
        responder.language = refusal.language or responder.language
        if isinstance(refusal, NeedsHero):
            await responder.send(lambda tr: class_picker(tr, then or "town:square"))
        elif isinstance(refusal, Question):
            await responder.show(lambda tr: question_screen(tr, refusal))
        elif isinstance(refusal, WhichActivity):
            await responder.show(lambda tr: which_screen(tr, refusal, responder.actor.user_id))
        elif isinstance(refusal, NeedsServer):
            link = server_link(responder.interaction.application_id)
            await responder.send(lambda tr: f"{tr.message(refusal.message)} [{tr('link.invite')}](<{link}>)")
        else:
            await responder.tell(refusal.message, *refusal.also)

    async def _answer(self, responder: Responder, handler: Handler, then: str) -> None:
        try:
            await handler(responder)
        except Refusal as refusal:
            await self._refuse(responder, refusal, then)

    async def _attempt(self, responder: Responder, handler: Handler, then: str) -> None:
        """The one place where whatever went wrong becomes a private reply."""
        try:
            await self._answer(responder, handler, then)
        except Unavailable as error:
            self.health.report(error, "a write")
            await responder.tell(say(f"refusal.{error.reason}"))
        except NETWORK_ERRORS:
            raise
        except Exception as error:
            key = "refusal.error_after" if responder.committed else "refusal.error"
            await responder.tell(say(key, reference=self.health.report(error, then or "a command")))
        finally:
            for activity in responder.other_boards:
                await self.boards.redraw(activity)
        for fault in responder.faults:
            self.health.report(fault, "a forced exit")
        if responder.notices:
            await responder.send(lambda tr: "\n".join(map(tr.message, responder.notices)))

    async def handle(
        self, interaction: discord.Interaction, handler: Handler, private: bool = True, then: str = ""
    ) -> None:
        """Answer one interaction. `then` is a button to carry on with once a newcomer has chosen a class."""
        user_id = interaction.user.id
        began = time.perf_counter()
        task = asyncio.current_task()
        is_flooding = self.limiter.is_flooding(user_id)
        if is_flooding and not self.limiter.first_warning(user_id):
            return
        responder = Responder(interaction, self.game, private)
        assert task is not None
        self.busy.add(task)
        try:
            if is_flooding or self.closing:
                await responder.tell(say("refusal.slow_down" if is_flooding else "refusal.restarting"))
            else:
                async with self.limiter.admit(user_id):
                    await self._attempt(responder, handler, then or pressed_id(interaction))
        except NETWORK_ERRORS as error:
            log.warning("Could not answer: %s", error)
        finally:
            await responder.close()
            self.busy.discard(task)
            self.health.note_answer("button" if interaction.message else "command", time.perf_counter() - began)

    async def drain(self, seconds: float) -> None:
        """Take no more work, and let what has begun finish."""
        self.closing = True
        self.boards.deadlines.stop()
        if unfinished := {task for task in self.busy | self.boards.deadlines.timers.firing if not task.done()}:
            await asyncio.wait(unfinished, timeout=seconds)
        self.boards.views.stop()
