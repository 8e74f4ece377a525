"""Reading: the help and the codex."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.game import names
from bot.ui import codex
from cogs.base import (
    Choices,
    GameCog,
    matching,
    words_for,
)


async def suggest_entries(interaction: Interaction[Wardrum], typed: str) -> Choices:
    tr = words_for(interaction)
    every = ((kind, key) for kind in codex.SHELVES for key in tr.pack.entries(kind))
    return matching(
        typed, ((f"{tr.name(f'{kind}.{key}')} · {tr(f'kind.{kind}')}", f"{kind}/{key}") for kind, key in every)
    )


class Codex(GameCog):
    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        await self.page(interaction, codex.help_page)

    @button("help")
    async def topic(self, interaction: Interaction, topic: str) -> None:
        await self.page(interaction, partial(codex.help_page, topic=topic))

    @app_commands.command(name="codex")
    @app_commands.autocomplete(entry=suggest_entries)
    async def look_up(self, interaction: Interaction, entry: str | None = None) -> None:
        if entry is None:
            await self.page(interaction, codex.shelf)
        else:
            work = partial(names.find_among, kinds=codex.SHELVES, typed=entry)
            await self.panel(interaction, work, lambda tr, found: codex.entry_page(tr, *found))

    @button("codex")
    async def shelf(self, interaction: Interaction, kind: codex.Shelf = "enemies", page: int = 0) -> None:
        await self.page(interaction, partial(codex.shelf, kind=kind, page=page))

    @button("entry")
    async def entry(self, interaction: Interaction, kind: codex.Shelf, key: str) -> None:
        await self.page(interaction, partial(codex.entry_page, kind=kind, key=key))


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Codex(bot))
