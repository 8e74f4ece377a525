"""A hero between battles: growth, belongings and upgrades."""
