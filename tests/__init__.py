"""A regular package, so that a dependency which ships a `tests` of its own cannot stand in for it."""
