"""The links that add the bot to a server, or to a player's own account."""

import discord


def server_link(application_id: int | str, with_threads: bool = False) -> str:
    """It asks only for what boards need."""
    permissions = discord.Permissions(view_channel=True, send_messages=True, attach_files=True)
    if with_threads:
        permissions.update(create_public_threads=True, send_messages_in_threads=True)
    return discord.utils.oauth_url(application_id, permissions=permissions)


def account_link(application_id: int | str) -> str:
    """It works once the host has allowed user installs."""
    return discord.utils.oauth_url(application_id, scopes=["applications.commands"]) + "&integration_type=1"
