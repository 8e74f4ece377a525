"""The boards between battles: the draft, the fork, an event and the merchant."""
