"""Companions."""

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.game import companions
from bot.game.town.square import for_hero
from bot.ui.social.hire_screen import hire_screen
from cogs.base import GameCog


class Hiring(GameCog):
    """All its screens are private."""

    @app_commands.command()
    async def hire(self, interaction: Interaction) -> None:
        """Show who can be hired."""
        await self.show(interaction)

    @button("hire")
    async def show(self, interaction: Interaction, page: int = 0) -> None:
        """The same, from the town."""
        await self.panel(interaction, lambda tx: companions.hire_view(tx, page), hire_screen, then="hire")

    @button("hired")
    async def choose(self, interaction: Interaction, chosen: str = "") -> None:
        """Hire those that were chosen, and no others."""
        refs = chosen.split(",") if chosen else []
        await self.panel(interaction, lambda tx: companions.hire(tx, refs), hire_screen, if_stale=companions.hire_view)

    @button("lend")
    async def offer(self, interaction: Interaction, stamp: str, is_offered: bool) -> None:
        """Offer the presser's hero, or take it back."""
        work = for_hero(stamp, lambda tx: companions.offer_hero(tx, is_offered))
        await self.panel(interaction, work, hire_screen, if_stale=companions.hire_view)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Hiring(bot))
