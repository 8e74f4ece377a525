"""The way of every interaction: through the floodgate, to its handler, and back as an answer or a refusal."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

import discord

from bot.delivery.boards import Boards
from bot.delivery.buttons import pressed_id
from bot.delivery.deadlines import Sleep
from bot.delivery.exchange import Exchange
from bot.delivery.floodgate import Floodgate
from bot.delivery.health import Health
from bot.delivery.replies import NETWORK_ERRORS
from bot.game.messages import Refusal, say
from bot.game.service import Game
from bot.store.database import Unavailable
from bot.ui import town

Handler = Callable[[Exchange], Awaitable[object]]
log = logging.getLogger(__name__)


class Courier:
    def __init__(self, client: discord.Client, game: Game, sleep: Sleep) -> None:
        self.game = game
        self.health = Health(game.clock())
        self.floodgate = Floodgate()
        self.boards = Boards(client, game, self.health, sleep)
        self.busy: set[asyncio.Task[object]] = set()
        self.closing = False

    async def _refuse(self, exchange: Exchange, refusal: Refusal, then: str) -> None:
        exchange.language = refusal.language or exchange.language
        if refusal.message.key == "refusal.no_hero":
            await exchange.send(lambda words: town.classes(words, then or "town:square"))
        else:
            await exchange.tell(refusal.message)

    async def _attempt(self, exchange: Exchange, handler: Handler, then: str) -> None:
        """The one place where whatever went wrong becomes a private reply."""
        try:
            await handler(exchange)
        except Refusal as refusal:
            await self._refuse(exchange, refusal, then)
        except Unavailable as error:
            self.health.report(error, "a write")
            await exchange.tell(say("refusal.locked" if error.is_locked else "refusal.disk"))
        except NETWORK_ERRORS:
            raise
        except Exception as error:
            key = "refusal.error_after" if exchange.committed else "refusal.error"
            await exchange.tell(say(key, reference=self.health.report(error, then or "a command")))
        for fault in exchange.faults:
            self.health.report(fault, "a forced exit")
        for notice in exchange.notices:
            await exchange.tell(notice)

    async def handle(
        self, interaction: discord.Interaction, handler: Handler, private: bool = True, then: str = ""
    ) -> None:
        """`then` is a button to carry on with once a newcomer has chosen a class."""
        user_id, began, task = interaction.user.id, time.perf_counter(), asyncio.current_task()
        is_flooding = self.floodgate.is_flooding(user_id)
        if is_flooding and not self.floodgate.first_warning(user_id):
            return
        exchange = Exchange(interaction, self.game, private)
        assert task is not None
        self.busy.add(task)
        try:
            if is_flooding or self.closing:
                await exchange.tell(say("refusal.slow_down" if is_flooding else "refusal.restarting"))
            else:
                async with self.floodgate.admit(user_id):
                    await self._attempt(exchange, handler, then or pressed_id(interaction))
        except NETWORK_ERRORS as error:
            # A 400 is a payload that Discord will never take, and so a bug. The rest is weather.
            if getattr(error, "code", 0) == 50035:
                self.health.report(error, "an answer")
            else:
                log.warning("Could not answer: %s", error)
        finally:
            await exchange.close()
            self.busy.discard(task)
            self.health.answers.append(time.perf_counter() - began)

    async def drain(self, seconds: float) -> None:
        """Take no more work, and let what has begun finish."""
        self.closing = True
        self.boards.deadlines.pause()
        if unfinished := {task for task in self.busy | self.boards.deadlines.firing if not task.done()}:
            await asyncio.wait(unfinished, timeout=seconds)
