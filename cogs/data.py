"""A player's own data: its export and its deletion."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.game.accounts.deletion import delete_data, deletion_token
from bot.game.accounts.export import export_data
from bot.ui.screen import notice
from bot.ui.town.account_screens import deletion_question, export_file
from cogs.base import GameCog


class Data(GameCog):
    """Works even for someone who is banned."""

    data = app_commands.Group(name="data", description="data")

    @data.command()
    async def export(self, interaction: Interaction) -> None:
        """Send all that is held on the user."""
        await self.panel(interaction, export_data, export_file, even_if_banned=True)

    @data.command()
    async def delete(self, interaction: Interaction) -> None:
        """Ask whether to delete it."""
        await self.panel(interaction, deletion_token, deletion_question, even_if_banned=True)

    @button("erase")
    async def erase(self, interaction: Interaction, token: int) -> None:
        """Delete it."""
        await self.panel(
            interaction,
            partial(delete_data, token=token),
            lambda tr, _: notice(tr("data.deleted")),
            activity=lambda left: left,
            even_if_banned=True,
        )

    @button("keep")
    async def keep(self, interaction: Interaction) -> None:
        """Take the question away."""
        await self.page(interaction, lambda tr: notice(tr("data.kept")), even_if_banned=True)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Data(bot))
