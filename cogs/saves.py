"""Making camp, coming back and leaving."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.delivery.responder import Responder
from bot.game.play import camp, leaving
from bot.game.town import heroes
from bot.ui.town.account_screens import camp_screen
from bot.ui.town.square_screen import square_screen
from cogs.base import GameCog


class Saves(GameCog):
    """Every press is saved anyway: these are about stopping and going on."""

    @app_commands.command()
    async def save(self, interaction: Interaction) -> None:
        """Ask for camp, and say what is saved."""
        await self.save_one(interaction)

    @button("save")
    async def save_one(self, interaction: Interaction, activity_id: int | None = None) -> None:
        """The same, for one of several activities."""

        async def handler(responder: Responder) -> None:
            saved = await responder.do(lambda tx: camp.save_game(tx, activity_id))
            async with self.boards.redrawing(saved.activity):
                await responder.show(lambda tr: camp_screen(tr, saved))

        await self.bot.dispatcher.handle(interaction, handler)

    @button("camp")
    async def make_camp(self, interaction: Interaction, activity_id: int) -> None:
        """Ask for camp from Details."""
        await self.board(interaction, lambda tx: camp.make_camp(tx, activity_id))

    @app_commands.command()
    async def load(self, interaction: Interaction, slot: app_commands.Range[int, 1, 99] | None = None) -> None:
        """Post the player's board here, or with a slot switch heroes."""
        if slot is None:
            await self.repost(interaction)
        else:
            await self.panel(interaction, lambda tx: heroes.switch(tx, slot), square_screen)

    @button("load")
    async def repost(self, interaction: Interaction, activity_id: int | None = None) -> None:
        """Post the player's board here."""
        await self.board(interaction, lambda tx: camp.load_game(tx, activity_id))

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        """Leave whatever the player is in. It asks first only where that costs more than the run's upgrades."""
        await self.board(interaction, partial(leaving.leave, asks="if_costly"))

    @button("leave")
    async def step_out(self, interaction: Interaction, activity_id: int | None = None, is_sure: bool = False) -> None:
        """Leave one activity. A button is easily pressed by mistake, so in a run it asks first."""
        await self.board(interaction, lambda tx: leaving.leave(tx, activity_id, "never" if is_sure else "always"))


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Saves(bot))
