"""The parts of a battle that effects are made of: damage, statuses, cards, the drum and targeting."""
