"""Draws banners, maps and run cards from icons and colours. It knows nothing of Discord, or of any language."""
