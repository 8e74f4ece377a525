"""What tests need of SimCord's insides, and dev mode does not."""

import discord
import simcord
from simcord import interactions
from simcord.backend import serializers

from bot.dev.adapter import press_data


def send_press(world, player, message, custom_id):
    """Deliver a press without waiting for the bot, so that several can be in flight. Settle afterwards."""
    backend = world.env.backend
    record, payload = interactions.base_payload(
        backend,
        type=discord.InteractionType.component.value,
        channel_id=message.channel_id,
        guild_id=backend.get_channel(message.channel_id).guild_id,
        user_id=player.id,
        data=press_data(custom_id),
    )
    payload["message"] = dict(serializers.message_payload(backend, backend.get_message(message.channel_id, message.id)))
    record.source_message_id = message.id
    backend.emit("INTERACTION_CREATE", payload)
    return simcord.InteractionResult(world.env, record)


def was_deferred(world, result):
    """Whether an interaction's first answer only asked for more time."""
    callback = f"/interactions/{result._interaction.id}/"
    kinds = discord.InteractionResponseType
    deferrals = (kinds.deferred_channel_message.value, kinds.deferred_message_update.value)
    answers = [request.json or {} for request in world.env.http_requests if request.path.startswith(callback)]
    return any(answer.get("type") in deferrals for answer in answers)
