"""Making heroes and choosing between them, their skills, and a player's options."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.delivery.responder import PRELUDE
from bot.game import heroes, names, preferences, town
from bot.ui import town as screens
from cogs.base import (
    GameCog,
    suggest_classes,
    suggest_languages,
)


class Heroes(GameCog):
    @app_commands.command()
    @app_commands.rename(kind="class")
    @app_commands.autocomplete(kind=suggest_classes)
    async def start(self, interaction: Interaction, kind: str | None = None, name: str | None = None) -> None:
        if kind is not None:
            await self.panel(interaction, partial(heroes.create, kind=kind, name=name), screens.welcome)
        else:
            await self.ask_for_class(interaction, name)

    @button("start")
    async def ask_for_class(self, interaction: Interaction, name: str | None = None) -> None:
        work = partial(heroes.check_new_hero, name=name)
        await self.panel(interaction, work, lambda tr, slot: screens.classes(tr, "", slot, names.tidy(name or "")))

    @button("create")
    async def create(self, interaction: Interaction, kind: str, slot: int, *name: str) -> None:
        await self.panel(
            interaction, partial(heroes.create, kind=kind, name=":".join(name) or None, slot=slot), screens.welcome
        )

    @button("class")
    async def create_and_carry_on(self, interaction: Interaction, kind: str, *then: str) -> None:
        interaction.extras[PRELUDE] = partial(heroes.create_first, kind=kind)
        await self.bot.press(interaction, ":".join(then))

    @button("heroes")
    async def roster(self, interaction: Interaction, retiring: int = 0) -> None:
        await self.panel(interaction, heroes.roster, partial(screens.heroes, retiring=retiring))

    @button("slot")
    async def switch(self, interaction: Interaction, slot: int) -> None:
        await self.panel(interaction, partial(heroes.switch, slot=slot), screens.square)

    @button("retire")
    async def retire(self, interaction: Interaction, token: int, slot: int) -> None:
        await self.panel(interaction, partial(heroes.retire, token=token, slot=slot), screens.heroes)

    @app_commands.command()
    async def skills(self, interaction: Interaction) -> None:
        await self.panel(interaction, town.visit, screens.skills, then="town:skills")

    @button("skills")
    async def equip(self, interaction: Interaction, skills: str) -> None:
        await self.panel(interaction, partial(town.equip_skills, skills=skills.split(",")), screens.skills)

    @app_commands.command()
    @app_commands.autocomplete(language=suggest_languages)
    async def options(self, interaction: Interaction, language: str | None = None, pings: bool | None = None) -> None:
        await self.panel(interaction, partial(preferences.options, language=language, pings=pings), screens.options)

    @button("options", "language")
    async def set_language(self, interaction: Interaction, language: str | None = None) -> None:
        await self.panel(interaction, partial(preferences.options, language=language), screens.options)

    @button("pings")
    async def set_pings(self, interaction: Interaction, pings: bool) -> None:
        await self.panel(interaction, partial(preferences.options, pings=pings), screens.options)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Heroes(bot))
