"""Rankings, replays and the practice yard."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.delivery.edits import EditQueues
from bot.delivery.responder import Responder
from bot.game.social import history, rankings
from bot.game.social.rankings import RankingName
from bot.game.town import yard
from bot.game.town.yard import Practice
from bot.ui.social.ranking_screen import ranking_screen
from bot.ui.social.replay_screen import replay_screen
from bot.ui.town.yard_screen import yard_screen
from cogs.base import GameCog


class Records(GameCog):
    """All its screens are private."""

    def __init__(self, bot: Wardrum) -> None:
        super().__init__(bot)
        self.yards: EditQueues[Practice] = EditQueues()

    @app_commands.command()
    async def top(self, interaction: Interaction, board: RankingName = "level", everywhere: bool = False) -> None:
        """Show a ranking."""
        await self.ranking(interaction, board, here=not everywhere)

    @button("top")
    async def ranking(self, interaction: Interaction, name: RankingName, here: bool, is_past: bool = False) -> None:
        """The same, from a button."""
        await self.panel(interaction, lambda tx: rankings.ranking(tx, name, here, is_past=is_past), ranking_screen)

    @button("standings")
    async def standings(self, interaction: Interaction, here: bool, festival: str) -> None:
        """Show the ranking of one festival."""
        await self.panel(
            interaction, lambda tx: rankings.ranking(tx, "festival", here, festival=festival), ranking_screen
        )

    @button("ladder")
    async def narrow(self, interaction: Interaction, here: bool, menu: str, chosen: str) -> None:
        """Show the omens' ranking of one zone or class. The menu's value names both."""
        zone, _, kind = chosen.partition(",")
        await self.panel(interaction, lambda tx: rankings.ranking(tx, "omen", here, zone, kind), ranking_screen)

    @app_commands.command()
    async def replay(self, interaction: Interaction) -> None:
        """Show the player's last battle."""
        await self.panel(interaction, history.view_replay, replay_screen)

    @button("replay")
    async def turn_page(self, interaction: Interaction, replay_id: int, page: int = 0) -> None:
        """Show one round of a battle."""
        await self.panel(interaction, lambda tx: history.view_replay(tx, replay_id), partial(replay_screen, page=page))

    @button("replays")
    async def browse(self, interaction: Interaction, page: int) -> None:
        """Show newer or older battles."""
        await self.panel(interaction, lambda tx: history.view_replay(tx, page=page), replay_screen)

    @app_commands.command()
    async def drum(self, interaction: Interaction) -> None:
        """Open the practice yard."""
        await self.open_yard(interaction)

    @button("yard")
    async def open_yard(self, interaction: Interaction) -> None:
        """The same, from the town."""
        await self.panel(interaction, yard.enter_yard, yard_screen)

    @button("beat")
    async def beat(self, interaction: Interaction) -> None:
        """Hit the drum. Presses can come faster than edits return, so they share a queue."""
        pressed_at = round(interaction.created_at.timestamp() * 1000)

        async def handler(responder: Responder) -> None:
            practice = await responder.do(lambda tx: yard.beat(tx, pressed_at))
            with self.yards.enter(interaction.user.id, practice, practice.revision) as queue:
                async with queue.turn:
                    if not queue.is_current:
                        queue.shown = queue.revision
                        await responder.show(partial(yard_screen, practice=queue.newest))
            await responder.defer()

        await self.bot.dispatcher.handle(interaction, handler)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Records(bot))
