"""A visit to a slow expedition."""

from collections.abc import Callable
from functools import partial

from discord import Interaction

from bot.catalog.schema.life import Stance
from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.delivery.responder import actor_of
from bot.game.activity import Activity
from bot.game.play import slow_turns
from bot.game.transaction import Transaction
from bot.ui.expedition.turn_screen import orders_screen, turn_screen
from cogs.base import GameCog


class Slow(GameCog):
    """Its screens are private, and a change that they make is drawn on the board."""

    async def _turn(self, interaction: Interaction, work: Callable[[Transaction], Activity], activity_id: int) -> None:
        await self.panel(
            interaction,
            work,
            partial(turn_screen, user_id=interaction.user.id),
            if_stale=partial(slow_turns.look_at_turn, activity_id=activity_id),
            activity=lambda activity: activity,
        )

    @button("turn")
    async def turn(self, interaction: Interaction, activity_id: int) -> None:
        """Show what the presser has missed, and can answer."""
        await self._turn(interaction, lambda tx: slow_turns.look_at_turn(tx, activity_id), activity_id)

    @button("ahead")
    async def ahead(self, interaction: Interaction, activity_id: int, decision: int, place: int) -> None:
        """Pick or vote, ahead of the others if need be."""
        await self._turn(interaction, lambda tx: slow_turns.answer_ahead(tx, activity_id, decision, place), activity_id)

    @button("carry_on")
    async def carry_on(self, interaction: Interaction, activity_id: int, is_on: bool) -> None:
        """Hand the presser's hero to its orders, or take it back."""
        work = partial(slow_turns.set_carry_on, activity_id=activity_id, is_on=is_on)
        if actor_of(interaction).board_id:
            await self.board(interaction, work)
        else:
            await self._turn(interaction, work, activity_id)

    @button("orders")
    async def orders(
        self, interaction: Interaction, activity_id: int, stance: Stance | None = None, drinks: bool | None = None
    ) -> None:
        """Show the presser's standing orders, after changing any that are given."""
        work = partial(slow_turns.set_orders, stance=stance, drinks=drinks)
        await self.panel(interaction, work, partial(orders_screen, activity_id=activity_id))


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Slow(bot))
