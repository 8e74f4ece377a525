"""One interaction, answered exactly once and in time."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

import discord

from bot.delivery.replies import ANSWERED_TWICE, NETWORK_ERRORS, Draw, Reply, arguments, deliver
from bot.game.messages import Message, Refusal
from bot.game.service import Game
from bot.game.transaction import Actor, Transaction
from bot.ui.screen import Attachment
from bot.ui.translator import Translator

T = TypeVar("T")
DEFER_AFTER = 1.5
"""Seconds. Discord allows three, and the deferral itself has to get there."""
PRELUDE = "prelude"
"""In an interaction's extras: work to do first, in the same transaction."""
log = logging.getLogger(__name__)


def _actor(interaction: discord.Interaction) -> Actor:
    channel, message, missing = interaction.channel, interaction.message, list[str]()
    in_thread = isinstance(channel, discord.Thread)
    if interaction.guild_id:
        allowed = interaction.app_permissions
        needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")
        missing = [name for name in needed if not getattr(allowed, name)]
    return Actor(
        user_id=interaction.user.id,
        name=interaction.user.display_name,
        locale=interaction.locale.value,
        guild_id=interaction.guild_id,
        channel_id=interaction.channel_id,
        parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
        board_id=message.id if message and not message.flags.ephemeral else None,
        missing=tuple(missing),
    )


class Responder:
    def __init__(self, interaction: discord.Interaction, game: Game, private: bool) -> None:
        """`private` is what a command's answer is expected to be, should it have to be deferred."""
        self.interaction, self.game, self._private = interaction, game, private
        self.actor = _actor(interaction)
        self.language = game.registry.language_or_english(self.actor.locale)
        self.notices: list[Message] = []
        self.faults: list[Exception] = []
        self.committed = self.answered = self._thinking = False
        self._turn = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None
        self._watchdog = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer_late)

    @property
    def tr(self) -> Translator:
        return Translator(self.game.registry.catalog, self.language)

    @property
    def on_private_message(self) -> bool:
        return self.interaction.message is not None and self.actor.board_id is None

    async def do(self, work: Callable[[Transaction], T], even_if_banned: bool = False) -> T:
        """Returns once the work is committed."""
        prelude = self.interaction.extras.pop(PRELUDE, None)

        def whole(tx: Transaction) -> T:
            if prelude:
                prelude(tx)
            return work(tx)

        done = await self.game.perform(self.actor, whole, even_if_banned)
        self.committed, self.language = True, done.language
        self.notices += done.notices
        self.faults += done.faults
        if isinstance(done.value, Refusal):
            raise done.value
        return done.value

    async def refuse(self, refusal: Refusal) -> None:
        """Raise a refusal from inside a transaction, where the player's chosen language is known."""

        def work(tx: Transaction) -> None:
            raise refusal

        await self.do(work, even_if_banned=True)

    def _defer_late(self) -> None:
        self._deferral = asyncio.create_task(self.defer())

    async def defer(self) -> None:
        # A response only counts as done once its request returns, so answers take turns.
        async with self._turn:
            if self.answered:
                return
            is_command = self.interaction.message is None
            try:
                await self.interaction.response.defer(ephemeral=self._private, thinking=is_command)
            except NETWORK_ERRORS as error:
                log.warning("Could not defer: %s", error)
            self.answered, self._thinking = True, is_command

    async def close(self) -> None:
        self._watchdog.cancel()
        if self._deferral:
            await self._deferral

    async def _send(self, reply: Reply, private: bool) -> int | None:
        interaction = self.interaction
        if isinstance(reply, Attachment) and len(reply.data) > interaction.filesize_limit:
            reply = self.tr("refusal.file_too_large")
        if not self.answered:
            try:
                response = await interaction.response.send_message(**arguments(reply), ephemeral=private)
            except discord.HTTPException as error:
                if error.code != ANSWERED_TWICE:
                    raise
                self.answered = True
            else:
                self.answered = True
                return response.message_id
        if self._thinking and private == self._private:
            message = await interaction.edit_original_response(**arguments(reply, editing=True))
            self._thinking = False
            return message.id
        if self._thinking:
            # The placeholder cannot change who sees it, and a first follow-up would only fill it in.
            await interaction.edit_original_response(content="…")
        sent = await interaction.followup.send(**arguments(reply), ephemeral=private, wait=True)
        if self._thinking:
            self._thinking = False
            await interaction.delete_original_response()
        return int(sent.id)

    async def send(self, draw: Draw, private: bool = True) -> int | None:
        """Answer with a new message, and return its id."""
        async with self._turn:
            return await deliver(self.tr, draw, lambda reply: self._send(reply, private))

    async def _replace(self, reply: Reply) -> None:
        if not self.answered:
            try:
                await self.interaction.response.edit_message(**arguments(reply))
            except discord.HTTPException as error:
                if error.code != ANSWERED_TWICE:
                    raise
            else:
                self.answered = True
                return
        self.answered = True
        await self.interaction.edit_original_response(**arguments(reply))

    async def replace(self, draw: Draw) -> None:
        """Answer by editing the message that was pressed."""
        async with self._turn:
            await deliver(self.tr, draw, self._replace)

    async def show(self, draw: Draw) -> None:
        """A private screen: in place of the one that was pressed, or else a new one."""
        await (self.replace(draw) if self.on_private_message else self.send(draw))

    async def tell(self, message: Message) -> None:
        await self.send(lambda tr: tr.message(message))
