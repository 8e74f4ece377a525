"""A battle from start to end: turns, rounds and forecasts."""
