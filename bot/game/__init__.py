"""What players do: one function, one transaction. Nothing here knows Discord."""
