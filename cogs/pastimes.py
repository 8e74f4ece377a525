"""What takes a minute: errands, quests and titles."""

from collections.abc import Callable
from typing import Literal

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.game.town import errands, quests, titles
from bot.game.town.errands import ErrandView
from bot.game.town.square import for_hero, visit
from bot.game.transaction import Transaction
from bot.ui.town.errand_screen import errand_screen
from bot.ui.town.quest_screen import quest_screen
from bot.ui.town.square_screen import square_screen
from bot.ui.town.title_screen import title_screen
from cogs.base import GameCog


class Pastimes(GameCog):
    """All its screens are private."""

    async def _errand(self, interaction: Interaction, work: Callable[[Transaction], ErrandView]) -> None:
        await self.panel(interaction, work, errand_screen, then="errand", if_stale=errands.errand_view)

    @app_commands.command()
    async def errand(self, interaction: Interaction) -> None:
        """Show the player's errand, or those on offer."""
        await self.show_errand(interaction)

    @button("errand")
    async def show_errand(self, interaction: Interaction) -> None:
        """The same, from the town."""
        await self._errand(interaction, errands.errand_view)

    @button("errand_go")
    async def send(self, interaction: Interaction, stamp: str, key: str) -> None:
        """Send the hero off."""
        await self._errand(interaction, for_hero(stamp, lambda tx: errands.send_on_errand(tx, key)))

    @button("errand_ping")
    async def remind(self, interaction: Interaction, due_at: int, is_wanted: bool) -> None:
        """Ask for a reminder, or stop asking."""
        await self._errand(interaction, lambda tx: errands.set_reminder(tx, due_at, is_wanted))

    @button("errand_stop")
    async def call_back(self, interaction: Interaction, due_at: int, is_sure: bool = False) -> None:
        """Give the errand up."""
        await self._errand(interaction, lambda tx: errands.call_back(tx, due_at, is_sure))

    @button("errand_end")
    async def finish(self, interaction: Interaction, due_at: int, choice: str) -> None:
        """Answer its story."""
        await self._errand(interaction, lambda tx: errands.finish_errand(tx, due_at, choice))

    @app_commands.command(name="quests")
    async def list_quests(self, interaction: Interaction) -> None:
        """Show the player's quests."""
        await self.show_quests(interaction)

    @button("quests")
    async def show_quests(self, interaction: Interaction) -> None:
        """The same, from the town."""
        await self.panel(interaction, quests.quest_view, quest_screen, then="quests")

    @button("swap")
    async def swap(self, interaction: Interaction, key: str) -> None:
        """Change one quest for another."""
        await self.panel(interaction, lambda tx: quests.swap_quest(tx, key), quest_screen, if_stale=quests.quest_view)

    @button("collect")
    async def collect(self, interaction: Interaction, place: Literal["square", "quests"]) -> None:
        """Take the prizes that wait, and stay on the same screen."""
        if place == "square":
            await self.panel(
                interaction, lambda tx: visit(tx, *quests.collect_prizes(tx)), square_screen, if_stale=visit
            )
        else:
            await self.panel(
                interaction,
                lambda tx: quests.quest_view(tx, *quests.collect_prizes(tx)),
                quest_screen,
                if_stale=quests.quest_view,
            )

    @button("title")
    async def wear_title(self, interaction: Interaction, key: str) -> None:
        """Wear a title."""
        await self.panel(interaction, lambda tx: titles.wear_title(tx, key), title_screen)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Pastimes(bot))
