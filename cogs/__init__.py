"""Slash commands and buttons: a cog for each thing that players do."""
