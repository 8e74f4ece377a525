"""Dev mode: the real cogs on SimCord, an offline Discord. Only `adapter` and `browser` touch its private names."""
