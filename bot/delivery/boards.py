"""Puts boards on Discord: as the answer to a press where it can, and through the channel where it cannot."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.delivery.deadlines import Deadlines, Sleep
from bot.delivery.exchange import Exchange
from bot.delivery.health import Health
from bot.delivery.lanes import Lane, Lanes
from bot.delivery.replies import CHANNEL_CLOSED, NEEDS_NEW_MESSAGE, NETWORK_ERRORS, Draw, arguments, deliver
from bot.game import saves
from bot.game.messages import Refusal, say
from bot.game.scenes import Scene
from bot.game.service import Game
from bot.game.session import Actor, Session
from bot.store.database import Unavailable
from bot.ui import boards
from bot.ui.screen import Screen, small
from bot.ui.words import Words

log = logging.getLogger(__name__)
_RETRY_SECONDS = 30
_THREAD_NEEDS = ("create_public_threads", "send_messages_in_threads")


def _board(scene: Scene, missing: tuple[str, ...] = ()) -> Draw:
    def draw(reader: Words) -> Screen:
        words = Words(reader.catalog, scene.activity.language, anonymous=reader.anonymous)
        screen = boards.draw(words, scene)
        if missing and not scene.activity.private:
            screen.blocks[-1].append(small(words.message(say("board.permission", permissions=missing))))
        return screen

    return draw


class Boards:
    def __init__(self, client: discord.Client, game: Game, health: Health, sleep: Sleep) -> None:
        self.client, self.game, self.health = client, game, health
        self.lanes: Lanes[Scene] = Lanes()
        self.deadlines = Deadlines(sleep, game.clock, self._time_out)

    def _words(self, scene: Scene) -> Words:
        return Words(self.game.library.catalog, scene.activity.language)

    async def answer(self, exchange: Exchange, scene: Scene) -> None:
        """Show a scene in answer to the interaction that led to it."""
        activity, message = scene.activity, exchange.interaction.message
        is_board = message is not None and (message.id == scene.message_id or activity.private)
        self.deadlines.set(scene.id, scene.deadline)
        with self.lanes.enter(scene.id, scene, scene.revision) as lane:
            if scene.repost:
                await self._post(exchange, lane, scene)
            elif message and is_board and (activity.private or not scene.told):
                await self._edit_in_answer(exchange, lane, message.id)
                if scene.told:
                    await exchange.tell(scene.told)
            else:
                try:
                    if scene.told or not exchange.on_private_message:
                        await exchange.tell(scene.told or say("notice.done"))
                    else:
                        await exchange.replace(lambda words: boards.notice(words("notice.done")))
                finally:
                    await self._edit_in_channel(lane)
        await self._ping(scene)

    async def update(self, scene: Scene, first: Callable[[], Awaitable[None]] | None = None) -> None:
        """Redraw a board that nobody pressed. `first` is an answer that cannot wait for that."""
        self.deadlines.set(scene.id, scene.deadline)
        with self.lanes.enter(scene.id, scene, scene.revision) as lane:
            try:
                if first:
                    await first()
            finally:
                await self._edit_in_channel(lane)
        await self._ping(scene)

    async def _edit_in_answer(self, exchange: Exchange, lane: Lane[Scene], pressed: int) -> None:
        try:
            async with lane.turn:
                if not lane.is_current and (lane.moved_to or (0, pressed))[1] == pressed:
                    revision = lane.revision
                    await exchange.replace(_board(lane.newest, exchange.actor.missing))
                    lane.shown = revision
                    return
            await exchange.defer()
        except NETWORK_ERRORS as error:
            # The move is saved, so the board has to show it by another way.
            log.warning("Could not answer a press: %s", error)
        await self._edit_in_channel(lane)

    async def _send_to(self, channel_id: int, lane: Lane[Scene]) -> int:
        channel, scene = self.client.get_partial_messageable(channel_id), lane.newest
        sent = await deliver(self._words(scene), _board(scene), lambda reply: channel.send(**arguments(reply)))
        return int(sent.id)

    async def _place(self, lane: Lane[Scene], channel_id: int, message_id: int) -> None:
        lane.moved_to = (channel_id, message_id)
        try:
            await self.game.place_board(lane.newest.id, channel_id, message_id)
        except Unavailable:
            log.warning("Could not save where a board is. Its next press will.")

    async def _edit_in_channel(self, lane: Lane[Scene]) -> None:
        async with lane.turn:
            scene, revision = lane.newest, lane.revision
            channel_id, message_id = lane.moved_to or (scene.channel_id, scene.message_id)
            if lane.is_current or scene.activity.private or not (channel_id and message_id):
                return
            message = self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
            try:
                try:
                    await deliver(self._words(scene), _board(scene), lambda reply: message.edit(**arguments(reply)))
                except discord.HTTPException as error:
                    if error.code not in NEEDS_NEW_MESSAGE:
                        raise
                    if scene.activity.present:
                        await self._place(lane, channel_id, await self._send_to(channel_id, lane))
                lane.shown = revision
            except NETWORK_ERRORS as error:
                log.warning("Could not redraw board %d: %s", scene.id, error)
                if getattr(error, "code", 0) in CHANNEL_CLOSED:
                    await self._stop_clock(scene.id)

    async def _post_in_thread(self, exchange: Exchange, lane: Lane[Scene]) -> bool:
        interaction, scene = exchange.interaction, lane.newest
        if missing := [name for name in _THREAD_NEEDS if not getattr(interaction.app_permissions, name)]:
            exchange.notices.append(say("notice.no_thread", permissions=missing))
            return False
        if not isinstance(interaction.channel, discord.TextChannel):
            return False
        try:
            name = self._words(scene).on(scene.pack).titled(f"zones.{scene.activity.zone}")
            thread = await interaction.channel.create_thread(name=name, type=discord.ChannelType.public_thread)
            await self._place(lane, thread.id, await self._send_to(thread.id, lane))
        except discord.HTTPException as error:
            log.warning("Could not open a thread: %s", error)
            return False
        await exchange.tell(say("notice.thread", channel=thread.mention))
        return True

    async def _post(self, exchange: Exchange, lane: Lane[Scene], scene: Scene) -> None:
        async with lane.turn:
            old, private = lane.moved_to or (scene.channel_id, scene.message_id), scene.activity.private
            revision, channel_id = lane.revision, exchange.actor.channel_id or 0
            if not (scene.in_thread and await self._post_in_thread(exchange, lane)):
                try:
                    message_id = await exchange.send(_board(lane.newest, exchange.actor.missing), private)
                except NETWORK_ERRORS:
                    if private:
                        raise
                    message_id = await self._send_to(channel_id, lane)
                await self._place(lane, channel_id, message_id or 0)
            lane.shown = revision
            if old[0] and old[1] and not private:
                await self._retire(old[0], old[1], self._words(scene))

    async def _retire(self, channel_id: int, message_id: int, words: Words) -> None:
        message = self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
        try:
            await message.edit(**arguments(boards.notice(words("board.moved"))))
        except NETWORK_ERRORS as error:
            log.info("Could not retire an old board: %s", error)

    async def _ping(self, scene: Scene) -> None:
        for reason in dict(scene.pings) if scene.channel_id else ():
            users = [discord.Object(user_id) for why, user_id in scene.pings if why == reason]
            text = self._words(scene)(f"ping.{reason}", who=" ".join(f"<@{user.id}>" for user in users))
            only_them = discord.AllowedMentions(everyone=False, roles=False, users=users)
            try:
                await self.client.get_partial_messageable(scene.channel_id or 0).send(text, allowed_mentions=only_them)
            except NETWORK_ERRORS as error:
                log.warning("Could not ping: %s", error)

    async def _as_bot(self, work: Callable[[Session], Scene | None]) -> Scene | None:
        try:
            scene = (await self.game.perform(Actor(), work)).value
        except Refusal:
            return None
        return scene if isinstance(scene, Scene) else None

    async def _stop_clock(self, activity_id: int) -> Scene | None:
        if scene := await self._as_bot(partial(saves.stop_clock, activity_id=activity_id)):
            self.deadlines.set(scene.id, scene.deadline)
        return scene

    async def _time_out(self, activity_id: int, deadline: float) -> None:
        try:
            try:
                scene = await self._as_bot(partial(saves.time_out, activity_id=activity_id, deadline=deadline))
            except Unavailable:
                self.deadlines.retry(activity_id, deadline, _RETRY_SECONDS)
                return
            except Exception as error:
                self.health.report(error, f"the deadline of activity {activity_id}")
                scene = await self._stop_clock(activity_id)
            if scene:
                await self.update(scene)
        except Exception as error:
            self.health.report(error, f"the board of activity {activity_id}")
