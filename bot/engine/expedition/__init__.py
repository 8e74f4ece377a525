"""A run: picks, paths, events and battles in a row. An expedition, a fight, a duel and a sortie are all runs."""

from bot.engine.expedition.flow import begin, context_of, play, waiting_for
from bot.engine.expedition.votes import answers

__all__ = ["answers", "begin", "context_of", "play", "waiting_for"]
