"""Rankings, replays and the practice yard."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.delivery.edits import EditQueues
from bot.delivery.responder import Responder
from bot.game import history, yard
from bot.ui import community
from cogs.base import (
    GameCog,
)


class Records(GameCog):
    def __init__(self, bot: Wardrum) -> None:
        super().__init__(bot)
        self.yards: EditQueues[yard.Practice] = EditQueues()

    @app_commands.command()
    async def top(self, interaction: Interaction, board: history.Board = "level", everywhere: bool = False) -> None:
        await self.ranking(interaction, board, not everywhere)

    @button("top")
    async def ranking(self, interaction: Interaction, board: history.Board, here: bool) -> None:
        await self.panel(interaction, partial(history.ranking, board=board, here=here), community.ranking)

    @app_commands.command()
    async def replay(self, interaction: Interaction) -> None:
        await self.panel(interaction, history.replay, community.replay)

    @button("replay")
    async def turn_page(self, interaction: Interaction, replay: int, page: int = 0) -> None:
        await self.panel(interaction, partial(history.replay, replay_id=replay), partial(community.replay, page=page))

    @app_commands.command()
    async def drum(self, interaction: Interaction) -> None:
        await self.open_yard(interaction)

    @button("yard")
    async def open_yard(self, interaction: Interaction) -> None:
        await self.panel(interaction, yard.practise, community.yard)

    @button("beat")
    async def beat(self, interaction: Interaction) -> None:
        """Presses can come faster than edits return, so they share a lane."""
        pressed_at = round(interaction.created_at.timestamp() * 1000)

        async def handler(responder: Responder) -> None:
            state = await responder.do(partial(yard.practise, pressed_at=pressed_at))
            with self.yards.enter(interaction.user.id, state, state.revision) as queue:
                async with queue.turn:
                    if not queue.is_current:
                        queue.shown, newest = queue.revision, queue.newest
                        await responder.show(lambda tr: community.yard(tr, newest))
            await responder.defer()

        await self.bot.dispatcher.handle(interaction, handler)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Records(bot))
