"""A player's own screens."""
