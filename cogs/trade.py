"""Trading items and gold."""

from collections.abc import Callable
from functools import partial

import discord
from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.game.modes.trade import OfferView, amend_offer, clear_offer, confirm_trade, plan_trade
from bot.game.names import fold
from bot.game.seating.seats import Guest
from bot.game.transaction import Transaction
from bot.ui.screen import press_id
from bot.ui.town.bag_screens import offer_screen
from cogs.base import CountOrNone, GameCog
from cogs.suggestions import suggest_owned


class Trade(GameCog):
    """The trade's board is public, and each side changes its offer on a private screen."""

    async def _offer(self, interaction: Interaction, work: Callable[[Transaction], OfferView], page: int = 0) -> None:
        await self.panel(
            interaction,
            work,
            partial(offer_screen, number=page),
            if_stale=partial(amend_offer, activity_id=None),
            activity=lambda view: view.activity,
        )

    @app_commands.command()
    @app_commands.autocomplete(item=suggest_owned)
    async def trade(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        gold: CountOrNone | None = None,
        item: str | None = None,
        count: CountOrNone = 1,
    ) -> None:
        """Open a trade with a player, or with none named change the offer in the open one."""
        if player is None:
            await self._offer(interaction, lambda tx: amend_offer(tx, None, gold, item, count))
        else:
            await self.propose(interaction, player.id, player.bot, count, gold, item or "")

    @button("trade")
    async def propose(
        self, interaction: Interaction, partner_id: int, is_bot: bool, count: int, gold: int | None, item: str
    ) -> None:
        """Open a trade. A newcomer comes here by a button, once they have chosen a class."""
        then = press_id("trade", partner_id, is_bot, count, gold or 0, fold(item))
        await self.open(
            interaction, lambda tx: plan_trade(tx, Guest(partner_id, is_bot), gold, item or None, count), then
        )

    @button("stall")
    async def show_offer(self, interaction: Interaction, trade_id: int, page: int) -> None:
        """Show the presser's own offer."""
        await self._offer(interaction, lambda tx: amend_offer(tx, trade_id), page)

    @button("offer")
    async def offer_thing(self, interaction: Interaction, trade_id: int, page: int, revision: int, chosen: str) -> None:
        """Offer a thing. The menu's value is the thing and how many."""
        thing, _, digits = chosen.partition(",")
        count = int(digits) if digits.isdecimal() else 1
        await self._offer(interaction, lambda tx: amend_offer(tx, trade_id, None, thing, count, revision), page)

    @button("offer_gold")
    async def offer_gold(self, interaction: Interaction, trade_id: int, gold: int, revision: int) -> None:
        """Set the gold that is offered."""
        await self._offer(interaction, lambda tx: amend_offer(tx, trade_id, gold, revision=revision))

    @button("offer_clear")
    async def clear(self, interaction: Interaction, trade_id: int, revision: int) -> None:
        """Take the whole offer back."""
        await self._offer(interaction, lambda tx: clear_offer(tx, trade_id, revision))

    @button("confirm")
    async def confirm(self, interaction: Interaction, trade_id: int, version: int) -> None:
        """Agree to the offers that the board showed."""
        await self.board(interaction, lambda tx: confirm_trade(tx, trade_id, version))


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Trade(bot))
