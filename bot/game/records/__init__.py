"""What the database keeps as JSON, and how each version of it is read."""

from importlib import import_module

from bot.game.records.compiled import restore_types

for _name in ("model.events", "model.fighters", "model.setup", "model.state", "expedition.state"):
    restore_types(import_module(f"bot.engine.{_name}"))
