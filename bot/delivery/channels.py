"""Sends and edits a board through its channel, which needs no interaction."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.delivery.edits import Location
from bot.delivery.painter import Painter
from bot.delivery.replies import (
    CHANNEL_CLOSED,
    NEEDS_NEW_MESSAGE,
    NETWORK_ERRORS,
    Draw,
    arguments,
    deliver,
    error_code,
    translator_for,
)
from bot.game.activity import Activity, RolePing
from bot.game.messages import say
from bot.game.records.profile import Trouble
from bot.game.service import Game
from bot.game.social import posts
from bot.game.transaction import Actor
from bot.store.database import Unavailable
from bot.ui.boards.by_stage import draw_board
from bot.ui.boards.pictures import picture_of, subject_of
from bot.ui.markup import mention, small
from bot.ui.screen import Screen, notice
from bot.ui.translator import Translator

log = logging.getLogger(__name__)


def board_of(activity: Activity, picture: bytes | None, missing: tuple[str, ...] = ()) -> Draw:
    """A board is in its own language, whoever it is sent to. It names any permissions that the bot is `missing`."""

    def draw(reader: Translator) -> Screen:
        tr = reader.speaking(activity.state.language)
        screen = draw_board(tr, activity)
        if picture:
            screen.picture = picture_of(tr, activity, picture)
        if missing and not activity.state.private:
            screen.blocks[-1].append(small(tr.message(say("board.permission", permissions=missing))))
        return screen

    return draw


class Channels:
    """Each of these raises what Discord answers with, unless it says otherwise."""

    def __init__(self, client: discord.Client, game: Game, painter: Painter) -> None:
        self.client = client
        self.game = game
        self.painter = painter

    async def picture_for(self, activity: Activity, guild_id: int | None) -> bytes | None:
        """That of a board, if it has one that is wanted in this server."""
        users = [player.user_id for player in activity.state.present]
        return await self.painter.paint(lambda: subject_of(activity), guild_id, users)

    async def _board_in(self, channel_id: int, activity: Activity) -> Draw:
        """A channel that this process does not know gets no picture, since it may not allow one."""
        channel = self.client.get_channel(channel_id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
            with suppress(discord.ClientException):
                if channel.permissions_for(channel.guild.me).attach_files:
                    return board_of(activity, await self.picture_for(activity, channel.guild.id))
        return board_of(activity, picture=None)

    def translator(self, activity: Activity) -> Translator:
        """The language of a board."""
        return translator_for(self.game.registry, activity.state.language).on(activity.pinned_pack)

    def _message(self, location: Location) -> discord.PartialMessage:
        return self.client.get_partial_messageable(location.channel_id).get_partial_message(location.message_id)

    async def send(self, channel_id: int, activity: Activity) -> Location:
        """Post a board."""
        channel = self.client.get_partial_messageable(channel_id)
        board = await self._board_in(channel_id, activity)
        sent = await deliver(self.translator(activity), board, lambda reply: channel.send(**arguments(reply)))
        return Location(channel_id, sent.id)

    async def edit(self, location: Location, activity: Activity) -> bool:
        """Redraw a board. False if its message can take no edit, so that a new one is needed."""
        message = self._message(location)
        board = await self._board_in(location.channel_id, activity)
        try:
            await deliver(
                self.translator(activity), board, lambda reply: message.edit(**arguments(reply, editing=True))
            )
        except discord.HTTPException as error:
            if error.code in NEEDS_NEW_MESSAGE:
                return False
            raise
        return True

    async def retire(self, location: Location, activity: Activity) -> None:
        """Take the buttons off a message that is no longer the board. A failure is only logged."""
        moved = notice(self.translator(activity)("board.moved"))
        try:
            await self._message(location).edit(**arguments(moved, editing=True))
        except NETWORK_ERRORS as error:
            log.info("Could not retire an old board: %s", error)

    async def ping(self, channel_id: int, activity: Activity) -> None:
        """Call players to a board, with one message for each reason and language. A failure is only logged."""
        groups: dict[tuple[str, str], list[int]] = defaultdict(list)
        for ping in activity.pings:
            groups[ping.reason, ping.language].append(ping.user_id)
        for (reason, language), users in groups.items():
            tr = translator_for(self.game.registry, language)
            text = tr(f"ping.{reason}", who=" ".join(map(mention, users)))
            await self.call(activity.state.guild_id, channel_id, text, users)
        if activity.role_ping and activity.state.guild_id:
            await self._call_role(activity.state.guild_id, activity.role_ping, channel_id, activity)

    async def call(self, guild_id: int | None, channel_id: int, text: str, users: Sequence[int]) -> None:
        """Send a line that pings these users and nobody else. A failure is only noted."""
        only_them = discord.AllowedMentions(everyone=False, roles=False, users=list(map(discord.Object, users)))
        try:
            await self.client.get_partial_messageable(channel_id).send(text, allowed_mentions=only_them)
        except NETWORK_ERRORS as error:
            await self.note_failure(guild_id, "ping", error)

    def _may_mention(self, guild_id: int, role_id: int) -> bool:
        """Discord takes a mention that is not allowed without complaint, and pings nobody."""
        guild = self.client.get_guild(guild_id)
        role = guild and guild.get_role(role_id)
        return bool(guild and role and (role.mentionable or (guild.me and guild.me.guild_permissions.mention_everyone)))

    async def _call_role(self, guild_id: int, ping: RolePing, board_channel_id: int, lobby: Activity) -> None:
        if not self._may_mention(guild_id, ping.role_id):
            await self._note_trouble(guild_id, "lobby_role")
            return
        key = "ping.lobby" if board_channel_id == ping.channel_id else "ping.lobby_in"
        text = self.translator(lobby)(key, who=f"<@&{ping.role_id}>", channel=f"<#{board_channel_id}>")
        only_it = discord.AllowedMentions(everyone=False, users=False, roles=[discord.Object(ping.role_id)])
        try:
            await self.client.get_partial_messageable(ping.channel_id).send(text, allowed_mentions=only_it)
        except NETWORK_ERRORS as error:
            await self.note_failure(guild_id, "lobby_role", error)

    async def note_failure(self, guild_id: int | None, trouble: Trouble, error: Exception) -> None:
        """Log a post that failed. If a manager could mend the cause, one is told."""
        log.warning("Could not post (%s): %s", trouble, error)
        if guild_id and error_code(error) in CHANNEL_CLOSED:
            await self._note_trouble(guild_id, trouble)

    async def _note_trouble(self, guild_id: int, trouble: Trouble) -> None:
        with suppress(Unavailable):
            await self.game.perform(Actor(), lambda tx: posts.note_trouble(tx, guild_id, trouble))
