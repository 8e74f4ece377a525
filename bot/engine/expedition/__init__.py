"""A run: picks, paths, events and battles in a row. An expedition, a fight, a duel and a sortie are all runs."""

from bot.engine.expedition.flow import answers, begin, context_of, play, waiting_for

__all__ = ["answers", "begin", "context_of", "play", "waiting_for"]
