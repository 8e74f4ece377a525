"""`wardrum selftest`: whether Discord takes what the bot sends."""

import asyncio
from typing import Annotated

import typer

from bot.catalog.loader import Catalog, load_catalog
from bot.cli.common import fail
from bot.cli.doctor import TOKEN_ADVICE, token_problem
from bot.settings import Settings, load_settings

app = typer.Typer()


async def _count_refused(settings: Settings, channel_id: int, catalog: Catalog) -> int:
    import discord

    from bot.selftest.trial import try_all

    refused = 0
    async with discord.Client(intents=discord.Intents(guilds=True), proxy=settings.proxy_address) as client:
        # Without the gateway this spends none of the day's logins, and disturbs no running bot.
        await client.login(settings.bot_token)
        async for verdict in try_all(client, channel_id, catalog):
            typer.echo(f"{'FAIL' if verdict.refusals else 'ok  '} {verdict.sample}")
            for refusal in verdict.refusals:
                typer.echo(f"     Refused {refusal}")
            refused += bool(verdict.refusals)
    return refused


@app.command()
def selftest(
    channel: Annotated[
        int, typer.Option(metavar="ID", min=1, max=2**63 - 1, help="A channel that the bot can post in.")
    ],
) -> None:
    """Post, edit and delete each kind of message in a channel, and report what Discord refuses. No save is touched."""
    import aiohttp
    import discord

    settings = load_settings()
    if problem := token_problem(settings.bot_token):
        fail(f"{problem} {TOKEN_ADVICE}")
    try:
        refused = asyncio.run(_count_refused(settings, channel, load_catalog(settings.overlay)))
    except discord.LoginFailure:
        fail(f"Discord refused DISCORD_TOKEN. {TOKEN_ADVICE}")
    except (OSError, aiohttp.ClientError, discord.HTTPException) as error:
        fail(f"Could not reach Discord: {error}")
    if refused:
        fail(f"Kinds of message that Discord refused: {refused}.")
    typer.echo("Discord took every kind of message, and all are deleted again.")
