"""Making camp, coming back and leaving."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.delivery.exchange import Exchange
from bot.game import heroes, saves
from bot.ui import town as screens
from cogs.base import (
    GameCog,
)


class Saves(GameCog):
    @app_commands.command()
    async def save(self, interaction: Interaction) -> None:
        async def handler(exchange: Exchange) -> None:
            camp = await exchange.do(saves.save)

            async def answer() -> None:
                await self.bot.game.database.flush()
                await exchange.send(lambda words: screens.camp(words, camp))

            await (self.bot.courier.boards.update(camp.scene, answer) if camp.scene else answer())

        await self.bot.courier.handle(interaction, handler)

    @button("camp")
    async def camp(self, interaction: Interaction, activity: int) -> None:
        await self.board(interaction, partial(saves.camp, activity_id=activity))

    @app_commands.command()
    async def load(self, interaction: Interaction, slot: int | None = None) -> None:
        if slot is None:
            await self.board(interaction, saves.load)
        else:
            await self.panel(interaction, partial(heroes.switch, slot=slot), screens.square)

    @button("load")
    async def repost(self, interaction: Interaction) -> None:
        await self.board(interaction, saves.load)

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        await self.board(interaction, saves.leave)

    @button("leave")
    async def step_out(self, interaction: Interaction, activity: int | None = None) -> None:
        await self.board(interaction, partial(saves.leave, activity_id=activity))


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Saves(bot))
