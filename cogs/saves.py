"""Making camp, coming back and leaving."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.delivery.responder import Responder
from bot.game import heroes, saves
from bot.ui import town as screens
from cogs.base import (
    GameCog,
)


class Saves(GameCog):
    @app_commands.command()
    async def save(self, interaction: Interaction) -> None:
        async def handler(responder: Responder) -> None:
            camp = await responder.do(saves.save)

            async def answer() -> None:
                await self.bot.game.database.flush()
                await responder.send(lambda tr: screens.camp(tr, camp))

            await (self.bot.dispatcher.boards.update(camp.activity, answer) if camp.activity else answer())

        await self.bot.dispatcher.handle(interaction, handler)

    @button("camp")
    async def camp(self, interaction: Interaction, activity_id: int) -> None:
        await self.board(interaction, partial(saves.camp, activity_id=activity_id))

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
    async def step_out(self, interaction: Interaction, activity_id: int | None = None) -> None:
        await self.board(interaction, partial(saves.leave, activity_id=activity_id))


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Saves(bot))
