"""Expeditions: setting out, the lobby, and the decisions between battles."""

from typing import Literal

from discord import Interaction, app_commands

from bot.catalog.schema.world import Difficulty
from bot.client import Wardrum
from bot.delivery.buttons import button, verb_of
from bot.game.modes.expedition import plan_expedition
from bot.game.names import fold
from bot.game.play import lobby, presses
from bot.ui.screen import press_id
from cogs.base import GameCog
from cogs.suggestions import suggest_reached_zones


class Explore(GameCog):
    """Its lobby buttons serve every mode."""

    @app_commands.command()
    @app_commands.autocomplete(zone=suggest_reached_zones)
    async def explore(
        self,
        interaction: Interaction,
        zone: str | None = None,
        difficulty: Difficulty | None = None,
        party: bool = False,
        omen: app_commands.Range[int, 0, 99] = 0,
        pace: Literal["live", "slow"] = "live",
    ) -> None:
        """Set out, or open a lobby."""
        then = press_id(
            "explore", fold(zone or ""), difficulty or ("hard" if omen else "easy"), party, omen, pace == "slow"
        )
        await self.open(
            interaction, lambda tx: plan_expedition(tx, zone, difficulty, party, omen, pace == "slow"), then
        )

    @button("explore")
    async def set_out(
        self,
        interaction: Interaction,
        zone: str = "",
        difficulty: Difficulty | None = None,
        party: bool = False,
        omen: int = 0,
        is_slow: bool = False,
        is_sure: bool = False,
    ) -> None:
        """The same, from the town."""
        await self.open(
            interaction, lambda tx: plan_expedition(tx, zone or None, difficulty, party, omen, is_slow, is_sure)
        )

    @button("join")
    async def join(self, interaction: Interaction, activity_id: int, side: int = 0) -> None:
        """Take a seat in a lobby."""
        await self.board(interaction, lambda tx: lobby.join(tx, activity_id, side))

    @button("begin")
    async def begin(self, interaction: Interaction, activity_id: int, is_sure: bool = False) -> None:
        """Set out with those who have joined."""
        await self.board(interaction, lambda tx: lobby.set_out(tx, activity_id, is_sure))

    @button("kick")
    async def kick(self, interaction: Interaction, activity_id: int, user_id: int) -> None:
        """Remove a player from a lobby."""
        await self.board(interaction, lambda tx: lobby.kick(tx, activity_id, user_id))

    @button("decline")
    async def decline(self, interaction: Interaction, activity_id: int) -> None:
        """Turn down a challenge or a trade."""
        await self.board(interaction, lambda tx: lobby.decline(tx, activity_id))

    @button("again")
    async def again(self, interaction: Interaction, activity_id: int, is_sure: bool = False) -> None:
        """Go again from a recap."""
        await self.board(interaction, lambda tx: lobby.again(tx, activity_id, is_sure))

    @button("pick", "path", "choice", "buy", "next")
    async def decide(self, interaction: Interaction, activity_id: int, decision: int, ref: str = "") -> None:
        """Answer a decision on the road."""
        await self.play(interaction, lambda tx: presses.press(tx, activity_id, decision, verb_of(interaction), ref))


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Explore(bot))
