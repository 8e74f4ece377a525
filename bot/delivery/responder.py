"""One interaction, answered exactly once and in time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.delivery.replies import ANSWERED_TWICE, NETWORK_ERRORS, Draw, Reply, arguments, deliver, translator_for, zipped
from bot.delivery.shown import Shown
from bot.game.activity import Activity
from bot.game.messages import Message, Refusal
from bot.game.service import Game
from bot.game.transaction import Actor, Transaction
from bot.ui.screen import Attachment, notice
from bot.ui.translator import Translator

T = TypeVar("T")
DEFER_AFTER = 1.5
"""Seconds. Discord allows three, and the deferral itself has to get there."""
log = logging.getLogger(__name__)


def missing_permissions(interaction: discord.Interaction, *needed: str) -> tuple[str, ...]:
    """Those of these permissions, by discord.py's names, that the bot lacks here."""
    if not interaction.guild_id:
        return ()
    allowed = interaction.app_permissions
    return tuple(name for name in needed if not getattr(allowed, name))


def _is_abroad(interaction: discord.Interaction) -> bool:
    """Whether only the user has installed the bot here. It can always reach its own direct messages."""
    is_at_home = interaction.is_guild_integration() or interaction.context.dm_channel
    return interaction.is_user_integration() and not is_at_home


def actor_of(interaction: discord.Interaction) -> Actor:
    """Who is asking, and from where."""
    channel = interaction.channel
    message = interaction.message
    user = interaction.user
    board_id = message.id if message and not message.flags.ephemeral else None
    if _is_abroad(interaction):
        return Actor(user.id, user.display_name, interaction.locale.value, board_id=board_id, is_abroad=True)
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    to_send = "send_messages_in_threads" if parent_id else "send_messages"
    return Actor(
        user_id=user.id,
        name=user.display_name,
        locale=interaction.locale.value,
        guild_id=interaction.guild_id,
        channel_id=interaction.channel_id,
        parent_id=parent_id,
        board_id=board_id,
        missing=missing_permissions(interaction, "view_channel", to_send),
        is_in_locked_thread=isinstance(channel, discord.Thread) and channel.locked,
        is_manager=interaction.guild_id is not None and interaction.permissions.manage_guild,
    )


class Responder:
    """Runs a request's work and sends its answers. If no answer is ready in time, it defers."""

    def __init__(self, interaction: discord.Interaction, game: Game, private: bool) -> None:
        """`private` is what a command's answer is expected to be, should it have to be deferred."""
        self.interaction = interaction
        self.game = game
        self.actor = actor_of(interaction)
        self.language = game.registry.language_or_english(self.actor.locale)
        self.notices: list[Message] = []
        self.faults: list[Exception] = []
        self.other_boards: list[Activity] = []
        self.committed = False
        self.shown: Shown | None = None
        """The latest answer."""
        self.answered = interaction.response.is_done()
        self._private = private
        self._has_placeholder = False
        # A response only counts as done once its request returns, so answers take turns.
        self._turn = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None
        self._watchdog = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer_late)

    @property
    def tr(self) -> Translator:
        """The player's language."""
        return translator_for(self.game.registry, self.language)

    @property
    def may_attach(self) -> bool:
        """Whether the bot may show pictures here."""
        return not missing_permissions(self.interaction, "attach_files")

    @property
    def on_private_message(self) -> bool:
        """Whether this is a press on a message that only its player sees."""
        return self.interaction.message is not None and self.actor.board_id is None

    async def do(self, work: Callable[[Transaction], T], even_if_banned: bool = False) -> T:
        """Run a function of the game, and return once it is committed."""
        result = await self.game.perform(self.actor, work, even_if_banned)
        self.committed = True
        self.language = result.language
        self.notices += result.notices
        self.faults += result.faults
        self.other_boards += result.other_boards
        return result.value

    async def refuse(self, refusal: Refusal) -> None:
        """Raise a refusal from inside a transaction, where the player's chosen language is known."""

        def work(tx: Transaction) -> None:
            raise refusal

        await self.do(work, even_if_banned=True)

    async def defer(self) -> None:
        """Acknowledge the interaction, unless it has been answered."""
        async with self._turn:
            if self.answered:
                return
            is_command = self.interaction.message is None
            try:
                await self.interaction.response.defer(ephemeral=self._private, thinking=is_command)
            except NETWORK_ERRORS as error:
                log.warning("Could not defer: %s", error)
            self.answered = True
            self._has_placeholder = is_command

    async def send(self, draw: Draw, private: bool = True) -> int | None:
        """Answer with a new message, and return its id."""
        async with self._turn:
            return await deliver(self.tr, draw, lambda reply: self._send(reply, private))

    async def replace(self, draw: Draw) -> None:
        """Answer by editing the message that was pressed."""
        async with self._turn:
            await deliver(self.tr, draw, self._replace)

    async def show(self, draw: Draw) -> None:
        """A private screen: in place of the one that was pressed, or else a new one."""
        if self.on_private_message:
            await self.replace(draw)
        else:
            await self.send(draw)

    async def tell(self, *messages: Message) -> None:
        """A private line."""
        await self.send(lambda tr: " ".join(map(tr.message, messages)))

    async def conclude(self, message: Message) -> None:
        """Say what came of a request. A private screen that asked for it gives way, unless it was refused."""
        if self.on_private_message and not message.is_refusal:
            await self.replace(lambda tr: notice(tr.message(message)))
        else:
            await self.tell(message)

    async def close(self) -> None:
        """Stop the watchdog."""
        self._watchdog.cancel()
        if self._deferral:
            await self._deferral

    def _defer_late(self) -> None:
        self._deferral = asyncio.create_task(self.defer())

    async def _first_answer(self, request: Awaitable[T]) -> T | None:
        """None if Discord already has an answer: discord.py sends a request again when its reply is lost."""
        try:
            response = await request
        except discord.HTTPException as error:
            if error.code != ANSWERED_TWICE:
                raise
            response = None
        self.answered = True
        return response

    async def _send(self, reply: Reply, private: bool) -> int | None:
        interaction = self.interaction
        if isinstance(reply, Attachment) and len(reply.data) > interaction.filesize_limit:
            reply = await asyncio.to_thread(zipped, reply)
            if len(reply.data) > interaction.filesize_limit:
                reply = self.tr("refusal.file_too_large")
        if not self.answered:
            response = await self._first_answer(
                interaction.response.send_message(**arguments(reply), ephemeral=private)
            )
            if response:
                self.shown = Shown(interaction.followup, response.message_id or 0, is_original=True)
                return response.message_id
        if self._has_placeholder:
            return await self._send_for_placeholder(reply, private)
        return await self._follow_up(reply, private)

    async def _follow_up(self, reply: Reply, private: bool) -> int:
        sent = await self.interaction.followup.send(**arguments(reply), ephemeral=private, wait=True)
        self.shown = Shown(self.interaction.followup, sent.id, is_original=False)
        return int(sent.id)

    async def _send_for_placeholder(self, reply: Reply, private: bool) -> int:
        if private == self._private:
            message = await self.interaction.edit_original_response(**arguments(reply, editing=True))
            self._has_placeholder = False
            self.shown = Shown(self.interaction.followup, message.id, is_original=True)
            return message.id
        # The placeholder cannot change who sees it, and a first follow-up would only fill it in.
        await self.interaction.edit_original_response(content="…")
        message_id = await self._follow_up(reply, private)
        self._has_placeholder = False
        await self.interaction.delete_original_response()
        return message_id

    async def _replace(self, reply: Reply) -> None:
        pressed = self.interaction.message
        self.shown = Shown(self.interaction.followup, pressed.id if pressed else 0, is_original=True)
        if not self.answered:
            response = await self._first_answer(
                self.interaction.response.edit_message(**arguments(reply, editing=True))
            )
            if response:
                return
        await self.interaction.edit_original_response(**arguments(reply, editing=True))
