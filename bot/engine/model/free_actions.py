"""The actions that every hero has, where the rules must tell them from a skill of the same effects."""

from bot.catalog.schema.language import Action


class Crash(Action):
    """One sure strike that spends the drum, and is not doubled."""


class Guard(Action):
    """The free defence."""
