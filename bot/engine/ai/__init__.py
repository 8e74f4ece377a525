"""How enemies decide. They see only what a player sees."""
