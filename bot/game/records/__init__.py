"""What the database keeps as JSON, and how each version of it is read."""

from bot.game.records.compiled import restore_types

restore_types()
