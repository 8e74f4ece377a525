"""Wardrum: a co-op roguelike played in one Discord message."""

__version__ = "1.2.0"

FORMAT = 3
"""The version of all that is stored: the database, activities, content packs and replays."""
