"""Screens for admins, and for those who manage a server."""
