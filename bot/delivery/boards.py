"""Puts boards on Discord: as the answer to a press where it can, and through the channel where it cannot."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

import discord

from bot.delivery.deadlines import Deadlines, Sleep
from bot.delivery.edits import EditQueue, EditQueues, Location
from bot.delivery.health import Health
from bot.delivery.replies import CHANNEL_CLOSED, NEEDS_NEW_MESSAGE, NETWORK_ERRORS, Draw, arguments, deliver
from bot.delivery.responder import Responder
from bot.game.activities.activity import Activity
from bot.game.messages import Refusal, say
from bot.game.play import timeouts
from bot.game.service import Game
from bot.game.transaction import Actor, Transaction
from bot.store.database import Unavailable
from bot.ui.activity.boards import draw_board
from bot.ui.markup import small
from bot.ui.screen import Screen, notice
from bot.ui.translator import Translator

log = logging.getLogger(__name__)
_RETRY_SECONDS = 30
_THREAD_NEEDS = ("create_public_threads", "send_messages_in_threads")


def _board(activity: Activity, missing: tuple[str, ...] = ()) -> Draw:
    def draw(reader: Translator) -> Screen:
        tr = Translator(reader.catalog, activity.state.language, anonymous=reader.anonymous)
        screen = draw_board(tr, activity)
        if missing and not activity.state.private:
            screen.blocks[-1].append(small(tr.message(say("board.permission", permissions=missing))))
        return screen

    return draw


class Boards:
    def __init__(self, client: discord.Client, game: Game, health: Health, sleep: Sleep) -> None:
        self.client = client
        self.game = game
        self.health = health
        self.queues: EditQueues[Activity] = EditQueues()
        self.deadlines = Deadlines(sleep, game.clock, self._time_out)

    def _words(self, activity: Activity) -> Translator:
        return Translator(self.game.registry.catalog, activity.state.language)

    async def answer(self, responder: Responder, activity: Activity) -> None:
        """Show a scene in answer to the interaction that led to it."""
        state = activity.state
        message = responder.interaction.message
        is_board = message is not None and (message.id == activity.message_id or state.private)
        self.deadlines.set(activity.id, activity.deadline)
        with self.queues.enter(activity.id, activity, activity.revision) as queue:
            if activity.repost:
                await self._post(responder, queue, activity)
            elif message and is_board and (state.private or not activity.told):
                await self._edit_in_answer(responder, queue, message.id)
                if activity.told:
                    await responder.tell(activity.told)
            else:
                try:
                    if activity.told or not responder.on_private_message:
                        await responder.tell(activity.told or say("notice.done"))
                    else:
                        await responder.replace(lambda tr: notice(tr("notice.done")))
                finally:
                    await self._edit_in_channel(queue)
        await self._ping(activity)

    @asynccontextmanager
    async def redrawing(self, activity: Activity | None) -> AsyncIterator[None]:
        """Redraw a board that nobody pressed, after the block, which sends an answer that cannot wait for that."""
        if activity is None or not activity.changed:
            yield
            return
        self.deadlines.set(activity.id, activity.deadline)
        with self.queues.enter(activity.id, activity, activity.revision) as queue:
            try:
                yield
            finally:
                await self._edit_in_channel(queue)
        await self._ping(activity)

    async def _edit_in_answer(self, responder: Responder, queue: EditQueue[Activity], pressed: int) -> None:
        try:
            async with queue.turn:
                if not queue.is_current and (queue.moved_to or (0, pressed))[1] == pressed:
                    revision = queue.revision
                    await responder.replace(_board(queue.newest, responder.actor.missing))
                    queue.shown = revision
                    return
            await responder.defer()
        except NETWORK_ERRORS as error:
            # The move is saved, so the board has to show it by another way.
            log.warning("Could not answer a press: %s", error)
        await self._edit_in_channel(queue)

    async def _send_to(self, channel_id: int, queue: EditQueue[Activity]) -> int:
        channel = self.client.get_partial_messageable(channel_id)
        activity = queue.newest
        sent = await deliver(self._words(activity), _board(activity), lambda reply: channel.send(**arguments(reply)))
        return int(sent.id)

    async def _place(self, queue: EditQueue[Activity], channel_id: int, message_id: int) -> None:
        queue.moved_to = Location(channel_id, message_id)
        try:
            await self.game.place_board(queue.newest.id, channel_id, message_id)
        except Unavailable:
            log.warning("Could not save where a board is. Its next press will.")

    async def _edit_in_channel(self, queue: EditQueue[Activity]) -> None:
        async with queue.turn:
            activity = queue.newest
            revision = queue.revision
            channel_id, message_id = queue.moved_to or (activity.channel_id, activity.message_id)
            if queue.is_current or activity.state.private or not (channel_id and message_id):
                return
            message = self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
            try:
                try:
                    await deliver(
                        self._words(activity), _board(activity), lambda reply: message.edit(**arguments(reply))
                    )
                except discord.HTTPException as error:
                    if error.code not in NEEDS_NEW_MESSAGE:
                        raise
                    if activity.state.present:
                        await self._place(queue, channel_id, await self._send_to(channel_id, queue))
                queue.shown = revision
            except NETWORK_ERRORS as error:
                log.warning("Could not redraw board %d: %s", activity.id, error)
                if getattr(error, "code", 0) in CHANNEL_CLOSED:
                    await self._stop_clock(activity.id)

    async def _post_in_thread(self, responder: Responder, queue: EditQueue[Activity]) -> bool:
        interaction = responder.interaction
        activity = queue.newest
        if missing := [name for name in _THREAD_NEEDS if not getattr(interaction.app_permissions, name)]:
            responder.notices.append(say("notice.no_thread", permissions=missing))
            return False
        if not isinstance(interaction.channel, discord.TextChannel):
            return False
        try:
            name = self._words(activity).on(activity.pack).titled(f"zones.{activity.state.zone}")
            thread = await interaction.channel.create_thread(name=name, type=discord.ChannelType.public_thread)
            await self._place(queue, thread.id, await self._send_to(thread.id, queue))
        except discord.HTTPException as error:
            log.warning("Could not open a thread: %s", error)
            return False
        await responder.tell(say("notice.thread", channel=thread.mention))
        return True

    async def _post(self, responder: Responder, queue: EditQueue[Activity], activity: Activity) -> None:
        async with queue.turn:
            old = queue.moved_to or (activity.channel_id, activity.message_id)
            private = activity.state.private
            revision = queue.revision
            channel_id = responder.actor.channel_id or 0
            if not (activity.in_thread and await self._post_in_thread(responder, queue)):
                try:
                    message_id = await responder.send(_board(queue.newest, responder.actor.missing), private)
                except NETWORK_ERRORS:
                    if private:
                        raise
                    message_id = await self._send_to(channel_id, queue)
                await self._place(queue, channel_id, message_id or 0)
            queue.shown = revision
            if old[0] and old[1] and not private:
                await self._retire(old[0], old[1], self._words(activity))

    async def _retire(self, channel_id: int, message_id: int, tr: Translator) -> None:
        message = self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
        try:
            await message.edit(**arguments(notice(tr("board.moved"))))
        except NETWORK_ERRORS as error:
            log.info("Could not retire an old board: %s", error)

    async def _ping(self, activity: Activity) -> None:
        for reason in dict(activity.pings) if activity.channel_id else ():
            users = [discord.Object(user_id) for why, user_id in activity.pings if why == reason]
            text = self._words(activity)(f"ping.{reason}", who=" ".join(f"<@{user.id}>" for user in users))
            only_them = discord.AllowedMentions(everyone=False, roles=False, users=users)
            try:
                await self.client.get_partial_messageable(activity.channel_id or 0).send(
                    text, allowed_mentions=only_them
                )
            except NETWORK_ERRORS as error:
                log.warning("Could not ping: %s", error)

    async def _as_bot(self, work: Callable[[Transaction], Activity | None]) -> Activity | None:
        try:
            activity = (await self.game.perform(Actor(), work)).value
        except Refusal:
            return None
        return activity if isinstance(activity, Activity) else None

    async def _stop_clock(self, activity_id: int) -> Activity | None:
        if activity := await self._as_bot(partial(timeouts.stop_clock, activity_id=activity_id)):
            self.deadlines.set(activity.id, activity.deadline)
        return activity

    async def _time_out(self, activity_id: int, deadline: float) -> None:
        try:
            try:
                activity = await self._as_bot(partial(timeouts.time_out, activity_id=activity_id, deadline=deadline))
            except Unavailable:
                self.deadlines.retry(activity_id, deadline, _RETRY_SECONDS)
                return
            except Exception as error:
                self.health.report(error, f"the deadline of activity {activity_id}")
                activity = await self._stop_clock(activity_id)
            async with self.redrawing(activity):
                pass
        except Exception as error:
            self.health.report(error, f"the board of activity {activity_id}")
