"""A player's own data: its export and its deletion."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.delivery.responder import Responder
from bot.game.privacy.deletion import Deletion, deletion_token
from bot.game.privacy.export import Export
from bot.ui.screen import notice
from bot.ui.town.account_screens import deletion_notice, deletion_question, export_file
from cogs.base import GameCog
from cogs.personal_data import clearing_up, do_in_parts


class Data(GameCog):
    """Works even for someone who is banned."""

    data = app_commands.Group(name="data", description="data")

    @data.command()
    async def export(self, interaction: Interaction) -> None:
        """Send all that is held on the user."""

        async def handler(responder: Responder) -> None:
            export = await do_in_parts(self.bot.game, Export(), partial(responder.do, even_if_banned=True))
            await responder.send(partial(export_file, held=export.file()))

        await self.bot.dispatcher.handle(interaction, handler)

    @data.command()
    async def delete(self, interaction: Interaction) -> None:
        """Ask whether to delete it."""
        await self.panel(interaction, deletion_token, deletion_question, even_if_banned=True)

    @button("erase")
    async def erase(self, interaction: Interaction, token: int) -> None:
        """Delete it, and draw the latest boards that showed the name again."""

        async def handler(responder: Responder) -> None:
            deletion = await do_in_parts(self.bot.game, Deletion(token), partial(responder.do, even_if_banned=True))
            async with clearing_up(self.bot, deletion):
                await responder.show(partial(deletion_notice, backup_days=self.bot.settings.backup_days))

        await self.bot.dispatcher.handle(interaction, handler)

    @button("keep")
    async def keep(self, interaction: Interaction) -> None:
        """Take the question away."""
        await self.page(interaction, lambda tr: notice(tr("data.kept")), even_if_banned=True)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Data(bot))
