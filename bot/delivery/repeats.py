"""Tells the second half of a double press from a press on a screen that has gone out of date."""

import discord

from bot.delivery.buttons import pressed_id

_MESSAGES_REMEMBERED = 1_000


class Repeats:
    """The last press that worked on each of the latest private screens. Forgetting one costs only a redraw."""

    def __init__(self) -> None:
        self._last: dict[int, str] = {}

    def note(self, interaction: discord.Interaction) -> None:
        """This press has been carried out, and its result is about to be shown."""
        if interaction.message is None:
            return
        self._last.pop(interaction.message.id, None)
        self._last[interaction.message.id] = pressed_id(interaction)
        if len(self._last) > _MESSAGES_REMEMBERED:
            del self._last[next(iter(self._last))]

    def is_repeat(self, interaction: discord.Interaction) -> bool:
        """Whether the screen that was pressed already shows what came of the same press."""
        return interaction.message is not None and self._last.get(interaction.message.id) == pressed_id(interaction)
