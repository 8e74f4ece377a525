"""Screens that are about more than one player: rankings, the raid, the daily and replays."""
