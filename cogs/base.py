"""What every cog is made of. A handler names the game's function and the screen to draw, and little else."""

from collections.abc import Callable
from typing import TypeVar

from discord import Interaction, app_commands
from discord.ext import commands

from bot.client import Wardrum
from bot.delivery.replies import Draw, Reply
from bot.delivery.responder import Responder
from bot.game.activity import Activity
from bot.game.messages import Refusal, StaleScreen
from bot.game.modes.base import Plan
from bot.game.play import lobby
from bot.game.town.square import Town, for_hero, visit
from bot.game.transaction import Transaction
from bot.ui.expedition.turn_screen import has_more_for
from bot.ui.translator import Translator

T = TypeVar("T")
# Discord shows these ranges and holds typed numbers to them. Content may set lower limits, which the game checks.
Count = app_commands.Range[int, 1, 10**9]
CountOrNone = app_commands.Range[int, 0, 10**9]


class GameCog(commands.Cog):
    """A set of commands and buttons."""

    def __init__(self, bot: Wardrum) -> None:
        self.bot = bot
        self.boards = bot.dispatcher.boards
        bot.router.add(self)

    async def permit(self, responder: Responder) -> None:
        """Raises Refusal if this user may not use this cog's private screens."""

    async def board(self, interaction: Interaction, work: Callable[[Transaction], Activity], then: str = "") -> None:
        """Commit `work`, then show the board that it returns. `then` is a button that asks for the same."""

        async def handler(responder: Responder) -> None:
            activity = await responder.do(work)
            await self._show_board(responder, activity)

        await self.bot.dispatcher.handle(interaction, handler, private=False, then=then)

    async def _show_board(self, responder: Responder, activity: Activity) -> None:
        await self.boards.answer(responder, activity)
        if has_more_for(activity, responder.actor.user_id):
            await self.boards.views.show(responder, activity, in_place=False)

    async def play(self, interaction: Interaction, work: Callable[[Transaction], Activity]) -> None:
        """A button of a run, which is on its board and in each player's own view."""

        async def handler(responder: Responder) -> None:
            activity = await responder.do(work)
            # A server that denies Use External Apps makes even a board private.
            is_board = activity.state.private or (interaction.message and interaction.message.id == activity.message_id)
            if responder.on_private_message and not is_board:
                await self.boards.answer_in_view(responder, activity)
            else:
                await self._show_board(responder, activity)

        await self.bot.dispatcher.handle(interaction, handler, private=False)

    async def open(self, interaction: Interaction, plan: Callable[[Transaction], Plan], then: str = "") -> None:
        """Open the activity that a mode plans, and post its board."""
        await self.board(interaction, lambda tx: lobby.open_activity(tx, plan(tx)), then)

    async def panel(
        self,
        interaction: Interaction,
        work: Callable[[Transaction], T],
        draw: Callable[[Translator, T], Reply],
        *,
        then: str = "",
        new: bool = False,
        if_stale: Callable[[Transaction], T] | None = None,
        activity: Callable[[T], Activity | None] = lambda _: None,
        even_if_banned: bool = False,
    ) -> None:
        """Commit `work`, then draw its result privately. `activity` picks out a board that it may have changed.

        When the screen that was pressed is out of date, it is drawn again from `if_stale`, unless that would wipe
        the result of the same press.
        """
        repeats = self.bot.dispatcher.repeats

        async def handler(responder: Responder) -> None:
            await self.permit(responder)
            try:
                result = await responder.do(work, even_if_banned)
            except StaleScreen:
                if repeats.is_repeat(interaction):
                    await responder.refuse(Refusal("pressed_twice"))
                if if_stale and responder.on_private_message:
                    current = await responder.do(if_stale)
                    await responder.replace(lambda tr: draw(tr, current))
                raise
            repeats.note(interaction)
            show = responder.send if new else responder.show
            async with self.boards.redrawing(activity(result)):
                await show(lambda tr: draw(tr, result))

        await self.bot.dispatcher.handle(interaction, handler, then=then)

    async def hero_panel(
        self,
        interaction: Interaction,
        stamp: str,
        work: Callable[[Transaction], Town],
        draw: Callable[[Translator, Town], Reply],
    ) -> None:
        """A press on a town screen, which must act on the hero and the state that it was drawn for."""

        await self.panel(interaction, for_hero(stamp, work), draw, if_stale=visit)

    async def page(self, interaction: Interaction, draw: Draw, even_if_banned: bool = False) -> None:
        """A private screen that needs nothing but the player's language."""
        await self.panel(interaction, lambda tx: None, lambda tr, _: draw(tr), even_if_banned=even_if_banned)
