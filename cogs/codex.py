"""Reading: the help and the codex."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.game import names
from bot.ui.codex.help_screen import help_screen
from bot.ui.codex.shelves import SHELVES, Shelf, entry_screen, shelf_screen
from bot.ui.common import frame
from bot.ui.screen import notice
from cogs.base import GameCog
from cogs.suggestions import suggest_entries


class Codex(GameCog):
    """Works without a hero."""

    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        """Show the first page of the help."""
        await self.topic(interaction, "start")

    @button("help")
    async def topic(self, interaction: Interaction, topic: str) -> None:
        """Show another."""
        addresses = {"privacy": self.bot.settings.privacy_url, "report": self.bot.settings.report_url}
        links = {name: str(address) for name, address in addresses.items() if address}
        await self.page(interaction, partial(help_screen, topic=topic, links=links))

    @button("never_mind")
    async def never_mind(self, interaction: Interaction) -> None:
        """Take a question away."""
        await self.page(interaction, lambda tr: notice(tr("notice.nothing_changed"), [frame.town_button(tr)]))

    @app_commands.command(name="codex")
    @app_commands.autocomplete(entry=suggest_entries)
    async def look_up(self, interaction: Interaction, entry: str | None = None) -> None:
        """Show an entry by its name, or the first shelf."""
        if entry is None:
            await self.page(interaction, shelf_screen)
            return
        work = partial(names.find_page, kinds=[kind for kind in SHELVES if kind != "rules"], typed=entry)
        await self.panel(interaction, work, lambda tr, found: entry_screen(tr, *found))

    @button("codex")
    async def shelf(self, interaction: Interaction, kind: Shelf = "enemies", page: int = 0) -> None:
        """Show a page of a shelf."""
        await self.page(interaction, partial(shelf_screen, kind=kind, number=page))

    @button("entry")
    async def entry(self, interaction: Interaction, kind: Shelf, key: str) -> None:
        """Show an entry that was chosen on a shelf."""
        await self.page(interaction, partial(entry_screen, kind=kind, key=key))


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Codex(bot))
