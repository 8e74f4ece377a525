"""Sends what the bot posts by itself: a server's announcements, and reminders."""

import logging
from functools import partial

from bot.delivery.channels import Channels
from bot.delivery.replies import NETWORK_ERRORS, arguments, deliver, translator_for
from bot.game.service import Game
from bot.game.social import posts
from bot.game.social.posts import Bulletin
from bot.game.transaction import Actor
from bot.store import announcements
from bot.ui.markup import mention
from bot.ui.social.public_screens import bulletin_screen

log = logging.getLogger(__name__)


class Posting:
    """Each is taken from the database before it is sent, so none is ever sent twice."""

    def __init__(self, game: Game, channels: Channels) -> None:
        self.game = game
        self.channels = channels

    async def announce(self) -> None:
        """Post each server's news that is due."""
        while bulletin := (await self.game.perform(Actor(), posts.take_bulletin)).value:
            if bulletin.channel_id:
                await self._post(bulletin, bulletin.channel_id)

    async def _post(self, bulletin: Bulletin, channel_id: int) -> None:
        channel = self.channels.client.get_partial_messageable(channel_id)
        tr = translator_for(self.game.registry, bulletin.language)
        try:
            await deliver(
                tr, partial(bulletin_screen, bulletin=bulletin), lambda reply: channel.send(**arguments(reply))
            )
        except NETWORK_ERRORS as error:
            await self.channels.note_failure(bulletin.guild_id, "announce", error)

    async def remind(self) -> None:
        """Ping those whose errand is over, and who asked for that."""
        take = partial(announcements.take_reminder, now=self.game.clock())
        while reminder := await self.game.database.transact(take):
            text = translator_for(self.game.registry, reminder.language)("ping.errand", who=mention(reminder.user_id))
            await self.channels.call(reminder.guild_id, reminder.channel_id, text, [reminder.user_id])
