"""A battle as plain data: its setup, inputs, state and events."""
