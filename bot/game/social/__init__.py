"""What players see of each other: rankings and replays."""
