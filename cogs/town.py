"""The town: its square, the bag, the shop and the forge."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.game import town
from bot.ui import market
from bot.ui import town as screens
from bot.ui.screen import Screen
from bot.ui.translator import Translator
from cogs.base import (
    GameCog,
    suggest_items,
)

Place = Literal["square", "zones", "skills", "feats", "bag", "thing", "shop", "armoury", "forge"]


def _screen_of(place: Place, detail: str = "") -> Callable[[Translator, town.Town], Screen]:
    page = int(detail) if detail.isdecimal() else 0
    places: dict[Place, Callable[[Translator, town.Town], Screen]] = {
        "square": screens.square,
        "zones": partial(screens.zones, chosen=detail),
        "skills": screens.skills,
        "feats": partial(screens.feats, page=page),
        "bag": partial(market.bag_list, page=page),
        "thing": partial(market.thing, chosen=detail),
        "shop": partial(market.shop, page=page),
        "armoury": partial(market.shop, shelf="gear", page=page),
        "forge": market.forge,
    }
    return places[place]


class Town(GameCog):
    @button("town")
    async def go(self, interaction: Interaction, place: Place, detail: str = "") -> None:
        await self.panel(interaction, town.visit, _screen_of(place, detail), then=f"town:{place}")

    @app_commands.command()
    async def profile(self, interaction: Interaction) -> None:
        await self.go(interaction, "square")

    @app_commands.command()
    async def bag(self, interaction: Interaction) -> None:
        await self.go(interaction, "bag")

    @app_commands.command()
    async def forge(self, interaction: Interaction) -> None:
        await self.go(interaction, "forge")

    @app_commands.command()
    @app_commands.autocomplete(buy=suggest_items, sell=suggest_items)
    async def shop(
        self, interaction: Interaction, buy: str | None = None, sell: str | None = None, count: int = 1
    ) -> None:
        work = partial(town.shop, to_buy=buy, to_sell=sell, count=count)
        await self.panel(interaction, work, market.shop, then="town:shop")

    @button("purchase")
    async def purchase(self, interaction: Interaction, token: int, item: str, price: int, page: int) -> None:
        def draw(tr: Translator, state: town.Town) -> Screen:
            return market.shop(tr, state, state.pack.items[item].type, page)

        await self.panel(interaction, partial(town.buy, token=token, item=item, price=price), draw)

    @button("sell")
    async def sell(self, interaction: Interaction, token: int, thing: str, count: int, price: int) -> None:
        work = partial(town.sell, token=token, thing=thing, count=count, price=price)
        await self.panel(interaction, work, _screen_of("thing", thing))

    @button("forge")
    async def improve(self, interaction: Interaction, token: int, piece: int, price: int) -> None:
        await self.panel(interaction, partial(town.forge, token=token, uid=piece, price=price), market.forge)

    @button("wear")
    async def wear(self, interaction: Interaction, piece: int) -> None:
        await self.panel(interaction, partial(town.wear, uid=piece), market.bag_list)

    @button("wear_best")
    async def wear_best(self, interaction: Interaction) -> None:
        await self.panel(interaction, town.wear_best, market.bag_list)

    @button("carry")
    async def carry(self, interaction: Interaction, item: str, wanted: bool) -> None:
        await self.panel(interaction, partial(town.carry, item=item, wanted=wanted), _screen_of("thing", item))


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Town(bot))
