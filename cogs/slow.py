"""A visit to a slow expedition."""

from functools import partial

from discord import Interaction

from bot.catalog.schema.life import Stance
from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.game.play import slow_turns
from bot.ui.expedition.turn_screen import orders_screen
from cogs.base import GameCog


class Slow(GameCog):
    """The buttons that it adds to a player's own view."""

    @button("ahead")
    async def ahead(self, interaction: Interaction, activity_id: int, decision: int, place: int) -> None:
        """Pick or vote, ahead of the others if need be."""
        await self.play(interaction, lambda tx: slow_turns.answer_ahead(tx, activity_id, decision, place))

    @button("carry_on")
    async def carry_on(self, interaction: Interaction, activity_id: int, is_on: bool) -> None:
        """Hand the presser's hero to its orders, or take it back."""
        await self.play(interaction, lambda tx: slow_turns.set_carry_on(tx, activity_id, is_on))

    @button("orders")
    async def orders(
        self, interaction: Interaction, activity_id: int, stance: Stance | None = None, drinks: bool | None = None
    ) -> None:
        """Show the presser's standing orders, after changing any that are given."""
        work = partial(slow_turns.set_orders, stance=stance, drinks=drinks)
        await self.panel(
            interaction, work, partial(orders_screen, activity_id=activity_id), new=bool(activity_id) and not stance
        )


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Slow(bot))
