"""Words slash commands from the translations, and tells Discord about them only when they have changed."""

import json
import logging
from typing import Any

import discord
from discord import app_commands

from bot.catalog.schema.pack import digest_of
from bot.catalog.text.lines import ENGLISH
from bot.game.content import ContentRegistry
from bot.game.service import Game

log = logging.getLogger(__name__)
_SYNCED = "synced_commands"


def _key(command: app_commands.Command[Any, ..., Any] | app_commands.Group) -> str:
    return "command." + command.qualified_name.replace(" ", "_")


def _option_key(option: app_commands.Parameter) -> str:
    # A command's own name already stands under `name`.
    return f"{_key(option.command)}.{'name_option' if option.display_name == 'name' else option.display_name}"


def describe(tree: app_commands.CommandTree[Any], registry: ContentRegistry) -> None:
    english = registry.catalog.locales[ENGLISH]
    for command in tree.walk_commands():
        command.description = english.get(f"{_key(command)}.about", command.description)
        if isinstance(command, app_commands.Command):
            texts = {one.name: english[f"{_option_key(one)}.about"] for one in command.parameters}
            app_commands.describe(**{name: app_commands.locale_str(text) for name, text in texts.items()})(command)


class CommandTranslator(app_commands.Translator):
    def __init__(self, registry: ContentRegistry) -> None:
        self.registry = registry

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        subject, field = context.data, "about" if context.location.name.endswith("description") else "name"
        language = self.registry.language(locale.value)
        if isinstance(subject, app_commands.Choice):
            return self.registry.catalog.locales[language or ENGLISH].get(f"choice.{subject.value}")
        if language in (None, ENGLISH):
            return None
        if isinstance(subject, app_commands.Parameter):
            key = f"{_option_key(subject)}.{field}"
        elif isinstance(subject, app_commands.Command | app_commands.Group):
            key = f"{_key(subject)}.{field}"
        else:
            return None
        return self.registry.catalog.locales[language or ENGLISH].get(key)


async def sync(tree: app_commands.CommandTree[Any], game: Game, test_server: int | None) -> bool:
    """Commands live in one scope at a time, or they would show twice. Returns whether anything was sent."""
    assert tree.translator is not None
    commands, scope = tree.get_commands(), discord.Object(test_server) if test_server else None
    payload = [await command.get_translated_payload(tree, tree.translator) for command in commands]
    wanted = {"application": tree.client.application_id, "server": test_server, "digest": digest_of(payload)}
    synced = json.loads(await game.recall(_SYNCED) or "{}")
    # The database may be a restored one, so Discord is asked too. Reading is free; syncing is rationed.
    if synced == wanted and {one.name for one in await tree.fetch_commands(guild=scope)} == {
        one.name for one in commands
    }:
        return False
    if scope:
        tree.copy_global_to(guild=scope)
    await tree.sync(guild=scope)
    application = tree.client.application_id or 0
    if scope and synced.get("server", 0) != test_server:
        await tree.client.http.bulk_upsert_global_commands(application, [])
    if synced.get("server") not in (None, test_server):
        try:
            await tree.client.http.bulk_upsert_guild_commands(application, synced["server"], [])
        except (discord.Forbidden, discord.NotFound):
            log.info("The bot has left its old test server, so there is nothing to clear there.")
    await game.remember(_SYNCED, json.dumps(wanted))
    log.info("Synced %d commands.", len(commands))
    return True
