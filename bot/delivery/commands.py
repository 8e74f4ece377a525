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
Tree = app_commands.CommandTree[Any]
_SYNCED = "synced_commands"


def _key(command: app_commands.Command[Any, ..., Any] | app_commands.Group) -> str:
    return "command." + command.qualified_name.replace(" ", "_")


def _option_key(option: app_commands.Parameter) -> str:
    # A command's own name already stands under `name`.
    name = "name_option" if option.display_name == "name" else option.display_name
    return f"{_key(option.command)}.{name}"


def describe(tree: Tree, registry: ContentRegistry) -> None:
    """Give every command and option its English description."""
    english = registry.catalog.locales[ENGLISH]
    for command in tree.walk_commands():
        command.description = english.get(f"{_key(command)}.about", command.description)
        if isinstance(command, app_commands.Command):
            texts = {
                option.name: english.get(f"{_option_key(option)}.about", option.description)
                for option in command.parameters
            }
            app_commands.describe(**{name: app_commands.locale_str(text) for name, text in texts.items()})(command)


class CommandTranslator(app_commands.Translator):
    """Answers discord.py's questions about each name and description."""

    def __init__(self, registry: ContentRegistry) -> None:
        self.registry = registry

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        subject = context.data
        language = self.registry.language_or_english(locale.value)
        lines = self.registry.catalog.locales[language]
        if isinstance(subject, app_commands.Choice):
            return lines.get(f"choice.{subject.value}")
        if language == ENGLISH:
            return None
        part = "about" if context.location.name.endswith("description") else "name"
        if isinstance(subject, app_commands.Parameter):
            return lines.get(f"{_option_key(subject)}.{part}")
        if isinstance(subject, app_commands.Command | app_commands.Group):
            return lines.get(f"{_key(subject)}.{part}")
        return None


async def _clear_other_scope(tree: Tree, synced: dict[str, Any], test_server: int | None) -> None:
    """Commands live in one scope at a time, or they would show twice."""
    application = tree.client.application_id or 0
    old_server = synced.get("server")
    if old_server == test_server:
        return
    if test_server:
        await tree.client.http.bulk_upsert_global_commands(application, [])
    if old_server:
        try:
            await tree.client.http.bulk_upsert_guild_commands(application, old_server, [])
        except (discord.Forbidden, discord.NotFound):
            log.info("The bot has left its old test server, so there is nothing to clear there.")


async def sync(tree: Tree, game: Game, test_server: int | None) -> None:
    """Send the commands to Discord, unless it has them already."""
    assert tree.translator is not None
    commands = tree.get_commands()
    scope = discord.Object(test_server) if test_server else None
    payload = [await command.get_translated_payload(tree, tree.translator) for command in commands]
    wanted = {"application": tree.client.application_id, "server": test_server, "digest": digest_of(payload)}
    synced = json.loads(await game.recall(_SYNCED) or "{}")
    if synced == wanted:
        # The database may be a restored one, so Discord is asked too. Reading is free; syncing is rationed.
        known = await tree.fetch_commands(guild=scope)
        if {command.name for command in known} == {command.name for command in commands}:
            game.registry.command_ids |= {command.name: command.id for command in known}
            return
    if scope:
        tree.copy_global_to(guild=scope)
    game.registry.command_ids |= {command.name: command.id for command in await tree.sync(guild=scope)}
    await _clear_other_scope(tree, synced, test_server)
    await game.remember(_SYNCED, json.dumps(wanted))
    log.info("Synced %d commands.", len(commands))
