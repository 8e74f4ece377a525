"""Tries each kind of message on Discord itself, for a host who wants to know before the players do."""
