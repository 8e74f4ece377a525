"""Places where only a player has installed the bot, which SimCord does not have."""

from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

import discord
from simcord import interactions

CONTEXTS = {"server": 0, "direct": 1, "group": 2}
_MOST_FOLLOW_UPS = 5
_SERVER_FIELDS = ("guild_id", "guild", "member", "guild_locale")


def _as_sent_in(place, payload, user_id):
    payload |= {"authorizing_integration_owners": {"1": str(user_id)}, "context": CONTEXTS[place]}
    if place == "server":
        return payload | {"app_permissions": str(discord.Permissions(attach_files=True).value)}
    channel = {"id": payload["channel_id"], "type": 1 if place == "direct" else 3, "recipients": []}
    outside = {key: value for key, value in payload.items() if key not in _SERVER_FIELDS}
    return outside | {"user": payload["member"]["user"], "channel": channel | {"owner_id": str(user_id)}}


@contextmanager
def brought_to(server, place):
    """Yields a new channel that is in a server without the bot, a group, or the bot's own direct messages.

    But for the last, the bot cannot reach it, and the test fails if it has tried.
    """
    env = server.world.env
    channel = server.world.guild.create_text_channel(place)
    build = interactions.base_payload

    def payload_there(*args, **kwargs):
        record, payload = build(*args, **kwargs)
        is_there = kwargs["channel_id"] == channel.id
        return record, _as_sent_in(place, payload, kwargs["user_id"]) if is_there else payload

    closed = ["/channels/0/", *([] if place == "direct" else [f"/channels/{channel.id}/"])]
    for path in closed:
        env.inject_error("*", f"{path}*", status=403, code=50001, message="Missing Access", times=None)
    with patch.object(interactions, "base_payload", payload_there):
        yield channel
    assert [request.path for request in env.http_requests if request.path.startswith(tuple(closed))] == []
    posts = [request.path for request in env.http_requests if request.method == "POST"]
    assert max(Counter(path for path in posts if path.startswith("/webhooks/")).values(), default=0) <= _MOST_FOLLOW_UPS
