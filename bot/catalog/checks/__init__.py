"""Checks of content, worded for its authors."""
