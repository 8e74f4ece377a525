"""Being seen: the card of a run, and a server's open lobbies."""

import discord
from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.delivery.responder import Responder
from bot.game.activity import Activity
from bot.game.social import being_seen
from bot.ui.boards.pictures import card_of
from bot.ui.screen import Screen
from bot.ui.social.public_screens import lobbies_screen, run_card
from bot.ui.translator import Translator
from cogs.base import GameCog


def _can_see(interaction: Interaction, lobby: Activity) -> bool:
    """A lobby in a channel that is closed to a member is not listed for them."""
    channel = interaction.guild and interaction.guild.get_channel_or_thread(lobby.channel_id or 0)
    if not channel or not isinstance(interaction.user, discord.Member):
        return False
    is_private_thread = isinstance(channel, discord.Thread) and channel.is_private()
    is_here = channel.id == interaction.channel_id
    return is_here or (channel.permissions_for(interaction.user).view_channel and not is_private_thread)


class Sharing(GameCog):
    """Only the card is public."""

    @button("share")
    async def share(self, interaction: Interaction, activity_id: int) -> None:
        """Post the presser's card of a finished run."""

        async def handler(responder: Responder) -> None:
            activity = await responder.do(lambda tx: being_seen.share_run(tx, activity_id))
            user_id = interaction.user.id
            seat = [player.user_id for player in activity.state.players].index(user_id)
            picture = None
            if responder.may_attach:
                painter = self.boards.channels.painter
                picture = await painter.paint(lambda: card_of(activity, seat), responder.actor.guild_id, [user_id])
            await responder.send(lambda tr: run_card(tr, activity, seat, picture), private=False)

        await self.bot.dispatcher.handle(interaction, handler, private=False)

    @app_commands.command()
    async def lobbies(self, interaction: Interaction) -> None:
        """List this server's open lobbies."""
        await self.list_lobbies(interaction)

    @button("lobbies")
    async def list_lobbies(self, interaction: Interaction, page: int = 0) -> None:
        """The same, from the town."""

        def draw(tr: Translator, found: list[Activity]) -> Screen:
            return lobbies_screen(
                tr, [lobby for lobby in found if _can_see(interaction, lobby)], interaction.user.id, page
            )

        await self.panel(interaction, being_seen.open_lobbies, draw)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Sharing(bot))
