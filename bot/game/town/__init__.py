"""What a player does between activities: heroes, skills, the bag, the shop, the forge and the yard."""
