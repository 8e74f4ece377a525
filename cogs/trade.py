"""Trading items and gold."""

from collections.abc import Callable
from functools import partial

import discord
from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.game import lobbies, trades
from bot.game.transaction import Transaction
from bot.ui import market
from cogs.base import (
    GameCog,
    suggest_items,
)


class Trade(GameCog):
    async def _stall(
        self, interaction: Interaction, work: Callable[[Transaction], trades.OfferView], page: int = 0
    ) -> None:
        await self.panel(interaction, work, partial(market.stall, page=page), activity=lambda stall: stall.activity)

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.autocomplete(item=suggest_items)
    async def trade(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        gold: int | None = None,
        item: str | None = None,
        count: int = 1,
    ) -> None:
        if player is None:
            await self._stall(interaction, lambda tx: trades.amend(tx, None, gold, item, count))
        else:
            partner = lobbies.Guest(player.id, player.bot)
            await self.board(interaction, lambda tx: trades.propose(tx, partner, gold, item, count))

    @button("stall")
    async def stall(self, interaction: Interaction, trade: int, page: int) -> None:
        await self._stall(interaction, partial(trades.amend, activity_id=trade), page)

    @button("offer")
    async def offer(self, interaction: Interaction, trade: int, page: int, chosen: str) -> None:
        thing, _, count = chosen.partition(",")
        work = partial(trades.amend, activity_id=trade, thing=thing, count=int(count) if count.isdecimal() else 1)
        await self._stall(interaction, work, page)

    @button("offer_gold")
    async def offer_gold(self, interaction: Interaction, trade: int, gold: int) -> None:
        await self._stall(interaction, partial(trades.amend, activity_id=trade, gold=gold))

    @button("offer_clear")
    async def clear(self, interaction: Interaction, trade: int) -> None:
        await self._stall(interaction, partial(trades.clear, activity_id=trade))

    @button("confirm")
    async def confirm(self, interaction: Interaction, trade: int, version: int) -> None:
        await self.board(interaction, partial(trades.confirm, activity_id=trade, version=version))


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Trade(bot))
