"""Festivals: when they open and close, what they pay, and what outlives them."""
