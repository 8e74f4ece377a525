"""Puts boards on Discord: as the answer to a press where it can, and through the channel where it cannot."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.delivery.channels import Channels, board_of
from bot.delivery.deadlines import Deadlines
from bot.delivery.edits import EditQueue, EditQueues, Location
from bot.delivery.health import Health
from bot.delivery.painter import Painter
from bot.delivery.replies import CHANNEL_CLOSED, NETWORK_ERRORS, Draw, error_code
from bot.delivery.responder import Responder, missing_permissions
from bot.delivery.timers import Sleep
from bot.delivery.views import Views
from bot.game.activity import Activity
from bot.game.messages import Refusal, say
from bot.game.seating import storage
from bot.game.service import Game
from bot.game.transaction import Actor
from bot.store.database import Unavailable
from bot.ui.screen import notice

log = logging.getLogger(__name__)
BoardQueue = EditQueue[Activity]
_EDIT_SECONDS = 5
"""A channel edit that takes longer is waiting out a rate limit or an outage. It is dropped, and tried again later."""
_SECONDS_A_PRESS_WAITS = 1


def _location(queue: BoardQueue) -> Location | None:
    """Where the bot can reach a board. One that is abroad has a message, but no channel."""
    location = queue.moved_to or Location(queue.newest.channel_id or 0, queue.newest.message_id or 0)
    return location if location.channel_id and location.message_id else None


class Boards:
    """Every way of showing a board ends by telling the deadlines whether it was shown."""

    def __init__(self, client: discord.Client, game: Game, health: Health, sleep: Sleep) -> None:
        self.game = game
        self.channels = Channels(client, game, Painter(game, health.report))
        self.views = Views(game, health.report)
        self.queues: EditQueues[Activity] = EditQueues()
        self.deadlines = Deadlines(game, health, sleep, self.redraw)

    async def answer(self, responder: Responder, activity: Activity) -> None:
        """Show an activity in answer to the interaction that led to it."""
        message = responder.interaction.message
        is_private = activity.state.private
        with self.queues.enter(activity.id, activity, activity.revision) as queue:
            if activity.repost:
                await self._post(responder, queue, activity)
            elif message and (is_private or self._answers_with_board(queue, activity, message.id)):
                await self._edit_in_answer(responder, queue, message.id)
                if activity.told:
                    await responder.tell(activity.told)
            else:
                try:
                    await responder.conclude(activity.told or say("notice.done"))
                finally:
                    await self._edit_in_channel(queue)
            await self._follow_up(queue, activity)

    async def answer_in_view(self, responder: Responder, activity: Activity, in_place: bool = True) -> None:
        """Show an activity in the presser's own view, and then on its board and in the others' views."""
        async with self.redrawing(activity):
            await self.views.show(responder, activity, in_place)
            if activity.told:
                await responder.tell(activity.told)

    def _answers_with_board(self, queue: BoardQueue, activity: Activity, pressed: int) -> bool:
        """A word to the presser comes first, unless the board is behind and the channel cannot bring it up to date."""
        is_behind = _location(queue) is None or queue.turn.locked() or self.deadlines.is_unseen(activity.id)
        return pressed == activity.message_id and (is_behind or not activity.told)

    @asynccontextmanager
    async def redrawing(self, activity: Activity | None) -> AsyncIterator[None]:
        """Redraw a board that nobody pressed, after the block, which sends an answer that cannot wait for that."""
        if activity is None or not activity.changed:
            yield
            return
        with self.queues.enter(activity.id, activity, activity.revision) as queue:
            try:
                yield
            finally:
                await self._edit_in_channel(queue)
            await self._follow_up(queue, activity)

    async def redraw(self, activity: Activity) -> None:
        """Redraw a board that nobody pressed."""
        async with self.redrawing(activity):
            pass

    async def _follow_up(self, queue: BoardQueue, activity: Activity) -> None:
        location = _location(queue)
        if activity.replaces and activity.replaces != location:
            await self.channels.retire(Location(*activity.replaces), activity)
        if location:
            await self.channels.ping(location.channel_id, activity)
        self.views.follow(queue.newest)

    @asynccontextmanager
    async def _alone_with_newest(self, queue: BoardQueue) -> AsyncIterator[None]:
        """Keep other processes off a board, and catch up with whatever they have saved."""
        activity_id = queue.newest.id
        async with self.game.database.editing(activity_id) as revision:
            if revision > queue.revision:
                try:
                    newest, _ = await self.game.look(Actor(), lambda tx: storage.load(tx, activity_id))
                except (Refusal, Unavailable) as error:
                    raise TimeoutError("the newest state could not be read") from error
                queue.offer(newest, newest.revision)
            yield

    def _mark_shown(self, queue: BoardQueue, activity: Activity) -> None:
        queue.shown = activity.revision
        self.deadlines.shown(activity)

    async def _move(self, queue: BoardQueue, location: Location) -> None:
        queue.moved_to = location
        try:
            await self.game.place_board(queue.newest.id, *location)
        except Unavailable:
            log.warning("Could not save where a board is. Its next press will.")

    async def _board_for(self, responder: Responder, activity: Activity) -> Draw:
        actor = responder.actor
        picture = await self.channels.picture_for(activity, actor.guild_id) if responder.may_attach else None
        return board_of(activity, picture, actor.missing)

    async def _edit_in_answer(self, responder: Responder, queue: BoardQueue, pressed: int) -> None:
        """An answer has a rate limit of its own, so it need not wait long behind an edit through the channel."""
        queue.hurry(_SECONDS_A_PRESS_WAITS)
        try:
            async with queue.turn, self._alone_with_newest(queue):
                activity = queue.newest
                if queue.moved_to and queue.moved_to.message_id != pressed:
                    await responder.replace(lambda tr: notice(tr("board.moved")))
                elif not queue.is_current:
                    await responder.replace(await self._board_for(responder, activity))
                    self._mark_shown(queue, activity)
                    return
            await responder.defer()
        except NETWORK_ERRORS as error:
            # The move is saved, so the board has to show it by another way.
            log.warning("Could not answer a press: %s", error)
        await self._edit_in_channel(queue)

    async def _edit_in_channel(self, queue: BoardQueue) -> None:
        async with queue.turn:
            if queue.is_current:
                return
            activity = queue.newest
            try:
                async with self._alone_with_newest(queue):
                    activity = queue.newest
                    if (location := _location(queue)) and not activity.state.private:
                        await self._edit_or_post_anew(queue, location, activity)
            except NETWORK_ERRORS as error:
                log.warning("Could not redraw board %d: %r", activity.id, error)
                if error_code(error) in CHANNEL_CLOSED:
                    await self.deadlines.give_up(activity.id)
                else:
                    self.deadlines.missed(activity.id)
            else:
                self._mark_shown(queue, activity)

    async def _edit_or_post_anew(self, queue: BoardQueue, location: Location, activity: Activity) -> None:
        async with queue.time_limit(_EDIT_SECONDS):
            is_edited = await self.channels.edit(location, activity)
        if not is_edited and activity.state.present:
            await self._move(queue, await self.channels.send(location.channel_id, activity))
            # A new message opens an archived thread again, and the old board's buttons with it.
            await self.channels.retire(location, activity)

    async def _post(self, responder: Responder, queue: BoardQueue, asked: Activity) -> None:
        queue.hurry(_SECONDS_A_PRESS_WAITS)
        async with queue.turn:
            activity = queue.newest
            old = _location(queue)
            try:
                thread = await self._open_thread(responder, activity) if asked.in_thread else None
                await self._move(queue, thread or await self._post_here(responder, activity))
            except NETWORK_ERRORS:
                self.deadlines.missed(activity.id)
                raise
            self._mark_shown(queue, activity)
        if thread:
            await responder.tell(say("notice.thread", channel=f"<#{thread.channel_id}>"))
        if old and not activity.state.private:
            await self.channels.retire(old, activity)

    async def _post_here(self, responder: Responder, activity: Activity) -> Location:
        channel_id = responder.actor.channel_id or 0
        try:
            message_id = await responder.send(await self._board_for(responder, activity), activity.state.private)
        except NETWORK_ERRORS:
            if activity.state.private or not channel_id:
                raise
            return await self.channels.send(channel_id, activity)
        return Location(channel_id, message_id or 0)

    async def _open_thread(self, responder: Responder, activity: Activity) -> Location | None:
        """Post a board in a new thread, if there can be one here."""
        channel = responder.interaction.channel
        if missing := missing_permissions(responder.interaction, "create_public_threads", "send_messages_in_threads"):
            responder.notices.append(say("notice.no_thread", permissions=missing))
            return None
        if not isinstance(channel, discord.TextChannel):
            return None
        name = self.channels.translator(activity).titled(f"zones.{activity.state.zone}")
        try:
            thread = await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
            return await self.channels.send(thread.id, activity)
        except discord.HTTPException as error:
            log.warning("Could not open a thread: %s", error)
            return None
