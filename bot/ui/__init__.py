"""State in, Discord message out. Nothing here changes anything."""
