"""What every cog is made of. A handler names the game's function and the screen to draw, and little else."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from discord import Interaction, app_commands
from discord.ext import commands

from bot.client import Wardrum
from bot.delivery.replies import Reply
from bot.delivery.responder import Responder
from bot.game.scenes import Activity
from bot.game.transaction import Transaction
from bot.ui.screen import clip
from bot.ui.translator import Translator

T = TypeVar("T")
Choices = list[app_commands.Choice[str]]


class GameCog(commands.Cog):
    def __init__(self, bot: Wardrum) -> None:
        self.bot = bot
        bot.router.add(self)

    async def board(self, interaction: Interaction, work: Callable[[Transaction], Activity], then: str = "") -> None:
        """Commit `work`, then show the board that it returns."""

        async def handler(responder: Responder) -> None:
            await self.bot.dispatcher.boards.answer(responder, await responder.do(work))

        await self.bot.dispatcher.handle(interaction, handler, private=False, then=then)

    async def permit(self, responder: Responder) -> None:
        """Raises Refusal if this user may not use this cog's private screens."""

    async def panel(
        self,
        interaction: Interaction,
        work: Callable[[Transaction], T],
        draw: Callable[[Translator, T], Reply],
        *,
        then: str = "",
        new: bool = False,
        activity: Callable[[T], Activity | None] | None = None,
        even_if_banned: bool = False,
    ) -> None:
        """Commit `work`, then draw its result privately. `scene` picks out a board that it may have changed."""

        async def handler(responder: Responder) -> None:
            await self.permit(responder)
            result = await responder.do(work, even_if_banned)

            async def answer() -> None:
                await (responder.send if new else responder.show)(lambda tr: draw(tr, result))

            changed = activity(result) if activity else None
            await (self.bot.dispatcher.boards.update(changed, answer) if changed and changed.changed else answer())

        await self.bot.dispatcher.handle(interaction, handler, then=then)

    async def page(self, interaction: Interaction, draw: Callable[[Translator], Reply]) -> None:
        """A private screen that needs nothing but the player's language."""
        await self.panel(interaction, lambda tx: None, lambda tr, _: draw(tr))


def words_for(interaction: Interaction[Wardrum]) -> Translator:
    registry = interaction.client.game.registry
    return Translator(registry.catalog, registry.language_or_english(interaction.locale.value))


def matching(typed: str, named: Iterable[tuple[str, str]]) -> Choices:
    """Up to 25 suggestions from labels and their values. Those that start with what was typed come first."""
    word = typed.strip().casefold()
    found = [(label, value) for label, value in named if word in label.casefold() or word in value]
    found.sort(key=lambda pair: not pair[0].casefold().startswith(word))
    return [app_commands.Choice(name=clip(label, 100), value=value) for label, value in found[:25]]


def _suggest(interaction: Interaction[Wardrum], typed: str, kind: str, keys: Iterable[str] = ()) -> Choices:
    tr = words_for(interaction)
    return matching(typed, ((tr.name(f"{kind}.{key}"), key) for key in keys or tr.pack.entries(kind)))


async def suggest_classes(interaction: Interaction[Wardrum], typed: str) -> Choices:
    return _suggest(interaction, typed, "classes", words_for(interaction).pack.class_order)


async def suggest_zones(interaction: Interaction[Wardrum], typed: str) -> Choices:
    return _suggest(interaction, typed, "zones", words_for(interaction).pack.zone_order)


async def suggest_enemies(interaction: Interaction[Wardrum], typed: str) -> Choices:
    return _suggest(interaction, typed, "enemies")


async def suggest_items(interaction: Interaction[Wardrum], typed: str) -> Choices:
    return _suggest(interaction, typed, "items")


async def suggest_languages(interaction: Interaction[Wardrum], typed: str) -> Choices:
    tr = words_for(interaction)
    named = [(lines.get("word.language", code), code) for code, lines in tr.catalog.locales.items()]
    return matching(typed, [(tr("options.auto"), "auto"), *named])
