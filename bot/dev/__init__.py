"""Dev mode: the real cogs on SimCord, an offline Discord. Only this package touches its private names."""
