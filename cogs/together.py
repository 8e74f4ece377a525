"""Duels, the raid and the daily."""

import discord
from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.game.modes.daily import daily_overview, plan_daily
from bot.game.modes.duel import plan_duel
from bot.game.modes.raid import plan_sortie, raid_overview
from bot.game.seating.seats import Guest
from bot.ui.screen import press_id
from bot.ui.social.overview_screens import daily_screen, raid_screen
from cogs.base import GameCog


class Together(GameCog):
    """The modes in which players measure themselves against each other."""

    @app_commands.command()
    async def duel(self, interaction: Interaction, opponent: discord.User | None = None, teams: bool = False) -> None:
        """Challenge one player, or anyone."""
        if opponent:
            await self.challenge(interaction, teams, opponent.id, opponent.bot)
        else:
            await self.challenge(interaction, teams, rival_id=0, is_bot=False)

    @button("duel")
    async def challenge(self, interaction: Interaction, teams: bool, rival_id: int, is_bot: bool) -> None:
        """The same, once a newcomer has chosen a class."""
        rival = Guest(rival_id, is_bot) if rival_id else None
        await self.open(interaction, lambda tx: plan_duel(tx, rival, teams), press_id("duel", teams, rival_id, is_bot))

    @app_commands.command()
    async def raid(self, interaction: Interaction) -> None:
        """Show this week's raid."""
        await self.show_raid(interaction)

    @button("raid_board")
    async def show_raid(self, interaction: Interaction) -> None:
        """The same, from the town."""
        await self.panel(interaction, raid_overview, raid_screen)

    @button("sortie")
    async def sortie(self, interaction: Interaction, party: bool) -> None:
        """Fly a sortie, or open a lobby for one."""
        await self.open(interaction, lambda tx: plan_sortie(tx, party))

    @app_commands.command()
    async def daily(self, interaction: Interaction) -> None:
        """Show today's daily."""
        await self.show_daily(interaction)

    @button("daily_board")
    async def show_daily(self, interaction: Interaction) -> None:
        """The same, from the town."""
        await self.panel(interaction, daily_overview, daily_screen)

    @button("daily")
    async def try_daily(self, interaction: Interaction, day: int = 0, is_practice: bool = False) -> None:
        """Set out on it."""
        await self.open(interaction, lambda tx: plan_daily(tx, day, is_practice))


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Together(bot))
