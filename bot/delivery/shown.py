"""A message that an interaction has answered with, and can change for as long as its token lasts."""

from typing import Any, NamedTuple

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from bot.delivery.replies import Reply, arguments


class Shown(NamedTuple):
    """It keeps the token's webhook and not the interaction, which holds the whole of the message that was pressed.

    discord.py edits an original answer only through its interaction, so those requests go to its adapter.
    """

    webhook: discord.Webhook
    message_id: int
    is_original: bool

    def _way(self) -> dict[str, Any]:
        hook = self.webhook
        connection = {"session": hook.session, "proxy": hook.proxy, "proxy_auth": hook.proxy_auth}
        return {"application_id": hook.id, "token": hook.token, **connection}

    async def edit(self, reply: Reply) -> None:
        """Put something else in its place."""
        if not self.is_original:
            await self.webhook.edit_message(self.message_id, **arguments(reply))
            return
        with handle_message_parameters(**arguments(reply)) as request:
            await async_context.get().edit_original_interaction_response(**self._way(), payload=request.payload)

    async def delete(self) -> None:
        """Take it away."""
        if self.is_original:
            await async_context.get().delete_original_interaction_response(**self._way())
        else:
            await self.webhook.delete_message(self.message_id)
