"""Warbands."""

from collections.abc import Callable
from functools import partial

import discord
from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.game.seating.seats import Guest
from bot.game.social import warbands
from bot.game.social.warbands import BandOrder, BandView
from bot.game.transaction import Transaction
from bot.ui.social.band_screens import band_list_screen, band_screen
from cogs.base import GameCog
from cogs.suggestions import suggest_bands


class Warband(GameCog):
    """All its screens are private."""

    async def _show(self, interaction: Interaction, work: Callable[[Transaction], BandView]) -> None:
        await self.panel(interaction, work, band_screen, then="band", if_stale=warbands.band_view)

    @app_commands.command()
    @app_commands.autocomplete(band=suggest_bands)
    async def warband(
        self,
        interaction: Interaction,
        band: str | None = None,
        found: str | None = None,
        invite: discord.User | None = None,
        rename: str | None = None,
    ) -> None:
        """Show the player's band or another, after doing what is asked."""

        def work(tx: Transaction) -> BandView:
            view = None
            if found is not None:
                view = warbands.found_band(tx, found)
            band_id = 0 if band is None else warbands.find_band(tx, band)
            if rename is not None:
                view = warbands.rename_band(tx, band_id, rename)
            if invite:
                view = warbands.invite_to_band(tx, Guest(invite.id, invite.bot))
            return view or warbands.band_view(tx, band_id)

        await self._show(interaction, work)

    @button("band")
    async def look(self, interaction: Interaction, band_id: int = 0) -> None:
        """Show one band, or the presser's own."""
        await self._show(interaction, lambda tx: warbands.band_view(tx, band_id))

    @button("bands")
    async def browse(self, interaction: Interaction, page: int) -> None:
        """Show a page of the server's bands."""
        await self.panel(interaction, warbands.band_list, partial(band_list_screen, number=page))

    @button("band_found")
    async def found(self, interaction: Interaction) -> None:
        """Found a band, with a plain name."""
        await self._show(interaction, warbands.found_band)

    @button("band_join")
    async def join(self, interaction: Interaction, band_id: int) -> None:
        """Join a band."""
        await self._show(interaction, lambda tx: warbands.join_band(tx, band_id))

    @button("band_leave")
    async def leave(self, interaction: Interaction, band_id: int, is_sure: bool = False) -> None:
        """Leave it, after a question."""
        await self._show(interaction, lambda tx: warbands.leave_band(tx, band_id, is_sure))

    @button("band_end")
    async def disband(self, interaction: Interaction, band_id: int, is_sure: bool = False) -> None:
        """End it, after a question."""
        await self._show(interaction, lambda tx: warbands.disband(tx, band_id, is_sure))

    @button("band_lead")
    async def lead(
        self, interaction: Interaction, band_id: int, order: BandOrder, value: int, is_sure: bool = False
    ) -> None:
        """Open or close it, choose its banner, remove a member or hand over."""
        await self._show(interaction, lambda tx: warbands.lead_band(tx, band_id, order, value, is_sure))


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Warband(bot))
