"""Expeditions: setting out, the lobby, and the decisions between battles."""

from functools import partial

from discord import Interaction, app_commands

from bot.catalog.schema.world import Difficulty
from bot.client import Wardrum
from bot.delivery.buttons import button, verb_of
from bot.game import lobbies, outings, playing
from bot.ui.screen import press_id
from cogs.base import (
    GameCog,
    suggest_zones,
)


class Explore(GameCog):
    @app_commands.command()
    @app_commands.autocomplete(zone=suggest_zones)
    async def explore(
        self,
        interaction: Interaction,
        zone: str | None = None,
        difficulty: Difficulty | None = None,
        party: bool = False,
    ) -> None:
        # A newcomer has only the first zone, so it need not be carried past the choice of class.
        then = press_id("explore", "", difficulty or "easy", int(party))
        await self.board(interaction, partial(outings.explore, zone=zone, difficulty=difficulty, party=party), then)

    @button("explore")
    async def set_out(
        self, interaction: Interaction, zone: str = "", difficulty: Difficulty | None = None, party: bool = False
    ) -> None:
        await self.board(interaction, partial(outings.explore, zone=zone or None, difficulty=difficulty, party=party))

    @button("join")
    async def join(self, interaction: Interaction, activity_id: int, side: int = 0) -> None:
        await self.board(interaction, partial(lobbies.join, activity_id=activity_id, side=side))

    @button("begin")
    async def begin(self, interaction: Interaction, activity_id: int) -> None:
        await self.board(interaction, partial(lobbies.begin, activity_id=activity_id))

    @button("kick")
    async def kick(self, interaction: Interaction, activity_id: int, user: int) -> None:
        await self.board(interaction, partial(lobbies.kick, activity_id=activity_id, user_id=user))

    @button("again")
    async def again(self, interaction: Interaction, activity_id: int) -> None:
        await self.board(interaction, partial(outings.again, activity_id=activity_id))

    @button("pick", "path", "choice", "buy", "next")
    async def decide(self, interaction: Interaction, activity_id: int, decision: int, ref: str = "") -> None:
        await self.board(interaction, lambda tx: playing.press(tx, activity_id, decision, verb_of(interaction), ref))


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Explore(bot))
