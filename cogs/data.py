"""A player's own data: its export and its deletion."""

from functools import partial
from typing import TypeVar

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.delivery.responder import Responder
from bot.game.accounts.deletion import Deletion, deletion_token
from bot.game.accounts.export import Export
from bot.game.transaction import Transaction
from bot.ui.screen import notice
from bot.ui.town.account_screens import deletion_notice, deletion_question, export_file
from cogs.base import GameCog

_BOARDS_REDRAWN = 50
Job = TypeVar("Job", Export, Deletion)


def _next_part(job: Job, tx: Transaction) -> tuple[Job, bool]:
    """On a copy, since a transaction is run again after a conflict."""
    twin = job.copy()
    return twin, twin.do_more(tx)


async def _do_in_parts(responder: Responder, job: Job) -> Job:
    """Each part is a short transaction, so that presses get in between."""
    is_more = True
    while is_more:
        job, is_more = await responder.do(partial(_next_part, job), even_if_banned=True)
    return job


class Data(GameCog):
    """Works even for someone who is banned."""

    data = app_commands.Group(name="data", description="data")

    @data.command()
    async def export(self, interaction: Interaction) -> None:
        """Send all that is held on the user."""

        async def handler(responder: Responder) -> None:
            export = await _do_in_parts(responder, Export())
            await responder.send(partial(export_file, held=export.file()))

        await self.bot.dispatcher.handle(interaction, handler)

    @data.command()
    async def delete(self, interaction: Interaction) -> None:
        """Ask whether to delete it."""
        await self.panel(interaction, deletion_token, deletion_question, even_if_banned=True)

    @button("erase")
    async def erase(self, interaction: Interaction, token: int) -> None:
        """Delete it, and draw the latest boards that showed the name again."""

        async def handler(responder: Responder) -> None:
            deletion = await _do_in_parts(responder, Deletion(token))
            try:
                await responder.show(partial(deletion_notice, backup_days=self.bot.settings.backup_days))
            finally:
                await self._wipe_journal()
                for activity in reversed(deletion.boards[-_BOARDS_REDRAWN:]):
                    await self.boards.redraw(activity)

        await self.bot.dispatcher.handle(interaction, handler)

    async def _wipe_journal(self) -> None:
        wipe = self.bot.game.database.empty_journal
        if not await wipe():
            self.bot.chores.retry("the journal", wipe)

    @button("keep")
    async def keep(self, interaction: Interaction) -> None:
        """Take the question away."""
        await self.page(interaction, lambda tr: notice(tr("data.kept")), even_if_banned=True)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Data(bot))
