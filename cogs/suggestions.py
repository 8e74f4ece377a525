"""What options suggest while a player types."""

from collections.abc import Iterable

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.ui.codex.shelves import SHELVES
from bot.ui.markup import clip, dotted
from bot.ui.screen import MAX_OPTIONS
from bot.ui.translator import Translator

Choices = list[app_commands.Choice[str]]


def _translator(interaction: Interaction[Wardrum]) -> Translator:
    registry = interaction.client.game.registry
    return Translator(registry.catalog, registry.language_or_english(interaction.locale.value))


def _matching(typed: str, named: Iterable[tuple[str, str]]) -> Choices:
    """Suggestions from labels and their values. Those that start with what was typed come first."""
    word = typed.strip().casefold()
    found = [(label, value) for label, value in named if word in label.casefold() or word in value]
    found.sort(key=lambda pair: not pair[0].casefold().startswith(word))
    return [app_commands.Choice(name=clip(label, 100), value=value) for label, value in found[:MAX_OPTIONS]]


def _suggest(interaction: Interaction[Wardrum], typed: str, kind: str, keys: Iterable[str] = ()) -> Choices:
    tr = _translator(interaction)
    return _matching(typed, ((tr.name(f"{kind}.{key}"), key) for key in keys or tr.pack.entries(kind)))


async def suggest_classes(interaction: Interaction[Wardrum], typed: str) -> Choices:
    """Classes."""
    return _suggest(interaction, typed, "classes", _translator(interaction).pack.class_order)


async def suggest_zones(interaction: Interaction[Wardrum], typed: str) -> Choices:
    """Zones."""
    return _suggest(interaction, typed, "zones", _translator(interaction).pack.zone_order)


async def suggest_enemies(interaction: Interaction[Wardrum], typed: str) -> Choices:
    """Enemies."""
    return _suggest(interaction, typed, "enemies")


async def suggest_items(interaction: Interaction[Wardrum], typed: str) -> Choices:
    """Items."""
    return _suggest(interaction, typed, "items")


async def suggest_languages(interaction: Interaction[Wardrum], typed: str) -> Choices:
    """Translations."""
    tr = _translator(interaction)
    return _matching(
        typed, [(tr("options.auto"), "auto"), *((tr.language_name(code), code) for code in tr.catalog.locales)]
    )


async def suggest_entries(interaction: Interaction[Wardrum], typed: str) -> Choices:
    """Anything in the codex."""
    tr = _translator(interaction)
    every = [(kind, key) for kind in SHELVES for key in tr.pack.entries(kind)]
    return _matching(
        typed, ((dotted(tr.name(f"{kind}.{key}"), tr(f"kind.{kind}")), f"{kind}/{key}") for kind, key in every)
    )
