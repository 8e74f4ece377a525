"""The built-in game: YAML only. This file makes the folder ship in the wheel."""
