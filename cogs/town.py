"""The town: its square, the bag, the shop and the forge."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import discord
from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.game.social import being_seen
from bot.game.town import loadout, shop
from bot.game.town.square import Town, visit, visit_zone
from bot.ui.screen import Screen, press_id
from bot.ui.social.public_screens import public_profile_screen
from bot.ui.town.achievement_screen import achievement_screen
from bot.ui.town.bag_screens import bag_screen, page_with, thing_screen
from bot.ui.town.omen_screen import omen_screen
from bot.ui.town.shop_screens import forge_screen, shop_screen
from bot.ui.town.skill_screen import skill_screen
from bot.ui.town.square_screen import square_screen
from bot.ui.town.title_screen import title_screen
from bot.ui.town.zone_screen import zone_screen
from bot.ui.translator import Translator
from cogs.base import Count, GameCog
from cogs.suggestions import suggest_for_sale, suggest_stacked

TownPlace = Literal["square", "zones", "omens", "skills", "feats", "titles", "bag", "thing", "shop", "armoury", "forge"]
TownScreen = Callable[[Translator, Town], Screen]


def _screen_of(place: TownPlace, detail: str = "") -> TownScreen:
    """`detail` is a page's number, or what was chosen from a menu."""
    page = int(detail) if detail.isdecimal() else 0
    screens: dict[TownPlace, TownScreen] = {
        "square": square_screen,
        "zones": partial(zone_screen, chosen=detail),
        "omens": partial(omen_screen, chosen=detail),
        "skills": partial(skill_screen, number=page),
        "feats": partial(achievement_screen, number=page),
        "titles": partial(title_screen, number=page),
        "bag": partial(bag_screen, number=page),
        "thing": partial(thing_screen, chosen=detail),
        "shop": partial(shop_screen, number=page),
        "armoury": partial(shop_screen, shows_gear=True, number=page),
        "forge": forge_screen,
    }
    return screens[place]


class TownCog(GameCog, name="Town"):
    """All its screens are private, and each takes the place of the last."""

    @button("town")
    async def go(self, interaction: Interaction, place: TownPlace, detail: str = "") -> None:
        """Show a screen of the town."""
        work = partial(visit_zone, zone=detail) if place == "zones" else visit
        then = press_id("town", place, detail) if place == "zones" else press_id("town", place)
        await self.panel(interaction, work, _screen_of(place, detail), then=then)

    @app_commands.command()
    async def profile(self, interaction: Interaction, player: discord.User | None = None) -> None:
        """Show the square, or another player's profile."""
        if player is None or player.id == interaction.user.id:
            await self.go(interaction, "square")
        else:
            await self.panel(interaction, lambda tx: being_seen.profile_of(tx, player.id), public_profile_screen)

    @app_commands.command()
    async def bag(self, interaction: Interaction) -> None:
        """Show the bag."""
        await self.go(interaction, "bag")

    @app_commands.command()
    async def forge(self, interaction: Interaction) -> None:
        """Show the forge."""
        await self.go(interaction, "forge")

    @app_commands.command(name="shop")
    @app_commands.autocomplete(buy=suggest_for_sale, sell=suggest_stacked)
    async def visit_shop(
        self, interaction: Interaction, buy: str | None = None, sell: str | None = None, count: Count = 1
    ) -> None:
        """Show the shop, after any sale or purchase that is named."""
        await self.panel(interaction, lambda tx: shop.shop_command(tx, buy, sell, count), shop_screen, then="town:shop")

    @button("purchase")
    async def purchase(self, interaction: Interaction, token: int, item: str, price: int, page: int) -> None:
        """Buy one of an item, and stay on its page."""

        def draw(tr: Translator, town: Town) -> Screen:
            is_gear = item in town.pack.items and town.pack.items[item].type == "gear"
            return shop_screen(tr, town, shows_gear=is_gear, number=page)

        await self.panel(interaction, lambda tx: shop.buy(tx, token, item, price=price), draw, if_stale=visit)

    @button("sell")
    async def sell(
        self,
        interaction: Interaction,
        token: int,
        thing: str,
        count: int,
        price: int,
        is_sure: bool = False,
        page: int = 0,
    ) -> None:
        """Sell from the bag, and stay on its page."""
        confirm = () if is_sure else ("sell", token, thing, count, price, True, page)
        work = partial(shop.sell, token=token, thing=thing, count=count, price=price, confirm=confirm)
        await self.panel(interaction, work, partial(thing_screen, chosen=thing, number=page), if_stale=visit)

    @button("sell_spare")
    async def sell_spare(self, interaction: Interaction, token: int, page: int, price: int, chosen: str) -> None:
        """Sell several pieces. The menu names no price, so the player is asked, by a button that does."""
        work = partial(shop.sell_spare, token=token, page=page, price=price, chosen=chosen)
        await self.panel(interaction, work, partial(bag_screen, number=page), if_stale=visit)

    @button("forge")
    async def improve(self, interaction: Interaction, token: int, piece: int, price: int) -> None:
        """Forge a piece."""
        await self.panel(interaction, lambda tx: shop.forge(tx, token, piece, price), forge_screen, if_stale=visit)

    @button("wear")
    async def wear(self, interaction: Interaction, piece: int, stamp: str) -> None:
        """Put a piece on."""
        await self.hero_panel(
            interaction, stamp, lambda tx: loadout.wear(tx, piece), partial(page_with, thing=str(piece))
        )

    @button("wear_best")
    async def wear_best(self, interaction: Interaction, stamp: str) -> None:
        """Put on the best of the bag."""
        await self.hero_panel(interaction, stamp, loadout.wear_best, bag_screen)

    @button("carry")
    async def carry(self, interaction: Interaction, item: str, wanted: bool, stamp: str) -> None:
        """Say whether a potion is always to be on the belt."""
        await self.hero_panel(interaction, stamp, lambda tx: loadout.carry(tx, item, wanted), _screen_of("thing", item))


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(TownCog(bot))
