"""Loads and saves activities, and says who is in which."""
