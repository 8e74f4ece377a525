"""Wardrum: a co-op roguelike played in one Discord message."""

__version__ = "1.0.0"
