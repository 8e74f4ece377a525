"""All that differs between the ways to play, in one file for each."""
