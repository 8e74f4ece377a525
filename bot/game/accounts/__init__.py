"""A user's own settings and data."""
