"""Making heroes and choosing between them, their skills, and a player's options."""

from functools import partial
from typing import Any

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button, verb_of
from bot.game import names
from bot.game.town import heroes, loadout
from bot.game.town.preferences import set_preferences
from bot.game.town.square import Town, visit
from bot.game.transaction import Transaction
from bot.ui.town.account_screens import options_screen
from bot.ui.town.hero_screens import class_picker, greeting, roster_screen, welcome_screen
from bot.ui.town.skill_screen import skill_screen
from bot.ui.town.square_screen import square_screen
from cogs.base import GameCog
from cogs.suggestions import suggest_classes, suggest_languages


class Heroes(GameCog):
    """All its screens are private."""

    @app_commands.command()
    @app_commands.rename(kind="class")
    @app_commands.autocomplete(kind=suggest_classes)
    async def start(self, interaction: Interaction, kind: str | None = None, name: str | None = None) -> None:
        """Make a hero at once if given a class, or else ask for one."""
        if kind is None:
            await self.ask_for_class(interaction, name)
        else:
            await self.panel(interaction, lambda tx: heroes.create(tx, kind, name), welcome_screen)

    @button("start")
    async def ask_for_class(self, interaction: Interaction, name: str | None = None) -> None:
        """Offer the classes."""
        work = partial(heroes.slot_for_new_hero, name=name)
        await self.panel(interaction, work, lambda tr, slot: class_picker(tr, slot=slot, name=names.tidy(name or "")))

    @button("create")
    async def create(self, interaction: Interaction, kind: str, slot: int, *name_parts: str) -> None:
        """Make a hero of the class that was pressed. Its name may hold colons."""
        name = ":".join(name_parts) or None
        await self.panel(interaction, lambda tx: heroes.create(tx, kind, name, slot), welcome_screen)

    @button("class")
    async def create_and_carry_on(self, interaction: Interaction, kind: str, *then: str) -> None:
        """Make a newcomer's hero, and go on to what they asked for."""
        made: list[Town] = []

        def work(tx: Transaction) -> Town:
            made.append(heroes.create_first(tx, kind))
            return made[0]

        await self.panel(interaction, work, greeting)
        if made:
            await self.bot.press(interaction, ":".join(then))

    @button("heroes")
    async def roster(self, interaction: Interaction, retiring: int = 0) -> None:
        """Show the heroes, or ask whether to retire one."""
        await self.panel(interaction, heroes.roster, partial(roster_screen, retiring=retiring))

    @button("slot")
    async def switch(self, interaction: Interaction, slot: int) -> None:
        """Play another hero."""
        await self.panel(interaction, lambda tx: heroes.switch(tx, slot), square_screen)

    @button("retire")
    async def retire(self, interaction: Interaction, token: int, slot: int) -> None:
        """Retire a hero."""
        await self.panel(interaction, lambda tx: heroes.retire(tx, token, slot), roster_screen, if_stale=heroes.roster)

    @app_commands.command()
    async def skills(self, interaction: Interaction) -> None:
        """Show the hero's skills."""
        await self.panel(interaction, visit, skill_screen, then="town:skills")

    @button("skills")
    async def equip(self, interaction: Interaction, stamp: str, chosen: str) -> None:
        """Equip those that were chosen."""
        await self.hero_panel(interaction, stamp, lambda tx: loadout.equip_skills(tx, chosen.split(",")), skill_screen)

    @app_commands.command()
    @app_commands.autocomplete(language=suggest_languages)
    async def options(
        self,
        interaction: Interaction,
        language: str | None = None,
        pings: bool | None = None,
        listed: bool | None = None,
        public: bool | None = None,
        pictures: bool | None = None,
    ) -> None:
        """Show the player's options, after changing any that are given."""
        await self._set(interaction, language=language, pings=pings, listed=listed, public=public, pictures=pictures)

    @button("options", "language")
    async def set_language(self, interaction: Interaction, language: str | None = None) -> None:
        """Show the options, after changing the language if one was chosen."""
        await self._set(interaction, language=language)

    @button("pings", "listed", "public", "pictures")
    async def set_switch(self, interaction: Interaction, is_on: bool) -> None:
        """Turn one of the player's options on or off."""
        await self._set(interaction, **{verb_of(interaction): is_on})

    async def _set(self, interaction: Interaction, **changes: Any) -> None:
        work = partial(set_preferences, **changes)
        await self.panel(interaction, work, options_screen)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Heroes(bot))
