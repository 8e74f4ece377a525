"""A player's own data: its export and its deletion. Both work even for someone who is banned."""

from functools import partial

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.game import privacy
from bot.ui.boards import notice
from bot.ui.screen import Attachment, Screen, Style
from bot.ui.translator import Translator
from cogs.base import (
    GameCog,
)


def _ask(tr: Translator, token: int) -> Screen:
    return notice(
        tr("data.confirm"),
        [tr.button("erase", "erase", token, style=Style.DANGER), tr.button("cancel", "keep")],
    )


class Data(GameCog):
    data = app_commands.Group(name="data", description="data")

    @data.command()
    async def export(self, interaction: Interaction) -> None:
        def draw(tr: Translator, held: bytes) -> Attachment:
            return Attachment(tr("data.exported"), "wardrum-data.json", held)

        await self.panel(interaction, privacy.export, draw, even_if_banned=True)

    @data.command()
    async def delete(self, interaction: Interaction) -> None:
        await self.panel(interaction, privacy.deletion_token, _ask, even_if_banned=True)

    @button("erase")
    async def erase(self, interaction: Interaction, token: int) -> None:
        work = partial(privacy.delete, token=token)
        await self.panel(
            interaction,
            work,
            lambda tr, _: notice(tr("data.deleted")),
            activity=lambda left: left,
            even_if_banned=True,
        )

    @button("keep")
    async def keep(self, interaction: Interaction) -> None:
        await self.panel(interaction, lambda tx: None, lambda tr, _: notice(tr("data.kept")), even_if_banned=True)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Data(bot))
